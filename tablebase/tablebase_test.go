package tablebase_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/generate"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var rules = []game.Rule{game.Misere, game.Normal}

func TestEveryPositionEqualsTheSlowSolver(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range rules {
			slow, count := slowSolver{rule == game.Misere, map[string]tablebase.Value{}}, 0
			for p := range Board("4x4").All() {
				if got, want := Must(v.Lookup(p, rule)), slow.solve(p.String()); got != want {
					t.Fatalf("%v, %v: %+v, want %+v", p, rule, got, want)
				}
				count++
			}
			if count != 65536 {
				t.Errorf("compared %d positions, want 65536", count)
			}
		}
	})
}

func TestRankingIsBestFirstThenReadingOrder(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		slow := slowSolver{true, map[string]tablebase.Value{}}
		for p := range Board("3x4").All() {
			r, legal := Must(v.Rank(p, game.Misere)), p.Moves()
			if len(r.Moves) != len(legal) || !p.Empty() && r.Moves[0].Value != r.Value {
				t.Fatalf("%v is ranked %+v, want %d moves, the first with the position's value", p, r, len(legal))
			}
			for i, m := range r.Moves {
				if reply := slow.solve(m.After.String()); m.Win == reply.Win || m.MovesLeft != reply.MovesLeft+1 {
					t.Fatalf("%v: %v is valued %+v, but leaves the opponent %+v", p, m, m.Value, reply)
				}
				prev := r.Moves[max(i-1, 0)]
				switch {
				case i == 0, prev.Win && !m.Win:
				case prev.Value == m.Value && slices.Index(legal, prev.Move) < slices.Index(legal, m.Move):
				case prev.Win && prev.MovesLeft < m.MovesLeft, !m.Win && prev.MovesLeft > m.MovesLeft:
				default:
					t.Fatalf("%v: %v is ranked before %v", p, prev, m)
				}
			}
		}
	})
}

func TestSmallShapeOnALargeBoard(t *testing.T) {
	db := Open(t, File(t, 4))
	r := Must(db.Rank(Board("000000/000000/000000/000000/000110/000010"), game.Normal))
	if want := Must(db.Lookup(Board("11/01"), game.Normal)); r.Value != want || r.Moves[0].String() != "e5" {
		t.Errorf("got %+v, want %+v by e5", r, want)
	}
}

func TestTablesThatAreNotThere(t *testing.T) {
	db := Open(t, File(t, 4))
	for board, side := range map[string]int{"1x5": 5, "100001": 5, "5x6": 6} {
		_, err := db.Rank(Board(board), game.Misere)
		if missing, ok := errors.AsType[*tablebase.MissingTableError](err); !ok || missing.Side != side {
			t.Errorf("%s gives the error %v, want a missing table of side %d", board, err, side)
		}
	}
	if _, err := db.Lookup(Board("6x6"), game.Normal); !errors.Is(err, tablebase.ErrUnsolved) {
		t.Errorf("6x6 in normal play gives the error %v, want ErrUnsolved", err)
	}
	for _, c := range []struct {
		board    string
		rule     game.Rule
		command  string
		unsolved bool
	}{
		{"6x6", game.Normal, "tactix generate --size 6x6 --rule normal", true},
		{"6x5", game.Misere, "tactix generate --size 6x6", false},
		{"2x6", game.Normal, "tactix generate --size 5x5", true},
		{"2x5", game.Normal, "tactix generate --size 5x5", false},
	} {
		_, err := db.Lookup(Board(c.board), c.rule)
		missing, ok := errors.AsType[*tablebase.MissingTableError](err)
		if !ok || missing.Command() != c.command || errors.Is(err, tablebase.ErrUnsolved) != c.unsolved {
			t.Errorf("%s, %v: the error is %v, want %q, matching ErrUnsolved: %t", c.board, c.rule, err, c.command, c.unsolved)
		}
	}
}

