package page_test

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestExploreIsTheHomeOfTheTesterTheAtlasAndTheWinners(t *testing.T) {
	explore := NewSite(t).Get("/en/").Click(`.top a:contains("Explore")`).Want(200, "h1", "Explore").Has(2, ".winners")
	explore.Want(200, ".winners tr:nth-child(5) td:nth-child(5)", "second")
	for _, tool := range []string{"Test a hypothesis", "Atlas"} {
		explore.Click(Link(tool)).Want(200, ".top [aria-current]", "Explore")
	}
}
