package script_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/part"
)

// Every game and exercise of the file is played twice over: on the site by its
// links and its form, and in the script. After each act, both must look the same.
func TestAMatchGoesAsOnTheSite(t *testing.T) {
	t.Parallel()
	c := newCourse(t)
	e, seen := c.fileEngine(t), map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(c.packs)) {
		path, isPage := strings.CutPrefix(name, "page:")
		var page struct{ HTML string }
		if !isPage || strings.HasPrefix(path, "present") || json.Unmarshal(c.packs[name], &page) != nil ||
			strings.HasPrefix(path, "puzzles") {
			continue
		}
		forms := Must(goquery.NewDocumentFromReader(strings.NewReader(page.HTML))).Find("form[data-script]")
		for i, form := range forms.AddSelection(c.book.Find(`.chapter[id="/` + path + `"] form[data-script]`)).EachIter() {
			id := strings.TrimPrefix(form.Closest("[data-swap]").AttrOr("id", ""), "/"+path+"~")
			m := &match{engine: e, course: c, id: id, seen: seen}
			m.open("/en/"+path, form.AttrOr("data-script", ""))
			steps := 10
			if !strings.HasPrefix(path, "lessons/") {
				steps = 150 // these have the most controls, and the lightest pages
			}
			m.walk(rand.New(rand.NewPCG(uint64(len(path)), uint64(i))), steps)
		}
	}
	for _, want := range []string{
		"undo", "redo", "again", "rematch", "side:me", "side:computer", "begin:me", "begin:computer", "opponent:human", "opponent:beginner",
		"good", "bad", "solved", "slips", "refusal",
	} {
		if !seen[want] {
			t.Errorf("no walk came to %q", want)
		}
	}
}

// A match is one region, on the site and in the script.
type match struct {
	engine
	course
	id     string
	region *goquery.Selection
	trail  []string // for a failure's message
	seen   map[string]bool
}

// A look is what a visitor can tell of a match.
type look struct {
	Headline, News, Mood string
	Acts                 []string // that are on offer
	Slips, Next          []string
	Reviewed, Solved     bool
}

func (m *match) open(path, setup string) {
	m.let("setup", setup)
	m.run("var match = {setup, table: tables[engine.table.tableName(setup.field)], state: engine.match.firstState(setup)}")
	page, _ := m.get(m, path, m.id)
	m.region, m.trail = page.Find("#"+m.id), []string{path + "#" + m.id}
}

// position returns the value of an expression, as a position of the match's game.
func (m *match) position(expression string) game.Position {
	kind := Must(game.ParseKind(eval[string](m.engine, "match.table.field.kind")))
	return Must(notation.Parse(kind, eval[string](m.engine, "js.position.printed(match.table.field, %s)", expression)))
}

func (m *match) walk(rng *rand.Rand, steps int) {
	if eval[bool](m.engine, "setup.fixed && !setup.begun") {
		return // its choices lead to other variants, which the server draws
	}
	for range steps {
		acts := slices.DeleteFunc(m.compare().Acts, func(act string) bool { return act == "hint" }) // the coach's
		canMove := m.region.Find(`[value="move"]:not([disabled])`).Length() > 0
		if canMove && (len(acts) == 0 || rng.IntN(3) > 0) {
			m.move(rng)
		} else if len(acts) > 0 {
			act := acts[rng.IntN(len(acts))]
			m.seen[act] = true
			href := m.region.Find(`[data-act="`+act+`"]`).AttrOr("href", "")
			m.follow(href, fmt.Sprintf("engine.match.stateAfter(match, %q)", act))
		}
	}
}

// move presses Move, mostly with a move selected, and now and then with nothing, or with two moves.
func (m *match) move(rng *rand.Rand) {
	legal := m.position("engine.game.positionOf(match.state.game)").Moves()
	form := m.region.Find("form").First()
	path, _, _ := strings.Cut(form.AttrOr("action", ""), "#")
	address := path + "?"
	for _, field := range form.Find("[type=hidden]").EachIter() {
		address += field.AttrOr("name", "") + "=" + url.QueryEscape(field.AttrOr("value", "")) + "&"
	}
	var bits uint64
	for range []int{0, 2, 1, 1, 1, 1, 1, 1}[rng.IntN(8)] {
		taken := legal[rng.IntN(len(legal))].Taken()
		for heap, n := range taken.Heaps() {
			if n > 0 {
				bits &^= game.MaxHeap << (4 * heap) // a heap has one choice
			}
		}
		bits |= taken.Bits()
	}
	selection := legal[0].Taken().WithBits(bits)
	for _, s := range selection.Squares() {
		address += "square=" + s.String() + "&"
	}
	for heap, n := range selection.Heaps() {
		address += "take" + strconv.Itoa(heap+1) + "=" + strconv.Itoa(n) + "&"
	}
	m.follow(address+"do=move", fmt.Sprintf("engine.match.stateAfterMove(match, %d)", bits))
}