func TestJSON(t *testing.T) {
	got := Must(json.Marshal(Must(Open(t, File(t, 4)).Rank(Board("11"), game.Misere))))
	const want = `{"game":"tactix","rule":"misere","position":"11","result":"win","moves_left":2,"moves":[` +
		`{"move":"a1","position":"01","result":"win","moves_left":2},` +
		`{"move":"b1","position":"10","result":"win","moves_left":2},` +
		`{"move":"a1-b1","position":"00","result":"loss","moves_left":1}]}`
	if string(got) != want {
		t.Errorf("the JSON is\n%s\nwant\n%s", got, want)
	}
}

func TestJSONOfAFinishedGameHasAnEmptyList(t *testing.T) {
	got := Must(json.Marshal(Must(Open(t, File(t, 4)).Rank(Board("0"), game.Misere))))
	if want := `"moves_left":0,"moves":[]}`; !bytes.HasSuffix(got, []byte(want)) {
		t.Errorf("the JSON is %s, want it to end in %s", got, want)
	}
}

func TestRankingWithoutMovesLeftOn6x6(t *testing.T) {
	r := Must(Open(t, LargeFile(t)).Rank(Board("111001/000000/000000/000000/100001"), game.Misere))
	const want = "[a1-c1 b1 a1 c1 f1 a5 f5 a1-b1 b1-c1]"
	if got := fmt.Sprint(r.Moves); got != want {
		t.Errorf("the moves are ranked %s, want %s", got, want)
	}
	if len(r.Winning()) != 2 || len(r.Best()) != 1 {
		t.Errorf("%v win and %v are best, want the first two and the first", r.Winning(), r.Best())
	}
	if n := bytes.Count(Must(json.Marshal(r)), []byte(`"moves_left":null`)); n != 10 {
		t.Errorf("moves_left is null in %d values of the JSON, want all 10", n)
	}
}

// Every later release must open this file, whole. It was made by "tactix generate --size 4x4".
func TestFormat1StillOpens(t *testing.T) {
	packed := Must(gzip.NewReader(bytes.NewReader(Must(os.ReadFile("testdata/format-1.db.gz")))))
	path := filepath.Join(t.TempDir(), "old.db")
	Check(t, os.WriteFile(path, Must(io.ReadAll(packed)), 0o644))
	old := Must(generate.Verify(t.Context(), path, nil))
	now := Must(generate.Verify(t.Context(), File(t, 4), nil))
	if len(old) != 10 || !slices.Equal(old, now) {
		t.Errorf("the old file has\n%v\nwant the 10 tables of a new one:\n%v", old, now)
	}
	if value := Must(Open(t, path).Lookup(Board("4x4"), game.Misere)); value != (tablebase.Value{MovesLeft: 15}) {
		t.Errorf("the full board is %+v, want a loss in 15", value)
	}
}

func TestConcurrentUse(t *testing.T) {
	db := Open(t, File(t, 4))
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for range 200 {
				if r, err := db.Rank(Board("4x4"), game.Misere); err != nil || r.MovesLeft != 15 {
					t.Errorf("the full board is %+v (error %v), want 15 moves left", r.Value, err)
				}
			}
		})
	}
	wg.Wait()
}

func BenchmarkRankFull4x4(b *testing.B) {
	db, p := Open(b, File(b, 4)), Board("4x4")
	b.ReportAllocs()
	for b.Loop() {
		Must(db.Rank(p, game.Misere))
	}
}

// BenchmarkRank6x6 ranks varied positions of about 150 moves.
func BenchmarkRank6x6(b *testing.B) {
	db, rng := Open(b, LargeFile(b)), rand.New(rand.NewPCG(9, 10))
	var positions []game.Position
	for len(positions) < 2000 {
		if p := Board("6x6").WithBits(rng.Uint64() | rng.Uint64() | rng.Uint64()); len(p.Moves())/20 == 7 {
			positions = append(positions, p)
			Must(db.Rank(p, game.Misere)) // to warm its pages
		}
	}
	for i := 0; b.Loop(); i++ {
		Must(db.Rank(positions[i%len(positions)], game.Misere))
	}
}
