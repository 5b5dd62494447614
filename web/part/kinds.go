package part

import (
	"fmt"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// What is said of each kind of reason. Every switch names every kind, so that the linter finds one that is forgotten.

// LossWords says why a position is lost, or why a winning move leaves a loss, on the site and in the command.
func LossWords(l *data.Language, why reason.Why, players Players) (words []data.Phrase) {
	say := func(id string, args ...any) { words = append(words, l.T("reason."+id, args...)) }
	rule, loser, winner := why.Rule.String(), players[0], players[1]
	if why.Win {
		loser, winner = winner, loser
	}
	switch why.Kind {
	case reason.Lone:
		takesLast := winner
		if why.Rule == game.Misere {
			takesLast = loser
		}
		say("lone-"+rule, why.Position.Pieces(), takesLast)
	case reason.Heaps:
		if why.Position.Kind() == game.Queen {
			say("four-heaps")
		}
		if reason.OnlyOnes(why.Heaps) {
			say("ones-" + rule)
			break
		}
		say("balanced")
		if why.Rule == game.Misere {
			say("twist")
		}
	case reason.Copycat:
		if reason.Copyable(why.Position) {
			say("symmetric-"+rule, winner)
		} else {
			say("twins-"+rule, winner)
		}
	case reason.Picture:
		if why.Case.Proof == reason.FiveByFive {
			say("picture-five", PictureName(l, *why.Case))
		} else {
			say("picture", PictureName(l, *why.Case))
		}
	case reason.OnTheMap:
		say("map", queenPairs())
	case reason.Computed:
		switch {
		case reason.Shallow(why.Position, why.Rule):
			say("cases", reason.MaxDepth)
		case why.Position.Kind() == game.TacTix:
			say("cases-long")
		default:
			say("table")
		}
	}
	return words
}

func queenPairs() string {
	var pairs []string
	for _, pair := range reason.QueenPairs() {
		pairs = append(pairs, fmt.Sprintf("(%d,%d)", pair[0], pair[1]))
	}
	return strings.Join(pairs, " ")
}

// ReasonName names a reason in a few words, for a caption.
func ReasonName(l *data.Language, r reason.Reason) string {
	switch r.Kind {
	case reason.Lone:
		if r.Position.Empty() {
			return l.S("reason.name.over")
		}
		return l.S("reason.name.lone", r.Position.Pieces())
	case reason.Picture:
		return PictureName(l, *r.Case).String()
	case reason.Computed:
		if r.Position.Kind() == game.TacTix {
			return l.S("reason.name.cases")
		}
	case reason.Heaps, reason.Copycat, reason.OnTheMap:
	}
	return l.S("reason.name." + r.Kind.String())
}

// Idea says what kind of position a winning move leaves, and not which move it is.
func Idea(l *data.Language, why reason.Why) data.Phrase {
	if why.Position.Empty() {
		return l.T("idea.all")
	}
	switch why.Kind {
	case reason.Lone:
		return l.T("idea.lone-" + why.Rule.String())
	case reason.Heaps:
		switch {
		case why.From.Kind() == game.Nim && reason.OnlyOnes(why.Heaps):
			return l.T("idea.ones-" + why.Rule.String())
		case why.From.Kind() != game.TacTix:
			return l.T("idea.nim")
		case !why.AllSmall():
			return l.T("idea.sizes")
		}
	case reason.Copycat:
		if why.Halves() {
			return l.T("idea.halves")
		}
	case reason.Picture:
		return l.T("idea.picture", PictureName(l, *why.Case))
	case reason.OnTheMap, reason.Computed:
		if why.From.Kind() == game.Queen {
			return l.T("idea.queen")
		}
	}
	return l.T("idea." + why.Kind.String())
}

// LessonOf names the lesson that teaches a reason.
func LessonOf(r reason.Reason) string {
	switch {
	case r.Position.Kind() == game.Queen:
		return "queens-home"
	case r.Position.Kind() == game.Nim && r.Rule == game.Misere:
		return "twist"
	case r.Position.Kind() == game.Nim:
		return "nim"
	}
	switch r.Kind {
	case reason.Lone:
		return "lone-pieces"
	case reason.Heaps:
		if r.AllSmall() {
			return "shapes-are-heaps"
		}
		return "every-group"
	case reason.Copycat, reason.Picture:
		switch {
		case r.Rule == game.Normal:
			return "copycat"
		case r.Case.Proof == reason.FiveByFive:
			return "five-by-five"
		case r.Kind == reason.Picture:
			return "pictures"
		}
		return "traps"
	case reason.OnTheMap, reason.Computed:
	}
	return "computer"
}
