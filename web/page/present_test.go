package page_test

import (
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestEveryGameOnAScreenSwitchesToTwoPlayersWithNoScript(t *testing.T) {
	s := NewSite(t)
	for _, plan := range data.PlanNames {
		for next := "/en/present?plan=" + plan; next != ""; {
			screen := s.Get(next).Want(200)
			if screen.Find("#game").Length() > 0 {
				screen.Has(2, ".switch a").Has(1, ".switch a[href]")
				s.Get(next+"&opponent=human").Want(200, ".switch [aria-current]", English.S("opponent.human"))
				other := screen.Text(".switch a[href]")
				s.Get(screen.Attrs(".switch a[href]", "href")).Want(200, ".switch [aria-current]", other)
			}
			next = screen.Attrs("[rel=next]", "href")
		}
	}
}

func TestAScreenPastTheLastLeadsToTheLast(t *testing.T) {
	s := NewSite(t)
	last := s.Get("/fa/present?plan=2").Attrs(".present", "data-screens")
	p := s.Get("/fa/present?plan=2&screen=100&move=d4").Want(200).Has(0, "[rel=next]")
	Equal(t, p.Address(), "/fa/present?plan=2&screen="+last)
}
