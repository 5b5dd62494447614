//go:build !linux

package generate

func preferHugePages([]uint64) {}
