//go:build !amd64 || purego

package generate

func gather(dst, src []uint64, moves []step) { gatherPlain(dst, src, moves) }

func swap(block []uint64, swaps []step) { swapPlain(block, swaps) }
