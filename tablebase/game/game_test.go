package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func board(text string) Position {
	rows := strings.Split(text, "/")
	var pieces []Square
	for r, row := range rows {
		for c, mark := range row {
			if mark == '1' {
				pieces = append(pieces, Square{r, c})
			}
		}
	}
	return must(NewBoard(len(rows), len(rows[0]), pieces...))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestMovesInReadingOrder(t *testing.T) {
	for p, want := range map[Position]string{
		board("110/010"):               "[a1 a1-b1 b1 b1-b2 b2]",
		board("101/100"):               "[a1 a1-a2 c1 a2]",
		board("000001/100000"):         "[f1 a2]",
		board("00"):                    "[]",
		must(NewHeaps(Nim, 2, 0, 1)):   "[1,0,0 2,0,0 0,0,1]",
		must(NewHeaps(Queen, 1, 2)):    "[1,0 1,1 0,1 0,2]",
		must(NewHeaps(Queen, 1, 1, 1)): "[1,0,0 1,1,0 1,0,1 0,1,0 0,1,1 0,0,1]",
	} {
		if got := fmt.Sprint(p.Moves()); got != want {
			t.Errorf("%v: moves %s, want %s", p, got, want)
		}
	}
}

func TestOpenings(t *testing.T) {
	p := TacTix.Start()
	classes := map[Position]bool{}
	for _, m := range p.Moves() {
		classes[p.Play(m).Canonical()] = true
	}
	if len(p.Moves()) != 64 || len(classes) != 11 {
		t.Errorf("%d openings in %d classes, want 64 in 11", len(p.Moves()), len(classes))
	}
}

func TestIllegalChoices(t *testing.T) {
	p := board("1101/1111")
	reason := func(_ Move, err error) error { return err }
	for i, c := range []struct{ got, want error }{
		{reason(p.Select()), ErrNothing},
		{reason(p.Select(Square{0, 2})), ErrNoPiece},
		{reason(p.Select(Square{-1, 9})), ErrNoPiece},
		{reason(p.Select(Square{0, 1}, Square{0, 3})), ErrGap},
		{reason(p.Select(Square{1, 0}, Square{1, 3})), ErrGap},
		{reason(p.Select(Square{0, 0}, Square{1, 1})), ErrNotALine},
		{reason(p.Select(Square{1, 1}, Square{0, 1})), nil},
		{reason(Nim.Start().Take(1, 1, 0)), ErrOneHeap},
		{reason(Nim.Start().Take(4, 0, 0)), ErrNoPiece},
		{reason(Queen.Start().Take(1, 2)), ErrUneven},
		{reason(Queen.Start().Take(2, 2)), nil},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: %v, want %v", i, c.got, c.want)
		}
	}
}

func TestTransformMovesEachSquare(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		p := must(NewBoard(1+rng.IntN(MaxSide), 1+rng.IntN(MaxSide))).WithBits(rng.Uint64())
		s := Symmetry(rng.IntN(8))
		rows, cols := p.Size()
		if s&Diagonal != 0 {
			rows, cols = cols, rows
		}
		pieces := p.Squares()
		for i := range pieces {
			q := &pieces[i]
			if s&Diagonal != 0 {
				q.Row, q.Col = q.Col, q.Row
			}
			if s&LeftRight != 0 {
				q.Col = cols - 1 - q.Col
			}
			if s&TopBottom != 0 {
				q.Row = rows - 1 - q.Row
			}
		}
		want := must(NewBoard(rows, cols, pieces...))
		if got := p.Transform(s); got != want {
			t.Fatalf("%v by %d is %v, want %v", p, s, got, want)
		}
		if want.Canonical() != p.Canonical() {
			t.Fatalf("%v and %v have different canonical forms", p, want)
		}
	}
}

func TestTrim(t *testing.T) {
	for from, want := range map[string]string{
		"0000/0010/0100/0000": "01/10", "00/00": "0", "101": "101",
		"000000/000000/000000/000000/000010/000001": "10/01",
	} {
		if got := board(from).Trim().String(); got != want {
			t.Errorf("%s trims to %s, want %s", from, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	reason := func(_ Position, err error) error { return err }
	errs := []error{
		reason(NewBoard(0, 3)), reason(FullBoard(7, 1)), reason(NewBoard(2, 2, Square{2, 0})),
		reason(NewHeaps(TacTix, 1)), reason(NewHeaps(Queen, 1)), reason(NewHeaps(Nim, 16)),
		reason(NewHeaps(Nim, -1)), reason(NewHeaps(Nim, 1, 1, 1, 1, 1)),
	}
	if i := slices.Index(errs, nil); i >= 0 {
		t.Errorf("case %d was accepted", i)
	}
}
