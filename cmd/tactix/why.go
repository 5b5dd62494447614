package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/web/part"
)

var english = sync.OnceValue(func() *data.Language {
	languages, err := data.Load(data.Files)
	if err != nil {
		panic(err) // the files are a part of the program
	}
	return languages[0]
})

// whyInWords explains the verdict of a position that has a move: the site's words, after a sentence for each
// figure that the site would draw. A diagram would be taken for a second lookup by the position reader.
func whyInWords(why reason.Why) (lines []string) {
	l := english()
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	if why.Position.Empty() {
		return []string{l.S("reason.last", why.Move)}
	}
	if why.Win {
		say("Take %v: that leaves %v, which is lost for the other player.", why.Move, why.Position)
	}
	if part.IsLikeACase(why.Reason) {
		like := part.LikeFigure(l, why.Reason)
		say("Compare it with %v (%v).", like.Board.Position, like.Caption)
	}
	if why.Kind.UsesHeaps() && why.Position.Kind() == game.TacTix {
		lines = append(lines, groupsInWords(l, why.Reason)...)
	}
	if why.Kind == reason.Heaps {
		say("In bundles of 1, 2, 4 and 8, the heaps are %s.", part.Bundles(why.Heaps).Sums(l))
	}
	for _, words := range part.LossWords(l, why, part.FirstAndSecond(l)) {
		lines = append(lines, words.String())
	}
	return lines
}

// caseInWords writes a move, its answer, what they leave and its reason, with tabs between them.
func caseInWords(line reason.Line) string {
	answer := line.Answer
	if line.TakesLast() {
		return fmt.Sprintf("%v\ttakes the last piece, and loses", line.Move)
	}
	name := part.ReasonName(english(), answer.Reason)
	return fmt.Sprintf("%v\tanswer %v\tleaves %v\t%s", line.Move, answer.Move, answer.Position, name)
}

// shapeWords has the shapes whose names are not plain English.
var shapeWords = map[string]string{
	"lone": "lone piece", "three": "run of three", "four": "run of four", "ell": "L", "tee": "T",
}

func groupsInWords(l *data.Language, r reason.Reason) []string {
	sentences := []string{"Every group is small, so it plays like Nim."}
	if !r.AllSmall() {
		sentences = []string{"When the last piece wins, every group is a heap, so it plays like Nim."}
	}
	for _, g := range r.Groups {
		name := fmt.Sprintf("group of %d", g.Position.Pieces())
		alike := func(s reason.Small) bool { return reason.Shape(s.Shape) == reason.Shape(g.Position) }
		if i := slices.IndexFunc(reason.Smalls, alike); i >= 0 {
			name = reason.Smalls[i].Name
		}
		if words, ok := shapeWords[name]; ok {
			name = words
		}
		heaps := "a heap of "
		if len(g.Heaps) > 1 {
			heaps = "heaps of "
		}
		heaps += strings.ReplaceAll(part.HeapsLabel(l, g.Heaps), "+", " and ")
		sentences = append(sentences, fmt.Sprintf("The %s at %v stands for %s.", name, g.Position.Squares()[0], heaps))
	}
	return sentences
}
