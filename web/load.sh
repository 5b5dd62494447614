#!/usr/bin/env bash
# Measures a server of its own with wrk, on loopback: each kind of page against
# /healthz, play again under a flood of pictures, then a minute of mixed load. It needs Linux, to read the memory.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-5} mixed=${2:-60}
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT

go build -o "$work/tactix" ./cmd/tactix
"$work/tactix" generate --db "$work/tactix.db" 2>/dev/null
"$work/tactix" serve --addr 127.0.0.1:0 --db "$work/tactix.db" >"$work/said" 2>"$work/log" &
server=$!
for _ in $(seq 100); do site=$(grep -o 'http://[0-9.:]*' "$work/said") && break || sleep 0.1; done

rate() { wrk -t1 -c64 -d"${seconds}s" "$site$1" | awk '/Non-2xx|Socket errors/ { exit 1 } /Requests\/sec/ { print int($2) }'; }

play='/fa/play?opponent=expert&move=a1-b1&move=c4-d4&move=b2&move=c3'

# /healthz is measured on both sides of each page, because a machine's speed drifts.
before=$(rate /healthz)
while read -r name path; do
  page=$(rate "$path") after=$(rate /healthz)
  awk "BEGIN { printf \"%-7s %6d/s, %.2f of /healthz (%d/s)\n\", \"$name\", $page, 2 * $page / ($before + $after), ($before + $after) / 2 }"
  before=$after
done <<PAGES
api /api/v1/lookup?pos=1101/0111/1010/0110
play $play
lesson /fa/lessons/copycat
lookup /fa/lookup?pos=4x4
PAGES

# Without the bound on pictures, each of the flood's connections would take a core from play.
latency() { wrk -t1 -c4 -d"${seconds}s" --latency "$site$play" | awk '/Non-2xx|Socket errors/ { exit 1 } $1 == "50%" || $1 == "99%" { printf "%s %s, ", $1, $2 } /Requests\/sec/ { printf "%d/s", $2 }'; }
echo "play alone:    $(latency)"
wrk -t1 -c64 -d"$((seconds + 1))s" --timeout 30s "$site/diagram.png?pos=6x6&groups=1" >"$work/flood" &
flood=$!
echo "play in flood: $(latency)"
wait $flood
awk '/Non-2xx|Socket errors/ { exit 1 } /Requests\/sec/ { printf "pictures:      %d/s\n", $2 }' "$work/flood"

cat >"$work/mixed.lua" <<'LUA'
local paths = {
  "/en/", "/fa/lessons/nim", "/en/lessons/who-wins?ex=six&first=computer", "/fa/puzzles?level=3", "/en/atlas?pieces=6",
  "/fa/hypothesis?if=isolated&if=pieces:even&then=loss", "/en/worksheet?lesson=copycat", "/fa/tactix.html",
  "/en/play?opponent=expert&first=computer&pos=", "/fa/play?pos=", "/en/lookup?pos=", "/api/v1/lookup?pos=",
}
function request()
  local path = paths[math.random(#paths)]
  if path:sub(-1) == "=" then
    for _ = 1, 25 do path = path .. math.random(0, 1) end
  end
  return wrk.format("GET", path, { ["Accept-Encoding"] = "gzip" })
end
LUA
wrk -t1 -c64 -d"${mixed}s" -s "$work/mixed.lua" "$site" >"$work/mixed" &
load=$!
printf 'memory in MiB under mixed load:'
for _ in $(seq 6); do
  sleep $((mixed / 6))
  awk '/VmRSS/ { printf " %d", $2 / 1024 }' "/proc/$server/status"
done
wait $load
awk '/VmHWM/ { printf ", at most %d\n", $2 / 1024 }' "/proc/$server/status"
grep -E 'requests in|Non-2xx|Socket errors' "$work/mixed"
! grep -E 'Non-2xx|Socket errors|level=' "$work/mixed" "$work/log"
