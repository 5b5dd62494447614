package browsertest

import (
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// openText opens markup from the disk.
func (b browser) openText(markup string) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "page.html")
	Check(b, os.WriteFile(path, []byte(markup), 0o600))
	b.navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/"))
}

func TestBrowserReadsTheFileAsABookAndCutShort(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		whole := string(Must(os.ReadFile(b.download("en"))))
		b.openText(whole[:strings.Index(whole, `id="/lessons/lone-pieces"`)+2000])
		b.sees(".cut-short", "incomplete")
		b.showing(`[id="/lessons/who-wins~zigzag"]`, true, "in a file that is cut short")
		if scripts {
			return
		}
		b.openFile("en", "")
		b.hidden(".cut-short, .row, .wait")
		b.sees(".feedback", "open this file in a web browser")
		b.eval(`document.querySelector('.lessons [href="#/lessons/nim"]').click()`)
		b.sees(`[id="/lessons/nim"] h1`, "Nim")
	})
}

func TestBrowserPlaysTheFileInASandbox(t *testing.T) {
	b := newBrowser(t)
	// The frame is out of the test's reach, so a script in it plays and reports. The file's own policy would forbid that
	// one.
	file := strings.Replace(string(Must(os.ReadFile(b.download("en")))), "Content-Security-Policy", "no-policy", 1)
	file += `<script type="module">
		const click = (selector) => (document.querySelector(selector).click(), new Promise((resolve) => setTimeout(resolve, 50)));
		for (const selector of ["[value=a1]", "[value=move]"]) await click(selector);
		const news = document.querySelector(".news").textContent;
		await click('[href="#/lessons"]');
		parent.postMessage(news + document.title, "*")</script>`
	b.openText(`<script>onmessage = ({data}) => (document.title = data)</script>` +
		`<iframe sandbox="allow-scripts" srcdoc="` + html.EscapeString(file) + `"></iframe>`)
	b.waitFor(`/The computer took.*Lessons/.test(document.title)`)
}

func TestBrowserFindsItsWayInTheFile(t *testing.T) {
	b := newBrowser(t)
	b.openFile("en", "#/lessons/100%")
	b.sees(".problem", English.S("error.notfound"))

	const lastPlan = ".plans li:last-child .primary"
	b.visit("#/teachers")
	b.tap(lastPlan)
	b.waitFor(`scrollY === 0 && document.querySelector(".present")`)
	b.back()
	b.sees(lastPlan, "")

	b.visit("#/class-proof")
	const sheets = `[...document.querySelectorAll(".sheet")].map(e => e.textContent + [...e.querySelectorAll(".board i")].map(i => i.className)).join().replace(/\s/g, "")`
	Equal(t, b.count(".dealt"), "24")
	b.choose("[name=pupils]", "7")
	b.waitFor(`location.hash === "#/class-proof?pupils=7" && document.activeElement.value === "7"`)
	inFile := b.eval(sheets)
	b.back()
	Equal(t, b.count(".dealt")+" for "+b.eval(`document.querySelector("[name=pupils]").value`), "24 for 24")
	b.Wire.Cut.Store(false)
	b.arrive("/en/class-proof?pupils=7")
	Equal(t, inFile == b.eval(sheets), true)
}
