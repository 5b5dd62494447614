package page_test

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestAtlasShowsUnlikeLossesWithReasons(t *testing.T) {
	s := NewSite(t)
	count := func(start Page) int {
		n := start.Find(".shapes li").Length()
		for href := range strings.FieldsSeq(start.Attrs(".counts a[href]", "href")) {
			n += s.Get(href).Want(200).Find(".shapes li").Length()
		}
		return n
	}
	atlas := s.Get("/en/atlas").Want(200, ".lead", "8,568", "svg", "32,726", ".tiles:last-of-type", "loses in 15")
	Equal(t, count(atlas), 297)
	atlas.Want(200, ".lead", "297 unlike", ".shapes", "Nim heaps").Has(3, ".shapes .board").Has(0, ".shapes [data-label]")
	s.Get("/en/atlas?pieces=5").Want(200, "[data-status]", "304", ".shapes", "5 lone pieces").Has(1, ".shapes li")
	s.Get("/en/atlas?pieces=2").Want(200, "[data-status]", "No such position")
	const lost = "1110/1100/0000/1000"
	six := s.Get("/en/atlas?pieces=6").Want(200, ".shapes", "Proof by cases")
	cases := six.Attrs(".shapes details a", "href")
	Equal(t, len(strings.Fields(cases)) >= len(reason.UnlikeMoves(Board(lost))), true)
	for href := range strings.FieldsSeq(cases) {
		s.Get(strings.TrimSuffix(href, "#why")).Want(200, ".turn", "loses")
	}
	single := atlas.Click(Link("One group only"))
	Equal(t, single.Find(".shapes li > a").Length() > 0, true)
	for href := range strings.FieldsSeq(single.Want(200, ".shapes", "").Attrs(".shapes li > a", "href")) {
		Equal(t, len(Board(href).Groups()), 1)
		s.Get(href).Want(200, ".turn", "loses")
	}
}

func TestAllOfTheAtlasObeysOneGroupOnly(t *testing.T) {
	s := NewSite(t)
	all, single := s.Get("/en/atlas?pieces=4"), s.Get("/en/atlas?pieces=4&groups=1")
	const fourPieces, twoMoves = ".chart:first-child g:nth-child(5) text:last-child", ".chart + .chart g:nth-child(3)"
	Equal(t, all.Find(fourPieces).Text()+single.Find(fourPieces).Text(), "32")
	Equal(t, all.Find(twoMoves).Text() != single.Find(twoMoves).Text(), true)
	for href := range strings.FieldsSeq(single.Want(200, "h2 ~ .tiles", "").Attrs("h2 ~ .tiles a", "href")) {
		Equal(t, len(Board(href).Groups()), 1)
	}
}
