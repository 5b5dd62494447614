package generate

import (
	"syscall"
	"unsafe"
)

// preferHugePages asks for words to be kept in pages of 2 MiB, which many
// systems give only on request.
func preferHugePages(words []uint64) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // a refusal costs only time
}
