package script_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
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
	const deck = `{"streak":3,"best":7,"recent":["side-33","find-7"],"decided":["side-33"],` +
		`"missed":[{"key":"find-7","wait":1}]}`
	e.let("stored", string(Must(json.Marshal(map[string]string{ // as commit 3b26fb7 wrote them
		"tactix-ticks":                  "rules/row beat-expert/champion/a1",
		"tactix-deck-puzzles-2":         deck,
		"tactix-deck-beat-expert/drill": deck,
		"other":                         "x",
	}))))
	e.run(`var { readRecord } = js.record, { recordName, isOldName } = js.migration, record = readRecord(stored)`)
	wantScript(e, "record.ticks", "rules/row,beat-expert/champion/a1,medal")
	wantScript(e, "Object.keys(record.decks).sort()", "pictures/drill,puzzles-2")
	wantScript(e, `JSON.stringify(record.decks["puzzles-2"])`, strings.Replace(deck, `"decided":["side-33"],`, "", 1))
	wantScript(e, "Object.keys(stored).filter((name) => !isOldName(name))", "other")
	wantScript(e, "JSON.stringify(readRecord({[recordName]: JSON.stringify(record)})) === JSON.stringify(record)", "true")
}

func TestEveryTickOfVersion1StillCounts(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	record := string(Must(os.ReadFile("testdata/record-1.json")))
	e.let("stored", string(Must(json.Marshal(map[string]string{"tactix-record": record}))))
	e.run(`var record = js.record.readRecord(stored), old = JSON.parse(stored["tactix-record"]);
		var known = [...fromServer.course.flatMap(({tasks}) => tasks.map(({tick}) => tick)),
			"beat-expert/champion"]; // an extra, in no list
		var unknown = (ticks) => ticks.filter((tick) => !known.includes(tick.split("/", 2).join("/")))`)
	wantScript(e, "[record, record.before].map(({ticks}) => ticks.length - old.ticks.length)", "2,2") // the first pictures
	wantScript(e, "[record, record.before].flatMap(({ticks}) => unknown(ticks))", "")
	wantScript(e, `record.ticks.filter((tick) => tick.includes("drill"))`, "pictures/drill,pictures/drill/3")
	wantScript(e, `record.decks["pictures/drill"].best`, "7")
}

func TestLessonsThatWereFinishedInVersion1StayFinished(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.let("old", string(Must(os.ReadFile("testdata/record-1.json"))))
	e.run(`function unfinished(place) {
		const record = js.record.readRecord({"tactix-record": JSON.stringify({...old, place})});
		return fromServer.course.filter(({side}) => !side).flatMap((l) => js.course.undoneIn(l, record)[0]?.name ?? []);
	}`)
	wantScript(e, `unfinished("nim")`, "roots/guess-0")
	wantScript(e, `unfinished("rules")`, "rules/first-game,roots/guess-0")
}

func TestWhatVersion2FinishedStaysFinishedOnAShorterPath(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.run(`var text = (ticks) => js.record.textOf({ticks}),
		stored = (...ticks) => js.record.readRecord({"tactix-record": text(ticks)}).ticks,
		linked = (...ticks) => js.record.workIn(text(ticks)).ticks,
		shapes = ["elbow", "ell", "tee", "square", "zigzag"].map((name) => "shapes-are-heaps/weigh/" + name)`)
	for _, ticks := range []string{"stored", "linked"} {
		wantScript(e, ticks+`("swerve/top-row", "who-wins/six", "lone-pieces/six")`,
			"practice/top-row,practice/six,lone-pieces/six")
		wantScript(e, ticks+`("pictures/revenge", "pictures/drill").slice(2)`, "pictures/first-three,pictures/next-three")
		wantScript(e, ticks+`("pictures/revenge")`, "pictures/revenge")
		wantScript(e, ticks+`(...shapes).slice(5)`, "shapes-are-heaps/weigh")
		wantScript(e, ticks+`(...shapes.slice(1)).length`, "4")
	}
}

func TestDamageCostsOnlyWhatItTouches(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(`var { readRecord, newRecord, holdsWork } = js.record,
			odd = [null, 7, -1, "x", true, [], [null], {}, {a: null}, {a: {missed: [3], recent: 1}}];
		function ticksAfterUse(text, deck) {
			const record = readRecord({"tactix-record": text, "tactix-deck-a": deck});
			holdsWork(js.record.afterAct(record, {kind: "undo"}));
			Object.values(record.decks).forEach((deck) => js.deck.afterDeciding(deck, "k"));
			return record.ticks;
		}`)
	wantScript(e, `["{", "", ...odd.map((value) => JSON.stringify(value))]
		.flatMap((text) => ticksAfterUse(text, text))`, "")
	wantScript(e, `[...Object.keys(newRecord), "steps", "game", "before"].filter((name) => name !== "ticks")
		.every((name) => odd.every((value) => ticksAfterUse(JSON.stringify({ticks: ["a", 1], [name]: value})) == "a"))`,
		"true")
}

