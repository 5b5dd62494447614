package web_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/problem"
)

var downloads sync.Map // by language: each takes seconds to make

func (s site) download(lang string) string {
	get, _ := downloads.LoadOrStore(lang, sync.OnceValue(func() string { return s.get("/" + lang + "/tactix.html").want(200).body }))
	return get.(func() string)()
}

// openFile opens a page of the take-home file from the disk, with the link to the server cut.
func (b browser) openFile(lang, page string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "tactix.html")
	Check(b, os.WriteFile(path, []byte(b.download(lang)), 0o600))
	b.wire.cut.Store(true)
	b.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") + page))
}

// visit goes to another page of the open file.
func (b browser) visit(page string) {
	b.Helper()
	b.eval(`(document.querySelector("main").append(Object.assign(document.createElement("hr"), {id: "left"})), location.hash = %q)`, page)
	b.waitFor(`!document.getElementById("left")`)
}

func TestTheDownloadIsOneSmallFile(t *testing.T) {
	s := newSite(t)
	file := s.get("/fa/").click("[download]").want(200)
	equal(t, file.Header.Get("Content-Disposition"), `attachment; filename="tactix.html"`)
	holds(t, file.attrs("[http-equiv]", "content"), "default-src 'none'; style-src 'sha256-")
	if len(file.body) > 1<<20-32<<10 { // with room for the larger tables of boards
		t.Errorf("the file has %d bytes", len(file.body))
	}
}

func TestBrowserFindsNoDeadLinkInTheDownload(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.openFile("en", "")
	pages := strings.Fields(b.eval(`Object.keys(JSON.parse(document.getElementById("packs").textContent)).filter(k => k.startsWith("page:")).map(k => "#/" + k.slice(5)).join(" ")`))
	anchors := map[string]bool{}
	var links []string
	for _, page := range append(pages[1:], pages[0]) {
		b.visit(page)
		anchors[page] = true
		for id := range strings.FieldsSeq(b.eval(`[...document.querySelectorAll("[id]")].map(e => e.id).join(" ")`)) {
			anchors[page+"~"+id] = true
		}
		links = append(links, strings.Fields(b.eval(`[...document.querySelectorAll("a[href]:not([data-deals])")].map(a => a.getAttribute("href")).join(" ")`))...)
		equal(t, b.count("form[action], [data-server]"), "0")
	}
	for _, link := range links {
		if !anchors[link] {
			t.Errorf("%s leads nowhere in the file", link)
		}
	}
	for _, lesson := range english.Lessons {
		if !slices.Contains(links, "#/lessons/"+lesson.Name) {
			t.Errorf("no link leads to the lesson %s", lesson.Name)
		}
	}
}

func TestBrowserPlaysTheDownloadFromDisk(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.openFile("fa", "")
	b.tap("[value=move]")
	equal(t, b.position("#game").Pieces() < 16, true) // the computer began
	b.tap(`[data-act="begin:me"]`)
	b.tap(`[data-act="opponent:human"]`)
	b.squares("#game", "a1 c1")
	b.tap("[value=move]")
	b.sees(".problem", persian.S("illegal.gap"))
	b.squares("#game", "b1")
	b.hidden(".problem")
	b.taps(2, "[value=move]")
	b.sees(".turn", persian.S("turn.second"))
	b.hidden(".problem")

	// The second player has the win, and hints lead to it against Expert.
	b.tap(`[data-act="opponent:expert"]`)
	b.tap("[data-act=hint]")
	equal(t, b.count(".board :checked"), "0")
	for !b.position("#game").Empty() {
		b.eval(`["[data-act=hint]", "[data-act=hint]", "[value=move]"].map(s => document.querySelector(s).click())`)
	}
	b.sees(".turn", persian.S("won.you"))

	// New game can be undone, and a reload keeps the game.
	b.taps(2, "[data-act=again]")
	b.back()
	b.sees(".turn", persian.S("won.you"))
	b.tap("[data-act=undo]")
	left := b.position("#game")
	b.reload()
	equal(t, b.position("#game"), left)
}

func TestBrowserDealsPuzzlesInTheDownload(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.openFile("en", "#/puzzles")
	b.tap(".switch a = Level 3")
	seen := map[string]bool{}
	for range 5 {
		seen[b.eval(`document.getElementById("puzzle").dataset.key`)] = true
		b.finishGame("#puzzle", game.TacTix, game.Misere)
		b.click("[data-deals]")
	}
	equal(t, len(seen), 5)
	equal(t, b.text(`[data-tally="streak"]`), "5")
}

