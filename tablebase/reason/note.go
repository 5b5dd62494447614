package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Note is all that the script is told of a position. The script words and draws it, and decides nothing.
// Positions and moves are their bits.
type Note struct {
	Lost bool   `json:"lost,omitzero"`
	Take uint64 `json:"take,omitzero"` // the winning move that Explain names, or else the most stubborn

	Danger string `json:"danger,omitzero"` // of a win that a copy may leave: "lone", "zigzags" or "trap"
	Kind   string `json:"kind,omitzero"`   // of a loss
	Name   string `json:"name,omitzero"`   // of its picture or trap

	Drawing *Drawing `json:"drawing,omitzero"` // of its picture, turned like it

	Stop  string   `json:"stop,omitzero"`
	Heaps [][]int  `json:"heaps,omitzero"` // that each group stands for, if the reason uses them
	Twins [][2]int `json:"twins,omitzero"`
	Stars []uint64 `json:"stars,omitzero"` // the queen's losing squares

	Try  uint64 `json:"try,omitzero"`  // the loser's move that shows the reason best
	Copy uint64 `json:"copy,omitzero"` // its twin, if the winner copies. That need not be the answer

	Usual uint64 `json:"usual,omitzero"` // where that try shows a danger, another that is answered by a copy
}

// NoteOn returns the note on a position. Only on request does a loss get its try, which takes a search.
func NoteOn(v *tablebase.View, ranking tablebase.Ranking, withTry bool) (Note, error) {
	p, rule := ranking.Position, ranking.Rule
	why, err := Explain(v, ranking)
	if err != nil {
		return Note{}, err
	}
	if ranking.Win {
		n := Note{Take: why.Move.Taken().Bits()}
		n.Danger, n.Name = dangerIn(p, rule)
		return n, nil
	}
	n := why.note()
	if p.Empty() {
		return n, nil
	}
	n.Take = ranking.Moves[0].Taken().Bits()
	if !withTry || why.Kind == Lone {
		return n, nil
	}
	err = why.addTries(v, &n)
	return n, err
}

func (r Reason) note() Note {
	n := Note{Lost: true, Kind: r.Kind.String(), Stop: r.Stop(), Twins: r.Twins}
	switch {
	case r.Kind == Picture:
		n.Name, n.Drawing = r.Case.Name, r.Case.TurnedLike(r.Position).Drawing()
	case r.Kind == OnTheMap && len(r.Position.Heaps()) == 2:
		for _, pair := range QueenPairs(r.Rule) {
			n.Stars = append(n.Stars, uint64(pair[0]|pair[1]<<4), uint64(pair[1]|pair[0]<<4))
		}
	case r.Kind.UsesHeaps():
		for _, g := range r.Groups {
			n.Heaps = append(n.Heaps, g.Heaps)
		}
	}
	return n
}

// dangerIn names a won board, if it is one of those that a copycat must not leave.
func dangerIn(p game.Position, rule game.Rule) (danger, name string) {
	if p.Kind() != game.TacTix || rule != game.Misere || p.Empty() || p.Pieces()%2 == 1 {
		return "", ""
	}
	if allLone(p) {
		return "lone", ""
	}
	r := Reason{Groups: Groups(p)}
	if r.zigzags() == 2 && len(r.Groups) == p.Pieces()-2*(MaxSmall-1) {
		return "zigzags", ""
	}
	likeness := LikenessOf(p)
	for _, proof := range proofsFor(p) {
		if name := proof.trapLike(likeness); name != "" {
			return "trap", name
		}
	}
	return "", ""
}

// How well a try shows a reason of copying, the best first.
const (
	showsDanger = iota // its copy loses, and the plain rule does not see that
	leadsToDanger
	showsCopy
	showsStop // its copy loses, so the winner leaves lone pieces
	showsLittle
)

// addTries notes the move that shows the reason best, and of those the boldest, since little is left after it.
func (r Reason) addTries(v *tablebase.View, n *Note) error {
	tries := r.Position.Moves()
	slices.SortStableFunc(tries, func(a, b game.Move) int { return b.Taken().Pieces() - a.Taken().Pieces() })
	if len(tries) > 1 && r.Position.Play(tries[0]).Empty() {
		tries = tries[1:]
	}
	if n.Try = tries[0].Taken().Bits(); !r.Kind.Copies() {
		return nil
	}
	var first [showsLittle + 1]game.Move // of each sort
	has := func(shows int) bool { return first[shows] != game.Move{} }
	for _, m := range tries {
		shows, err := r.whatShows(v, m)
		if err != nil {
			return err
		}
		if !has(shows) {
			first[shows] = m
		}
		if has(showsCopy) && (has(showsDanger) || !r.Risky()) {
			break
		}
	}
	best := first[slices.IndexFunc(first[:], func(m game.Move) bool { return m != game.Move{} })]
	n.Try, n.Copy = best.Taken().Bits(), r.copyOf(best).Taken().Bits()
	if has(showsDanger) {
		n.Usual = first[showsCopy].Taken().Bits()
	}
	return nil
}

func (r Reason) whatShows(v *tablebase.View, try game.Move) (int, error) {
	tried, twin := r.Position.Play(try), r.copyOf(try)
	answer, err := explainAt(v, tried, r.Rule)
	if err != nil {
		return 0, err
	}
	copied, err := v.Lookup(tried.Play(twin), r.Rule)
	switch {
	case answer.Move == twin && answer.Risky():
		return leadsToDanger, err
	case answer.Move == twin:
		return showsCopy, err
	case copied.Win && answer.Kind != Lone:
		return showsDanger, err
	case copied.Win && !tried.Play(twin).Empty():
		return showsStop, err
	}
	return showsLittle, err
}
