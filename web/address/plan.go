package address

import (
	"cmp"
	"math"

	"github.com/tactix-game/tactix/tablebase/play"
)

// Plan reads which of some plans an address names. The first is the default.
func (q Query) Plan(names []string) (string, error) { return oneOf(q, "plan", names[0], names...) }

// Present is the address of one screen of a plan.
type Present struct {
	Lang, Plan string
	Screen     int // from 1
}

// ParsePresent reads the address, given the plan that it names. The screen may be past the plan's last.
func ParsePresent(q Query, plan string) (Present, error) {
	screen, err := q.number("screen", 1, math.MaxInt, 1)
	return Present{q.lang, plan, screen}, err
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
func ParsePack(q Query, names []string) (Pack, error) {
	plan, planErr := q.Plan(names)
	class, classErr := ParseClassProof(q)
	return Pack{plan, class}, cmp.Or(planErr, classErr)
}

func (a Pack) String() string {
	l := to(a.Lang, "pack").with("plan", a.Plan)
	if a.Pupils != 0 && a.Pupils != usualClass {
		l = l.withInt("pupils", a.Pupils)
	}
	return l.forReader(a.For).String()
}

// At returns the address of one reader's copy.
func (a Pack) At(r Reader) string {
	a.For = r
	return a.String()
}
