package address

import (
	"cmp"
	"math"

	"github.com/tactix-game/tactix/tablebase/play"
)

// Present is the address of one screen of a plan.
type Present struct {
	Lang, Plan string
	Screen     int // from 1
}

// ParsePresent reads the address. The first of the plans is the default, and the screen may be past a plan's last.
func ParsePresent(q Query, plans []string) (Present, error) {
	plan, planErr := oneOf(q, "plan", plans[0], plans...)
	screen, screenErr := q.number("screen", 1, math.MaxInt, 1)
	return Present{q.lang, plan, screen}, cmp.Or(planErr, screenErr)
}

// At returns the address of another screen of the plan.
func (a Present) At(screen int) Present { return Present{a.Lang, a.Plan, screen} }

func (a Present) link() link {
	return to(a.Lang, "present").with("plan", a.Plan).withInt("screen", a.Screen)
}

func (a Present) String() string { return a.link().String() }

// Game reads the state of the screen's game.
func (a Present) Game(q Query, preset play.Game) (Game, error) {
	return newGame(a.link(), preset).parse(q)
}

// Pack is the address of all the paper for a plan.
type Pack struct {
	Plan string
	ClassProof
}

// ParsePack reads the address. Only the class's proof has a use for the number of pupils.
func ParsePack(q Query, plans []string) (Pack, error) {
	plan, planErr := oneOf(q, "plan", plans[0], plans...)
	class, classErr := ParseClassProof(q)
	return Pack{plan, class}, cmp.Or(planErr, classErr)
}

func (a Pack) String() string {
	l := to(a.Lang, "pack").with("plan", a.Plan)
	if a.Pupils != 0 && a.Pupils != usualClass {
		l = l.withInt("pupils", a.Pupils)
	}
	return l.String()
}
