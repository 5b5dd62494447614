package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	. "github.com/tactix-game/tactix/web/webtest"
)

// newOldBrowser returns a Chromium without the newer functions that are most tempting to call.
func newOldBrowser(t *testing.T) browser {
	b := newBrowser(t)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		delete SubmitEvent.prototype.submitter;
		delete Array.prototype.at;
		delete Element.prototype.replaceChildren;
		delete HTMLFormElement.prototype.requestSubmit;`})
	return b
}

func TestOldBrowserTestsTheHypothesisAsAsked(t *testing.T) {
	b := newOldBrowser(t)
	want := b.Get("/en/hypothesis?if=isolated&then=win").Text(".feedback")
	b.open("/en/hypothesis")
	Equal(t, b.eval(`"submitter" in SubmitEvent.prototype`), "false")
	b.eval(`document.querySelectorAll("[name=c]").forEach((menu, i) => { menu.value = i ? "" : "isolated" })`)
	b.press("#hypothesis", "[value=test]")
	Equal(t, b.text(".feedback"), want)
	Equal(t, b.eval("location.search"), "?if=isolated&then=win")
}

func TestOldBrowserPlaysTheDownload(t *testing.T) {
	b := newOldBrowser(t)
	b.openFile("en", "")
	b.tap("[value=a1]")
	b.tap("[value=move]")
	b.settle()
	if b.count(".table .g") == "0" {
		t.Error("the computer did not answer a move")
	}
}

func TestOldBrowserDrawsPieces(t *testing.T) {
	b := newOldBrowser(t)
	for _, path := range []string{"/en/lessons/rules", "/fa/lessons/nim", "/en/lessons/queens-home"} {
		b.open(path)
		// A browser drops a whole rule whose selector it does not know.
		b.eval(`[...document.styleSheets].forEach(sheet => [...sheet.cssRules].forEach(rule => {
			if (/:(is|where|has)\(/.test(rule.selectorText)) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
		}))`)
		b.wantNone("pieces that are not drawn", ".p", `!(parseFloat(getComputedStyle(e, "::before").width) > 2)`)
	}
}
