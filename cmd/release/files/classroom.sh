#!/bin/sh
# Starts TacTix for a class. Close the window to stop it.

# A Linux file manager runs this without a window, and then nobody could stop it.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$TACTIX_WINDOW" ]; then
  export TACTIX_WINDOW=1
  for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$0" "$@"
  done
fi

set -- "$(dirname "$0")/tactix" --classroom "$@"
[ -t 0 ] || exec "$@" # no window to keep open after an error, so let signals reach the program
"$@" && exit
status=$?
printf 'Press Enter to close this window. ' && read -r _
exit $status
