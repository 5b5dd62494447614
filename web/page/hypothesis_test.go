package page_test

import (
	"net/url"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestHypothesisFromTheMenus(t *testing.T) {
	blank := NewSite(t).Get("/en/hypothesis").Want(200)
	blank.Has(0, ".feedback, .problem")
	p := blank.Submit("[value=test]", url.Values{"c": {"isolated", "", "pieces"}, "n": {"odd", "odd", "even"}})
	p.Want(200, ".feedback", "True for all 617", ".feedback", "prove it")
	Equal(t, p.Address(), "/en/hypothesis?if=isolated&if=pieces:even&then=win")
	Equal(t, p.Submit("[value=test]", nil).Address(), p.Address())

	p = p.Submit("[value=test]", url.Values{
		"c": {"not:groups"}, "n": {"2-9"}, "then": {"loss"}, "size": {"2x2"}, "rule": {"normal"},
	})
	Equal(t, p.Submit("[value=test]", nil).Address(), "/en/hypothesis?if=not:groups:2-9&then=loss&size=2x2&rule=normal")
	p.Want(200, ".feedback", "fails in 12 of the 13").Click(".tiles a").Want(200, ".turn", "The computer wins")
}

func TestHypothesisThatFitsNothingOrIsWrong(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/hypothesis?if=pieces:2&if=pieces:3&then=win").Want(200, ".feedback", "No position fits")
	p.Has(0, "[data-true]")
	s.Get("/en/hypothesis?if=isolated&if=%3Ci%3E&then=win").
		Want(400, ".problem", "<i>", "[name=c] [selected]", "no two pieces touch")
	s.Get("/fa/hypothesis?then=win"+strings.Repeat("&if=isolated", 9)).Want(400, ".problem", "۸")
}

func TestHypothesisAsksForACondition(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/hypothesis").Submit("[value=test]", url.Values{"then": {"loss"}, "size": {"3x3"}})
	p.Want(400, ".problem", "Choose a condition", "[name=then] [selected]", "second", "[name=size] [selected]", "3×3")
	p.Has(0, ".feedback")
	s.Get("/en/hypothesis?then=win").Want(200, ".feedback", "8,568")
}

func TestExamplesAreTrueAndFalse(t *testing.T) {
	s := NewSite(t)
	const holds, fails = "True for all", "Not always"
	want := []string{holds, fails, holds, fails, holds, fails, fails, holds, fails}
	examples := strings.Fields(s.Get("/en/hypothesis").Attrs("main ul a", "href"))
	if len(examples) != len(want) {
		t.Fatalf("the page has %d examples, want %d", len(examples), len(want))
	}
	for i, href := range examples {
		s.Get(href).Want(200, ".feedback", want[i])
	}
}

func TestOnlySeveralConditionsCanContradictEachOther(t *testing.T) {
	s := NewSite(t)
	s.Get(
		"/en/hypothesis?if=groups:9&then=win",
	).Want(
		200,
		".feedback",
		"this condition, so there was nothing to test. Try",
	)
	s.Get("/en/hypothesis?if=pieces:odd&if=pieces:even&then=win").Want(200, ".feedback", "contradict each other")
}
