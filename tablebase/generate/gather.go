package generate

// A part is the pieces that a move takes from the core, as bits of a word's
// number and of a lane's.
type part struct {
	word, lane int
	lanes      uint64 // that have those pieces
}

func (c coding) split(core int) part {
	lane := core & (1<<c.laneBits - 1)
	return part{core >> c.laneBits, lane, lanesWith[lane]}
}

// gather applies one move: each position of dst that has the pieces reaches
// the position of src without them.
func gather(dst, src []uint64, p part) {
	for i := p.word; i < len(dst); i = (i + 1) | p.word {
		dst[i] |= src[i-p.word] << (p.lane & 63) & p.lanes
	}
}

// gatherLong is gather for at least eight words. It takes eight in a step
// wherever they lie together.
func gatherLong(dst, src []uint64, p part) {
	if p.word%8 != 0 {
		gather(dst, src, p)
		return
	}
	by, keep := p.lane&63, p.lanes
	for i := p.word; i < len(dst); i = (i + 8) | p.word {
		d, s := (*[8]uint64)(dst[i:]), (*[8]uint64)(src[i-p.word:])
		if by == 0 {
			d[0], d[1], d[2], d[3] = d[0]|s[0], d[1]|s[1], d[2]|s[2], d[3]|s[3]
			d[4], d[5], d[6], d[7] = d[4]|s[4], d[5]|s[5], d[6]|s[6], d[7]|s[7]
		} else {
			d[0], d[1], d[2], d[3] = d[0]|s[0]<<by&keep, d[1]|s[1]<<by&keep, d[2]|s[2]<<by&keep, d[3]|s[3]<<by&keep
			d[4], d[5], d[6], d[7] = d[4]|s[4]<<by&keep, d[5]|s[5]<<by&keep, d[6]|s[6]<<by&keep, d[7]|s[7]<<by&keep
		}
	}
}

// gatherWhole applies moves that take nothing from the core. Their blocks come
// from main memory, which serves four at a time nearly as fast as one.
func gatherWhole(dst []uint64, children [][]uint64) {
	for len(children) > 0 {
		last := min(len(children), 4) - 1
		nth := func(n int) []uint64 { return children[min(n, last)][:len(dst)] } // a repeat does no harm
		a, b, c, d := nth(0), nth(1), nth(2), nth(3)
		for i := range dst {
			dst[i] |= a[i] | b[i] | c[i] | d[i]
		}
		children = children[last+1:]
	}
}

// lanesWith[n] has the bits of a word whose numbers contain all the bits of n.
var lanesWith = func() (masks [64]uint64) {
	for n := range masks {
		for lane := n; lane < 64; lane = (lane + 1) | n {
			masks[n] |= 1 << lane
		}
	}
	return masks
}()