// follow does one act on the site and in the script, which must allow the reply that the site makes.
func (m *match) follow(address, next string) {
	m.trail = append(m.trail, address)
	page, query := m.get(m, address, m.id)
	m.run("var next = %s", next)
	refusal := eval[string](m.engine, `typeof next === "string" ? words(next) : ""`)
	if got, want := plain(refusal), text(page.Find("#"+m.id+" .status .problem")); got != want {
		m.Fatalf("%s\nthe script refuses with %q, the site with %q", strings.Join(m.trail, "\n"), got, want)
	}
	if refusal != "" {
		m.seen["refusal"] = true
		return
	}
	moves, start := []uint64{}, m.position("setup.game.start")
	for _, name := range query["move"] {
		moves = append(moves, Must(notation.ParseMove(start, name)).Taken().Bits())
	}
	m.region = page.Find("#" + m.id)
	m.run(`match.state = engine.match.withReply(match.table, next,
		(choices) => choices.find((move) => move === %s.pop()))`, Must(json.Marshal(moves)))
	if got := eval[[]uint64](m.engine, "match.state.game.moves"); !slices.Equal(got, moves) {
		m.Fatalf("%s\nthe script has the moves %v, the site %v", strings.Join(m.trail, "\n"), got, moves)
	}
}

// compare returns the look, if the site and the script agree on it.
func (m *match) compare() look {
	texts := func(selector string) []string {
		return append([]string{}, m.region.Find(selector).Map(func(_ int, s *goquery.Selection) string { return text(s) })...)
	}
	acts := func(selector string) []byte {
		act := func(_ int, s *goquery.Selection) string { return s.AttrOr("data-act", "") }
		return Must(json.Marshal(m.region.Find(selector).Map(act)))
	}
	m.region.Find(".slip a").Remove() // only the site offers a retry
	want := look{
		Headline: text(m.region.Find(".turn strong")),
		News:     text(m.region.Find(".news")),
		Mood:     m.region.Find(".status").AttrOr("data-status", ""),
		Slips:    texts(".slip"),
		Next:     texts(".ending > *"),
		Reviewed: m.region.Find(".review").Length() > 0,
		Solved:   m.region.Is("[data-solved]"),
	}
	Check(m, json.Unmarshal(acts(`[href][data-act]:not([data-act=""])`), &want.Acts))
	got := eval[look](m.engine, `((slips) => ({
		...engine.status.statusOf(match, words), slips: (slips ?? []).map((slip) => engine.review.slipInWords(match, slip, words)), reviewed: slips !== undefined,
		next: engine.status.nextStepsOf(match, words).map(({label}) => label),
		solved: engine.grade.solves(engine.grade.gradeOf(match.table, setup, match.state.game)),
		acts: %s.filter((act) => engine.match.stateAfter(match, act)),
	}))(engine.review.slipsOf(match))`, acts(`[data-act]:not([data-act=""])`))
	got.Headline, got.News = plain(got.Headline), plain(got.News)
	for i, slip := range got.Slips {
		got.Slips[i] = plain(slip)
	}
	if !reflect.DeepEqual(got, want) {
		m.Fatalf("%s\nthe script: %+v\nthe site:   %+v", strings.Join(m.trail, "\n"), got, want)
	}
	if text, ok := m.region.Find("form").Attr("data-scene"); ok {
		var want part.Scene
		Check(m, json.Unmarshal([]byte(text), &want))
		want.Notes = nil // the file has the whole table
		if got := eval[part.Scene](m.engine, "engine.scene.sceneOf(match)"); !reflect.DeepEqual(got, want) {
			m.Fatalf("%s\nthe script's scene: %+v\nthe site's:         %+v", strings.Join(m.trail, "\n"), got, want)
		}
	}
	m.seen[got.Mood] = true
	m.seen["solved"] = m.seen["solved"] || got.Solved
	m.seen["rematch"] = m.seen["rematch"] || strings.Contains(fmt.Sprint(got.Acts), "rematch:")
	m.seen["slips"] = m.seen["slips"] || len(got.Slips) > 0
	return got
}

func text(s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") }

func plain(markup string) string {
	return text(Must(goquery.NewDocumentFromReader(strings.NewReader(markup))).Selection)
}
