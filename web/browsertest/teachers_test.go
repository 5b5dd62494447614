package browsertest

import (
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserCopiesTheClassroomsAddress(t *testing.T) {
	const address = "http://192.0.2.7:8080" // only ever printed
	b := newBrowserAt(NewSiteWith(t, File(t, 4), web.Options{Classroom: address}))
	b.open("/en/lookup?pos=11")
	b.eval(`(Object.defineProperty(navigator, "clipboard", {}),
		addEventListener("copy", () => window.copied = document.activeElement.value))`)
	b.tap("[data-copy]")
	b.waitFor(`document.querySelector("[data-copy]").textContent === "Copied"`)
	Equal(t, b.eval("window.copied"), address+"/en/lookup?pos=11")
}