func TestTheRestOfVersion1CarriesOver(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.run(`var work = {version: 1, ticks: [], steps: {rules: 3, nim: 1, swerve: 0}, place: "nim", coach: true,
			answers: {"rules/guess-0": [false, true], "who-wins/tree": [true]}, game: {query: "pos=11/11&move=a1", trail: []}},
		read = (value) => js.record.readRecord({"tactix-record": JSON.stringify(value)}),
		record = read({...work, before: work}),
		awaited = (name, record) => js.course.awaitedIn(fromServer.course.find((l) => l.name === name), record)?.name`)
	for _, work := range []string{"record", "record.before", "read(record)"} {
		e.run("var now = %s", work)
		wantScript(e, `["rules", "nim", "swerve"].map((name) => awaited(name, now))`, ",nim/one-two-three,swerve/swerve")
		wantScript(e, `[now.place, now.game.query, Object.values(now.answers)]`, "nim,pos=11/11&move=a1,false,true,true")
	}
	wantScript(e, `fromServer.course.filter(({name, tasks}) => !tasks.filter(({waits}) => waits).every((task, step) =>
		awaited(name, read({steps: {[name]: step}})) === task.name)).map(({name}) => name)`,
		"nim,pictures") // which have lost a step, and gained two
	wantScript(e, `fromServer.course.flatMap(({name}) => awaited(name, read({steps: {[name]: 9}})) ?? [])`, "")
	wantScript(e, `[1, 2, 3].map((version) => js.migration.isNewer({"tactix-record": JSON.stringify({version})}))`,
		"false,false,true")
}

func TestNoActOrVisitLosesWork(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.run("%s", Must(os.ReadFile("testdata/record_check.js")))
	for seed := range 12 {
		wantScript(e, fmt.Sprintf("faultInStory(%d, 80)", seed+1), "")
	}
}

func TestWorkThatVersion2PutAsideComesBackWhole(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	const work = `"ticks":["medal"],"tried":["nim/try"],"unfolded":["nim"],"answers":{"nim/guess-0":[true]},` +
		`"decks":{"a":{"streak":1,"best":2,"recent":["k"],"missed":[{"key":"k","wait":1}]}},"place":"nim",` +
		`"game":{"query":"move=a1"}`
	e.run(`var stored = {"tactix-record": '{"version":2,"ticks":["rules/row"],"before":{"version":2,%s}}'},
		back = js.record.afterAct(js.record.readRecord(stored), {kind: "undo"})`, work)
	wantScript(e, "JSON.stringify({...back, before: back.before.ticks})", `{"version":2,`+work+`,"before":["rules/row"]}`)
}

func TestALinkBringsSoundWorkOrNone(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	const sound = `{"version":2,"ticks":["medal"],"tried":[],"unfolded":[],"answers":{},"decks":{},"place":"nim"}`
	e.run(`var { workIn } = js.record, sound = %q`, sound)
	wantScript(e, "workIn(sound).ticks", "medal")
	wantScript(e, `[...sound].some((_, end) => workIn(sound.slice(0, end)))`, "false")
	for _, change := range []string{`":2", ":3"`, `'"medal"', "7"`, `"{}", "null"`, `'"nim"', '"nim","before":{}'`} {
		wantScript(e, "workIn(sound.replace("+change+"))", "undefined")
	}
}

func TestWhereAPupilGoesOn(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	e.run(`var { afterAct, newRecord } = js.record, { lessonToGoOn, undoneIn } = js.course,
		named = (name) => fromServer.course.find((lesson) => lesson.name === name),
		solve = (...ticks) => ({kind: "solve", ticks}), attempt = (task) => ({kind: "try", task}),
		guess = (task) => ({kind: "answer", task, chosen: [true]}),
		exercises = solve("rules/row", "rules/hole")`)
	for _, c := range []struct{ lesson, acts, want string }{
		{"", ``, "rules/try"},
		{"rules", `attempt("rules/try")`, "rules/guess-0"},
		{"rules", `{kind: "unfold", lesson: "rules"}`, "rules/try"},
		{"rules", `solve("rules/hole"), attempt("rules/row")`, "rules/row"},
		{"rules", `exercises`, "rules/first-game"},
		{"rules", `exercises, attempt("rules/first-game")`, "who-wins/square"},
		{"", `solve("twist/twist", "twist/four-heaps")`, "shapes-are-heaps/weigh"}, // an old record has no place
		{"shapes-are-heaps", `solve("shapes-are-heaps/weigh/lone")`, "shapes-are-heaps/weigh"},
		{"pictures", `solve("pictures/first-three", "pictures/next-three", "pictures/revenge", "pictures/drill/1")`, "pictures/drill"},
		{"five-by-five", `guess("five-by-five/guess-0")`, "five-by-five/guess-1"},
		{"five-by-five", `guess("five-by-five/guess-0"), guess("five-by-five/guess-1")`, "rules/try"},
	} {
		e.run("var record = [%s].reduce((record, act) => afterAct(record, act, %q), newRecord)", c.acts, c.lesson)
		wantScript(e, "undoneIn(named(lessonToGoOn(fromServer.course, record)), record)[0].name", c.want)
	}
	wantScript(e, "fromServer.course.filter((l) => l.tasks[0] && !undoneIn(l, record)[0]).map((l) => l.name)",
		"five-by-five")
}

func TestAnUnfinishedGameIsAQuery(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	wantScript(
		e,
		`js.scene.queryOf({field: {kind: "nim", rule: "normal", cols: 2}, opponent: "human", line: [0x43, 0x13]})`,
		"pos=3,4&game=nim&rule=normal&opponent=human&first=me&move=0,3",
	)
	e.run(`var scene = {field: {kind: "tactix", rule: "misere", rows: 3, cols: 3},
		opponent: "expert", computerFirst: true, switched: true}`)
	e.run(`scene.line = ["111/111/111", "101/101/101", "101/101/100"]
		.map((text) => engine.address.placeOf("tactix", "misere", text).now)`)
	wantScript(e, "js.scene.queryOf(scene)",
		"pos=111/111/111&game=tactix&rule=misere&opponent=expert&first=computer&switched=1&move=b1-b3&move=c3")
}
