package script_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/s2"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// Each kind of piece has a longer form from 8, 60, 256 or 65,536 bytes on, and the lengths pass them all.
func TestTheScriptDecodesWhatS2Encodes(t *testing.T) {
	t.Parallel()
	e, rng := newEngine(t), rand.NewChaCha8([32]byte{})
	noise := func(length int) []byte {
		some := make([]byte, length)
		Must(rng.Read(some))
		return some
	}
	var text []byte
	for length := range 300 {
		text = append(text, bytes.Repeat(noise(1+length%7), 300)[:length]...)
	}
	long := noise(70_000)
	for _, text := range [][]byte{{}, long[:100], text, bytes.Repeat(long[:300], 9), bytes.Repeat(long, 3)} {
		var block []rune
		for _, b := range s2.EncodeBest(nil, text) {
			block = append(block, rune(b))
		}
		Check(t, e.vm.Set("block", string(block)))
		if got := e.run("engine.s2.decompress(block)").Export().([]byte); !bytes.Equal(got, text) {
			t.Errorf("%d bytes came back as %d others", len(text), len(got))
		}
	}
}
