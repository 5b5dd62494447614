//go:build unix

package store

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// unmap releases a map that bbolt made. The call refuses any range but exactly such a map.
func unmap(start uintptr, size int64) error {
	return unix.Munmap(unsafe.Slice(*(**byte)(unsafe.Pointer(&start)), size))
}
