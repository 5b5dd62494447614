package web_test

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
)

func TestMenusOfferOnlyWhatTheFileHolds(t *testing.T) {
	s := newSiteWith(t, File(t, 5), web.Options{})
	for _, path := range []string{"/en/play?pos=5x5", "/en/lookup?pos=5x5&rule=normal"} {
		equal(t, s.get(path).want(200).attrs("[name=cols] option", "value"), "1 2 3 4 5 6")
	}
	s.get("/en/lookup?pos=2x6&rule=normal").want(200, ".side", "more moves", ".menus", "5×6 and 6×6 need a large table")
	s.get("/en/play?pos=6x4&opponent=expert&first=computer").want(200, ".news", "The computer took")
	s.get("/en/lookup?pos=5x5").want(200, ".side", "Of the 125 moves, 5 win", ".side", "18 more moves")
	s.get("/fa/lookup?pos=6x6").want(404, ".problem code", "tactix generate --size 6x6", ".board", "")
	s.get("/fa/play?pos=6x6").want(404, ".problem code", "tactix generate --size 6x6")

	lesson := s.get("/en/lessons/computer").want(200, ".winners + .note", "not solved the largest boards")
	lesson.has(0, ".winners + .note code")
	lesson.has(2*(6*6-3), ".winners a")
	for _, cell := range lesson.Find(".winners a").EachIter() {
		equal(t, s.get(cell.AttrOr("href", "")).attrs(".turn strong", "data-result"), cell.AttrOr("data-result", ""))
	}
}

func TestPagesOn6x6(t *testing.T) {
	s := newSiteWith(t, LargeFile(t), web.Options{})
	p := s.get("/en/lookup?pos=6x6").want(200, ".turn", "loses", ".side", "not how long it takes")
	equal(t, strings.Contains(p.text(".moves"), " in "), false)
	equal(t, p.Find(link("Last piece wins")).Length()+s.get("/en/play?pos=6x6").Find(link("Last piece wins")).Length(), 0)
	equal(t, s.get("/en/lessons/computer").Find(".winners a").Length(), 6*6-3+6*6)
	s.get("/en/play?pos=6x6&rule=normal").want(404, ".problem", "--size 6x6 --rule normal")

	b := newBrowser(s, true)
	b.open("/fa/play?pos=6x6&opponent=expert&first=computer")
	equal(t, b.position("#game").Pieces(), 35) // lost, so it takes as little as it can
	b.playOut("#game", game.Misere)
	equal(t, b.count(".strip [data-lane='0']"), b.eval(`document.querySelectorAll(".history li").length + 1`))
}
