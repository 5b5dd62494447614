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
	case reason.Twins, reason.Mirror, reason.OwnTwins:
		say(kindOn(why.Reason))
		say("copy-"+rule, winner)
		if stop := why.Stop(); stop != "" {
			say("stop-" + stop)
		}
	case reason.Ones:
		say("ones", parity(l, why.Rule))
	case reason.Equal, reason.Heaps:
		if why.Position.Kind() == game.Queen {
			say("four-heaps")
		}
		say(why.Kind.String())
		if why.Rule == game.Misere {
			say("twist")
		}
	case reason.Picture:
		if why.Case.Proof == reason.FiveByFive {
			say("picture-five", PictureName(l, *why.Case))
		} else {
			say("picture", PictureName(l, *why.Case))
		}
	case reason.OnTheMap:
		say("map", queenPairs(why.Rule))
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

// kindOn names the kind in a message. Heaps have their own words for twins and for balance.
func kindOn(r reason.Reason) string {
	if r.Position.Kind() != game.TacTix && (r.Kind == reason.Twins || r.Kind == reason.Heaps) {
		return r.Kind.String() + "-nim"
	}
	return r.Kind.String()
}

func parity(l *data.Language, rule game.Rule) data.Phrase { return l.T("parity." + rule.String()) }

func queenPairs(rule game.Rule) string {
	var pairs []string
	for _, pair := range reason.QueenPairs(rule) {
		pairs = append(pairs, fmt.Sprintf("(%d,%d)", pair[0], pair[1]))
	}
	return strings.Join(pairs, " ")
}

// ReasonName names a reason in a few words, for a caption.
func ReasonName(l *data.Language, r reason.Reason) string {
	switch {
	case r.Position.Empty():
		return l.S("reason.name.over")
	case r.Kind == reason.Picture:
		return PictureName(l, *r.Case).String()
	case r.Kind == reason.Computed && r.Position.Kind() == game.TacTix:
		return l.S("reason.name.cases")
	}
	return l.S("reason.name."+r.Kind.Family(), r.Position.Pieces())
}

// Idea says what kind of position a winning move leaves, and not which move it is.
func Idea(l *data.Language, why reason.Why) data.Phrase {
	switch {
	case why.Position.Empty():
		return l.T("idea.all")
	case why.Kind == reason.Picture:
		return l.T("idea.picture", PictureName(l, *why.Case))
	}
	return l.T("idea."+kindOn(why.Reason), parity(l, why.Rule))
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
	case r.Case != nil && r.Case.Proof == reason.FiveByFive:
		return "five-by-five"
	}
	switch r.Kind {
	case reason.Lone:
		return "lone-pieces"
	case reason.Twins, reason.Mirror, reason.OwnTwins:
		switch {
		case r.Rule == game.Normal:
			return "copycat"
		case r.Risky():
			return "traps"
		}
		return "swerve"
	case reason.Ones, reason.Equal, reason.Heaps:
		if r.AllSmall() {
			return "shapes-are-heaps"
		}
		return "every-group"
	case reason.Picture:
		return "pictures"
	case reason.OnTheMap, reason.Computed:
	}
	return "computer"
}
