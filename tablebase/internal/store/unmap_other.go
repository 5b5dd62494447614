//go:build !unix

package store

// unmap is not needed on Windows, where nobody can overwrite a mapped file.
func unmap(uintptr, int64) error { return nil }
