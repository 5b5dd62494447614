package page_test

import (
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMenusOfferOnlyWhatTheFileHolds(t *testing.T) {
	s := NewSiteWith(t, File(t, 5), web.Options{})
	for _, path := range []string{"/en/play?pos=5x5", "/en/lookup?pos=5x5&rule=normal"} {
		Equal(t, s.Get(path).Want(200).Attrs("[name=cols] option", "value"), "1 2 3 4 5 6")
	}
	s.Get("/en/lookup?pos=2x6&rule=normal").Want(200, ".side", "more moves", ".menus", "5×6 and 6×6 need the 6×6 table")
	s.Get("/en/play?pos=6x4&opponent=expert&first=computer").Want(200, ".news", "The computer took")
	s.Get("/en/lookup?pos=5x5").Want(200, ".side", "Of the 125 moves, 5 win", ".side", "18 more moves")
	s.Get("/fa/lookup?pos=6x6").Want(404, ".problem code", "tactix generate --size 6x6", ".board", "")
	s.Get("/fa/play?pos=6x6").Want(404, ".problem code", "tactix generate --size 6x6")

	lesson := s.Get("/en/lessons/computer").Want(200, ".winners + .note", "not solved the largest boards")
	lesson.Has(0, ".winners + .note code")
	lesson.Has(2*(6*6-3), ".winners a")
	for _, cell := range lesson.Find(".winners a").EachIter() {
		Equal(t, s.Get(cell.AttrOr("href", "")).Attrs(".turn strong", "data-result"), cell.AttrOr("data-result", ""))
	}
}

func TestPagesOn6x6(t *testing.T) {
	s := NewSiteWith(t, LargeFile(t), web.Options{})
	p := s.Get("/en/lookup?pos=6x6").Want(200, ".turn", "loses", ".side", "not how long it takes")
	Equal(t, strings.Contains(p.Text(".moves"), " in "), false)
	Equal(t, p.Find(Link("Last piece wins")).Length()+s.Get("/en/play?pos=6x6").Find(Link("Last piece wins")).Length(), 0)
	Equal(t, s.Get("/en/lessons/computer").Find(".winners a").Length(), 6*6-3+6*6)
	s.Get("/en/play?pos=6x6&rule=normal").Want(404, ".problem", "--size 6x6 --rule normal")
}
