package script_test

import (
	"encoding/json"
	"os"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func wantScript(e engine, expression, want string) {
	e.Helper()
	if got := e.run("String(%s)", expression).String(); got != want {
		e.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func TestWhatAReleasedBrowserStoredCarriesOverWhole(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	const deck = `{"streak":3,"best":7,"recent":["side-33","find-7"],"decided":["side-33"],"missed":[{"key":"find-7","wait":1}]}`
	e.let("stored", string(Must(json.Marshal(map[string]string{ // as commit 3b26fb7 wrote them
		"tactix-ticks":                  "rules/row beat-expert/champion/a1",
		"tactix-deck-puzzles-2":         deck,
		"tactix-deck-beat-expert/drill": deck,
		"other":                         "x",
	}))))
	e.run(`var { readRecord } = js.record, { recordName, isOldName } = js.migration, record = readRecord(stored)`)
	wantScript(e, "record.ticks", "rules/row,beat-expert/champion/a1,medal")
	wantScript(e, "Object.keys(record.decks).sort()", "pictures/drill,puzzles-2")
	wantScript(e, `JSON.stringify(record.decks["puzzles-2"]).replace(',"tab":""', "")`, deck)
	wantScript(e, "Object.keys(stored).filter((name) => !isOldName(name))", "other")
	wantScript(e, "JSON.stringify(readRecord({[recordName]: JSON.stringify(record)})) === JSON.stringify(record)", "true")
}

func TestEveryTickOfVersion1StillCounts(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.let(
		"stored",
		string(Must(json.Marshal(map[string]string{"tactix-record": string(Must(os.ReadFile("testdata/record-1.json")))}))),
	)
	e.run(`var record = js.record.readRecord(stored), old = JSON.parse(stored["tactix-record"]);
		var known = [...fromServer.course.flatMap(({ticks}) => ticks), "beat-expert/champion"]; // an extra, in no list
		var unknown = (ticks) => ticks.filter((tick) => !known.includes(tick.split("/", 2).join("/")))`)
	wantScript(e, "[record, record.before].map(({ticks}) => ticks.length - old.ticks.length)", "0,0")
	wantScript(e, "[record, record.before].flatMap(({ticks}) => unknown(ticks))", "")
	wantScript(e, `record.ticks.filter((tick) => tick.includes("drill"))`, "pictures/drill,pictures/drill/3")
	wantScript(e, `record.decks["pictures/drill"].best`, "7")
}

func TestDamageCostsOnlyWhatItTouches(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(
		`var { readRecord, newRecord, holdsWork } = js.record, { recordName } = js.migration, odd = [null, 7, -1, "x", true, [], [null], {}, {a: null}, {a: {missed: [3], recent: 1}}];
		var use = (record) => [holdsWork(record), js.course.lessonToGoOn([], record), Object.values(record.decks).map((deck) => js.deck.afterDealing(deck, "k")), record]`,
	)
	wantScript(
		e,
		`["{", "", ...odd.map((value) => JSON.stringify(value))].map((text) => use(readRecord({[recordName]: text, "tactix-deck-a": text}))[3].ticks.length).join("")`,
		"000000000000",
	)
	wantScript(e, `[...Object.keys(newRecord), "game", "before"].filter((name) => name !== "ticks").every((name) =>
		odd.every((value) => use(readRecord({[recordName]: JSON.stringify({ticks: ["a", 1], [name]: value})}))[3].ticks == "a"))`, "true")
}

func TestStartingAfreshCanBeUndone(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(`var { afresh, broughtBack, newRecord, withTicks, withSteps, withDeck, holdsWork } = js.record;
		var worked = withDeck(withSteps(withSteps(withTicks(newRecord, ["a"]), "nim", 2), "nim", 1), "d", (deck) => js.deck.afterDeciding(deck, "k", false, "t"));
		var fresh = afresh(afresh(worked)), back = broughtBack(withTicks(fresh, ["b"]))`)
	wantScript(e, "[holdsWork(fresh), fresh.steps.nim, fresh.decks.d]", "false,,")
	wantScript(e, "[back.ticks, back.steps.nim, back.decks.d.missed.length, back.before]", "a,b,2,1,")
}

func TestAMissIsMendedOnlyInAnotherTab(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(`var { afterDeciding, newDeck } = js.deck, missed = afterDeciding(newDeck, "k", false, "one")`)
	wantScript(e, `["one", "two"].map((tab) => afterDeciding(missed, "k", true, tab).missed.length)`, "1,0")
}

func TestWhereAPupilGoesOn(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(`var course = [["a", "a1 a2"], ["b", "b1"], ["c", "c1"], ["end", ""], ["side", "s1", true], ["words", "", true]]
		.map(([name, ticks, side]) => ({name, side, ticks: ticks.split(" ").filter(Boolean)}))`)
	for record, want := range map[string]string{
		`{}`:                                                       "a",
		`{ticks: ["a1"], place: "a"}`:                              "a",
		`{ticks: ["a1", "a2"], place: "a"}`:                        "b",
		`{ticks: ["a1", "b1"]}`:                                    "c", // an old record has no place
		`{ticks: ["c1"], place: "b"}`:                              "b",
		`{ticks: ["a1"], place: "side"}`:                           "side",
		`{ticks: ["b1"], place: "words"}`:                          "c",
		`{ticks: ["a1", "c1"], place: "c"}`:                        "end",
		`{ticks: ["c1"], steps: {end: 0}}`:                         "a",
		`{ticks: ["a1", "a2", "b1", "c1", "s1"], steps: {end: 0}}`: "undefined",
	} {
		wantScript(e, "js.course.lessonToGoOn(course, {...js.record.newRecord, ..."+record+"})", want)
	}
}

func TestAnUnfinishedGameIsAQuery(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	wantScript(
		e,
		`js.scene.queryOf({kind: "nim", rule: "normal", opponent: "human", line: ["3,4", "3,1"]})`,
		"pos=3,4&game=nim&rule=normal&opponent=human&first=me&move=0,3",
	)
	newCourse(t).letTable(e, "tactix 1111/1111/1111/1111 misere")
	e.run(
		`var scene = {kind: "tactix", rule: "misere", opponent: "expert", computerFirst: true, line: ["1111/1111/1111/1111", "1011/1011/1011/1111", "1011/1011/1011/1110"]};
		var match = {setup: {rows: 4, cols: 4}, table, state: {game: {start: 65535}}}, query = js.scene.queryOf(scene)`,
	)
	wantScript(
		e,
		"query",
		"pos=1111/1111/1111/1111&game=tactix&rule=misere&opponent=expert&first=computer&move=b1-b3&move=d4",
	)
	wantScript(
		e,
		`js.scene.queryOf(engine.scene.sceneOf({...match, state: engine.match.stateAfter(match, "resume:" + query)})) === query`,
		"true",
	)
	wantScript(e, `engine.match.stateAfter(match, "resume:" + query + "&move=d4")`, "undefined")
}
