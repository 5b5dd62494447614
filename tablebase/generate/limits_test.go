package generate

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestCheckMemory(t *testing.T) {
	const status = "VmSize:\t 1048576 kB\nVmData:\t 1024 kB\n"
	for name, c := range map[string]struct {
		files   map[string]string
		refusal string
	}{
		"no files":   {},
		"small":      {map[string]string{"proc/meminfo": "MemTotal: 524288 kB\nSwapTotal: 0 kB\n"}, "1.00 GiB of memory, and this computer has 0.50 GiB"},
		"with swap":  {map[string]string{"proc/meminfo": "MemTotal: 524288 kB\nSwapTotal: 1048576 kB\n"}, ""},
		"no ulimit":  {map[string]string{"proc/self/status": status, "proc/self/limits": "Max address space  unlimited  unlimited  bytes\n"}, ""},
		"ulimit -v":  {map[string]string{"proc/self/status": status, "proc/self/limits": "Max address space  3221225472  unlimited  bytes\n"}, "4.33 GiB of virtual memory"},
		"free group": {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"}, ""},
		"container":  {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "536870912\n"}, "(cgroup) allows 0.50 GiB"},
		"parent group": {map[string]string{
			"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/memory.max": "536870912\n", "sys/fs/cgroup/a/b/memory.max": "9536870912\n",
		}, "(cgroup) allows 0.50 GiB"},
		"cgroup version 1": {map[string]string{
			"proc/self/cgroup": "5:cpu:/\n4:memory:/docker/a\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "536870912\n",
		}, "(cgroup) allows 0.50 GiB"},
	} {
		root := fstest.MapFS{}
		for file, text := range c.files {
			root[file] = &fstest.MapFile{Data: []byte(text)}
		}
		err := checkMemory(root, gibibyte, 2*gibibyte)
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: the error is %v, want %q", name, err, c.refusal)
		}
	}
}
