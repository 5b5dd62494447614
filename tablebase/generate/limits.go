package generate

import (
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// checkMemory fails if a run cannot fit the limits of this process. Go cannot
// recover from running out of memory, so this must be known beforehand. The limits
// are read from Linux's files under root; a system without them is taken to have none.
func checkMemory(root fs.FS, memory, mappedFiles int64) error {
	const kibibyte = 1 << 10
	addressesInUse := kibibyte * readNumber(root, "proc/self/status", "VmSize:")
	dataInUse := kibibyte * readNumber(root, "proc/self/status", "VmData:")
	installed := kibibyte * readNumber(root, "proc/meminfo", "MemTotal:")
	swap := kibibyte * readNumber(root, "proc/meminfo", "SwapTotal:")
	reserved := memory + memory/3 // Go and its threads reserve more addresses than they use

	ulimit := func(name string) int64 { return readNumber(root, "proc/self/limits", name) }
	for _, limit := range []struct {
		of, setBy         string
		need, most, spare int64
	}{
		{"memory", "this computer has", memory, installed, swap},
		{"memory", "its container or service (cgroup) allows", memory, cgroupLimit(root), swap},
		{"memory", "ulimit -d allows", dataInUse + reserved, ulimit("Max data size"), 0},
		{"virtual memory", "ulimit -v allows", addressesInUse + reserved + mappedFiles, ulimit("Max address space"), 0},
	} {
		if limit.most > 0 && limit.need-limit.spare > limit.most {
			return fmt.Errorf("too little memory: this needs about %.2f GiB of %s, and %s %.2f GiB",
				float64(limit.need)/gibibyte, limit.of, limit.setBy, float64(limit.most)/gibibyte)
		}
	}
	return nil
}

// cgroupLimit returns the least limit of the process's control group and those above it, or 0.
func cgroupLimit(root fs.FS) (least int64) {
	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // unreadable: in no group
	for line := range strings.Lines(string(groups)) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(line, ":")
		file, known := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller] // version 2, and 1
		if !known {
			continue
		}
		dir := path.Join("sys/fs/cgroup", controller)
		for name := range strings.SplitSeq(group, "/") {
			dir = path.Join(dir, name)
			limit := readNumber(root, path.Join(dir, file), "")
			if limit > 0 && (least == 0 || limit < least) {
				least = limit
			}
		}
	}
	return least
}

// readNumber returns the number after a label in a file. It is 0 if there is none, as for "unlimited".
func readNumber(root fs.FS, file, label string) int64 {
	text, _ := fs.ReadFile(root, file)
	_, rest, _ := strings.Cut(string(text), label)
	fields := strings.Fields(rest)
	if len(fields) == 0 {
		return 0
	}
	n, _ := strconv.ParseInt(fields[0], 10, 64)
	return n
}