// decisions evaluates an expression beside the file's rules, for each position of a table.
func (b browser) decisions(table, expression string) []string {
	b.Helper()
	source := string(Must(os.ReadFile("static/js/file/1-packs.js"))) + string(Must(os.ReadFile("static/js/file/2-rules.js")))
	return strings.Split(b.eval(`(() => { %s
		const table = unpack(%q);
		const bits = (move) => table.moves[move].take.join("");
		return Array.from(table.values, (_, index) => {
			const position = table.top.map(most => { const count = index %% (most + 1); index = (index - count) / (most + 1); return count });
			return piecesIn(position) === 0 ? "" : %s;
		}).join("\n") })()`, source, "table:"+table, expression), "\n")
}

func cells(m game.Move) string {
	if heaps := m.Taken().Heaps(); len(heaps) > 0 {
		return strings.NewReplacer(" ", "", "[", "", "]", "").Replace(fmt.Sprint(heaps))
	}
	return strings.ReplaceAll(m.Taken().String(), "/", "")
}

func TestBrowserDecidesInTheDownloadAsGoDoes(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.openFile("en", "")
	Check(t, b.db.View(func(v *tablebase.View) error {
		for _, c := range []struct {
			top  game.Position
			rule game.Rule
		}{{game.TacTix.Start(), game.Misere}, {game.TacTix.Start(), game.Normal}, {game.Nim.Start(), game.Normal}, {game.Queen.Start(), game.Normal}} {
			compare := func(what, expression string, decide func(game.Position) string) {
				got := b.decisions(fmt.Sprint(c.top.Kind(), " ", c.top, " ", c.rule), expression)
				for p := range c.top.All() {
					if _, err := c.top.Take(p.Heaps()...); len(p.Heaps()) > 0 && errors.Is(err, game.ErrNoPiece) {
						continue
					}
					if !p.Empty() && got[0] != decide(p) {
						t.Fatalf("%s in %v, %v: the file has %q, Go has %q", what, p, c.rule, got[0], decide(p))
					}
					got = got[1:]
				}
				equal(t, len(got), 0)
			}
			for _, o := range []play.Opponent{play.Learner, play.Expert} {
				compare(string(o), fmt.Sprintf("choices(table, position, %q).map(bits).sort().join()", o), func(p game.Position) string {
					var moves []string
					for _, m := range Must(o.Choices(v, p, c.rule)) {
						moves = append(moves, cells(m))
					}
					slices.Sort(moves)
					return strings.Join(moves, ",")
				})
			}
			compare("a selection", `(m => typeof m === "number" ? bits(m) : words(m))(moveOf(table, position))`, func(p game.Position) string {
				g := play.Game{Start: c.top, Opponent: play.Human}
				next, _, err := g.Step(v, play.Input{Move: true, Selection: p})
				if err != nil {
					return problem.Words(english, err).String()
				}
				return cells(next.Moves[0])
			})
			// The grade after each of three moves, which are always the last legal one.
			compare("the grades", `[["find", false], ["side", false], ["side", true]].map(([question, computerFirst]) => {
				const game = {start: position, opponent: "expert", computerFirst, moves: [], at: 0};
				let grades = "";
				for (let now = position; piecesIn(now) > 0 && game.at < 3; now = positionOf(table, game)) {
					game.at = game.moves.push(legalMoves(table, now).pop());
					grades += gradeOf(table, {question, unaided: false}, game) + " ";
				}
				return grades }).join()`, func(p game.Position) string { return grades(v, p, c.rule) })
		}
		return nil
	}))
}

func grades(v *tablebase.View, p game.Position, rule game.Rule) string {
	var all []string
	for i, question := range []study.Question{study.Find, study.Side, study.Side} {
		key := study.Key{Question: question, Ranking: Must(v.Rank(p, rule))}
		g, line := play.Game{Start: p, Rule: rule, Opponent: play.Expert, ComputerFirst: i == 2}, ""
		for !g.Over() && g.At() < 3 {
			moves := g.Now().Moves()
			g = g.Play(moves[len(moves)-1])
			line += string(Must(key.Grade(v, g))) + " "
		}
		all = append(all, line)
	}
	return strings.Join(all, ",")
}
