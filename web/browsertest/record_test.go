package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserRemembersItsPupilInANewTab(t *testing.T) {
	first := newBrowser(t)
	first.arrive("/en/lessons/rules")
	first.click("[data-current-wait] [data-steps=next]", ".guess summary")
	first.take("#row", "a1 b1")

	b := first.newTab()
	b.arrive("/en/")
	b.sees(".hero .go-on", "The rules")
	b.sees("[value=move]", "")
	b.take("#game", "a1")
	unfinished := b.position("#game")
	b.leaving(func() { b.tap(".hero .go-on") })
	b.sees("#hole .table", "")
	Equal(t, b.count(".guess [open], #row .done[data-done]"), "2")

	// Neither tab overwrites the other.
	b.take("#hole", "a1 b1")
	first.waitFor(`document.querySelector("#hole .done[data-done]")`)
	first.click(".guess details:not([open]) summary")
	b = b.newTab()
	b.arrive("/fa/lessons")
	dots := int(b.measure(`document.querySelector(".ticks").children.length`))
	Equal(t, b.eval(`document.querySelector(".ticks").ariaLabel`), Persian.S("progress.done", dots-1, dots))
	b.arrive("/fa/play")
	b.press("#game", ".unfinished a")
	Equal(t, b.position("#game"), unfinished)
}

func TestBrowserReopensASeriesOnWhatIsNotDone(t *testing.T) {
	b := newWindow(t)
	b.arrive("/en/")
	b.eval(`localStorage["tactix-ticks"] =
		["lone", "elbow", "ell", "square"].map(shape => "shapes-are-heaps/weigh/" + shape).join(" ")`)
	b.arrive("/en/lessons/shapes-are-heaps#go-on")
	b.spot("#weigh .series")
	b.waitFor(`document.getElementById("weigh").dataset.key === "tee"`)
	b.eval(`document.querySelector("#weigh .series").scrollIntoView()`)
	b.sees("#weigh .table .board", "")
	b.press("#weigh", ".more a")
	Equal(t, b.eval(`document.getElementById("weigh").dataset.key`), "zigzag")
}

func TestBrowserWorksOnWhenItsStorageIsFull(t *testing.T) {
	b := newBrowser(t)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		localStorage["tactix-record"] = '{"ticks": ["rules/hook"], "steps": [';
		localStorage["tactix-ticks"] = "rules/row";
		for (let size = 1 << 22, n = 0; size > 0; n++) try { localStorage["filler" + n] = "x".repeat(size) } catch { size >>= 1 }`})
	b.arrive("/en/lessons/rules")
	b.click("[data-current-wait] [data-steps=all]")
	b.waitFor(`document.getElementById("notice").textContent.includes("cannot save")`)
	b.take("#hole", "a1 b1")
	Equal(t, b.count(".done[data-done]"), "2")
	b.hidden("#notice:not(:empty)")
}
