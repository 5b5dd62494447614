package notation

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/tactix-game/tactix/tablebase/game"
)

var kinds = []game.Kind{game.TacTix, game.Nim, game.Queen}

func TestMain(m *testing.M) {
	// The same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func position(t *rapid.T, kind game.Kind) game.Position {
	side := rapid.IntRange(1, game.MaxSide)
	p, err := game.NewBoard(side.Draw(t, "rows"), side.Draw(t, "cols"))
	if kind != game.TacTix {
		p, err = game.NewHeaps(kind, make([]int, rapid.IntRange(kind.MinHeaps(), game.MaxHeaps).Draw(t, "heaps"))...)
	}
	if err != nil {
		t.Fatal(err)
	}
	// Small numbers are drawn most often: spread them over the board.
	return p.WithBits(rapid.Uint64().Draw(t, "bits") * oneOf[uint64](t, "spread", 1, 0x9e3779b97f4a7c15))
}

func readsBack(t interface{ Fatalf(string, ...any) }, p game.Position, text string) {
	if got, err := Parse(p.Kind(), text); got != p || err != nil {
		t.Fatalf("%q gives %v, %v; want %v", text, got, err, p)
	}
}

func TestOurOwnFormsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := position(t, oneOf(t, "game", kinds...))
		readsBack(t, p, p.String())
		readsBack(t, p, p.String()+"\n")
		readsBack(t, p, Diagram(p))
		readsBack(t, p, strings.TrimSpace(Diagram(p)))
		readsBack(t, p, Diagram(p)+"\nThe player to move wins in 2 moves.\na1-b1  000/010  win\n")
		readsBack(t, p, "/en/play?game="+p.Kind().String()+"&pos="+p.String())
		for _, m := range p.Moves() {
			if got, err := ParseMove(p, strings.ToUpper(m.String())); got != m || err != nil {
				t.Fatalf("the move %v of %v reads back as %v (error %v)", m, p, got, err)
			}
		}
	})
}

func TestBoardsInOtherSpellingsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := position(t, game.TacTix)
		marks := oneOf(t, "marks", "10", "x.", "O-", "X_", "●○", "\u06f1\u06f0", "\u0661\u0660")
		piece, gap := string([]rune(marks)[0]), string([]rune(marks)[1])
		cell := oneOf(t, "cell separator", "", " ", "\u00a0", ",", ", ", ";", "\t", "\u060c", "\u200f")
		rows := strings.Split(p.String(), "/")
		for i, row := range rows {
			rows[i] = strings.NewReplacer("1", piece, "0", gap).Replace(strings.Join(strings.Split(row, ""), cell))
		}
		text := oneOf(t, "title", "", "\n", "Homework 10\n\n") +
			strings.Join(rows, oneOf(t, "row separator", "/", " / ", "\n", "\r\n", "\n\n", "\r")) + "\n"
		saved, err := oneOf[encoding.Encoding](t, "encoding", utf.UTF8, utf.UTF8BOM,
			utf.UTF16(utf.LittleEndian, utf.UseBOM),
			utf.UTF16(utf.BigEndian, utf.UseBOM),
		).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		readsBack(t, p, saved)
	})
}

func FuzzParse(f *testing.F) {
	for _, group := range examples(f) {
		for text := range group {
			f.Add(text)
		}
	}
	for _, kind := range kinds {
		f.Add(Diagram(kind.Start()) + "\nGame over\n")
		f.Add("/en/play?move=a1&at=1&game=" + kind.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, kind := range kinds {
			p, err := Parse(kind, text)
			if err == nil {
				readsBack(t, p, p.String())
				readsBack(t, p, Diagram(p))
			} else if e, ok := errors.AsType[*Error](err); !ok || !slices.Contains(Codes(), e.Code) || !utf8.ValidString(e.Text) {
				t.Fatalf("%q gives %#v, want an *Error with a listed code and valid UTF-8", text, err)
			}
		}
	})
}

func FuzzParseMove(f *testing.F) {
	for _, text := range []string{"b2", "C1-a1", "2,2", "0, 0, 5"} {
		f.Add(text, ^uint64(0))
	}
	f.Fuzz(func(t *testing.T, text string, bits uint64) {
		for _, kind := range kinds {
			p := kind.Start().WithBits(bits)
			if m, err := ParseMove(p, text); err == nil && !slices.Contains(p.Moves(), m) {
				t.Fatalf("%q gives %v, which is illegal in %v", text, m, p)
			}
		}
	})
}
