package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// whyInWords explains the verdict of a position that has a move, a sentence at a
// time. It draws no diagram, which the position reader would take for a second lookup.
func whyInWords(why reason.Why) []string {
	switch {
	case !why.Win:
		return lossInWords(why.Reason)
	case why.Position.Empty():
		return []string{fmt.Sprintf("Take %v: that takes the last piece.", why.Move)}
	}
	move := fmt.Sprintf("Take %v: that leaves %v, which is lost for the other player.", why.Move, why.Position)
	if why.Halves() {
		return append([]string{move, "That cuts the board into two equal blocks."}, lossInWords(why.Reason)...)
	}
	return append([]string{move}, lossInWords(why.Reason)...)
}

func lossInWords(r reason.Reason) []string {
	switch {
	case r.Kind == reason.Lone:
		return []string{"No two pieces touch, so each move takes just one.", parityInWords(r.Position.Pieces(), "piece")}
	case r.Kind == reason.Heaps && r.Position.Kind() == game.Nim:
		return nimInWords(r.Heaps, r.Rule)
	case r.Kind == reason.Heaps && r.Position.Kind() == game.Queen:
		return append([]string{"With four heaps, Queen's Home has the losses of Nim."}, nimInWords(r.Heaps, r.Rule)...)
	case r.Kind == reason.OnTheMap:
		return []string{"That is a losing square of the queen's map: no move leads from one of them to another."}
	case r.Kind == reason.Heaps:
		return append(groupsInWords(r), nimInWords(r.Heaps, r.Rule)...)
	case r.Kind == reason.Copycat && r.Rule == game.Normal:
		return []string{
			"Each group has a twin of the same shape, or is its own twin by a half turn.",
			"So every move can be copied, and the copycat takes the last piece.",
		}
	case r.Kind == reason.Copycat:
		return []string{
			symmetryInWords(r),
			"It has a group of five or more, and is none of the four traps.",
			fmt.Sprintf("So whoever moves second copies, until Nim or one of the %s pictures has the answer.", picturesInWords[r.Card.Proof]),
		}
	case r.Kind == reason.Picture && r.Card.Proof == reason.FiveByFive:
		return []string{
			fmt.Sprintf("Its groups have the shapes of picture %d of the proof for 5x5, %v.", r.Card.Picture, r.Card.Position),
			"Every move from there can be answered by leaving another picture, or small groups that are lost in Nim.",
		}
	case r.Kind == reason.Picture:
		return []string{
			fmt.Sprintf("Its groups have the shapes of picture %d, %v, which is called the %s.", r.Card.Picture, r.Card.Position, r.Card.Name),
			"Every move from there can be answered by leaving small groups that are lost in Nim.",
		}
	}
	return []string{"The table says so: we know no short reason."}
}

var picturesInWords = map[*reason.Proof]string{reason.FourByFour: "seven", reason.FiveByFive: "22"}

func symmetryInWords(r reason.Reason) string {
	if reason.Symmetric(r.Position.Trim()) {
		return "A half turn leaves its pieces as they are."
	}
	return fmt.Sprintf("Its groups have the shapes of %v, which a half turn leaves as it is.", r.Card.Position)
}

// shapeWords has the shapes whose names are not plain English.
var shapeWords = map[string]string{"lone": "lone piece", "three": "run of three", "four": "run of four", "ell": "L", "tee": "T"}

func groupsInWords(r reason.Reason) []string {
	sentences := []string{"Every group is small, so it plays like Nim."}
	if !r.AllSmall() {
		sentences = []string{"When the last piece wins, every group is a heap, so it plays like Nim."}
	}
	for _, g := range r.Groups {
		name := fmt.Sprintf("group of %d", g.Position.Pieces())
		if i := slices.IndexFunc(reason.Smalls, func(s reason.Small) bool { return reason.Shape(s.Shape) == reason.Shape(g.Position) }); i >= 0 {
			name = reason.Smalls[i].Name
		}
		if words, ok := shapeWords[name]; ok {
			name = words
		}
		heaps := "a heap of "
		if len(g.Heaps) > 1 {
			heaps = "heaps of "
		}
		heaps += strings.Join(numbers(g.Heaps), " and ")
		sentences = append(sentences, fmt.Sprintf("The %s at %v stands for %s.", name, g.Position.Squares()[0], heaps))
	}
	return sentences
}

func nimInWords(heaps []int, rule game.Rule) []string {
	heaps = slices.DeleteFunc(slices.Clone(heaps), func(n int) bool { return n == 0 })
	if reason.OnlyOnes(heaps) {
		return []string{"No heap is larger than 1.", parityInWords(len(heaps), "heap")}
	}
	split := make([]string, len(heaps))
	for i, n := range heaps {
		split[i] = strings.Join(numbers(bundles(n)), "+")
	}
	sentences := []string{
		"In bundles of 1, 2, 4 and 8, the heaps are " + strings.Join(split, ", ") + ".",
		"Every bundle has a partner. Any move spoils that, and the answer mends it.",
	}
	if rule == game.Misere {
		return append(sentences, "At the end, the answer leaves an odd number of heaps of 1 instead.")
	}
	return sentences
}

// bundles splits a heap into powers of two, the largest first.
func bundles(heap int) (sizes []int) {
	for size := 16; size > 0; size /= 2 {
		if heap&size != 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func parityInWords(n int, thing string) string {
	switch {
	case n == 1:
		return fmt.Sprintf("There is 1 %s, so whoever moves first takes the last piece.", thing)
	case n%2 == 1:
		return fmt.Sprintf("There are %d %ss, an odd number, so whoever moves first takes the last piece.", n, thing)
	}
	return fmt.Sprintf("There are %d %ss, an even number, so whoever moves second takes the last piece.", n, thing)
}

func numbers(list []int) []string {
	words := make([]string, len(list))
	for i, n := range list {
		words[i] = strconv.Itoa(n)
	}
	return words
}
