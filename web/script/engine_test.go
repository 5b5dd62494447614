package script_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"github.com/dop251/goja"
	"github.com/evanw/esbuild/pkg/api"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// bundle is all of game/, with each module under its name, as in js.opponent.choices.
var bundle = sync.OnceValue(func() *goja.Program {
	var entry strings.Builder
	for _, path := range Must(filepath.Glob("game/*.js")) {
		fmt.Fprintf(&entry, "export * as %s from %q;\n", strings.TrimSuffix(filepath.Base(path), ".js"), "./"+filepath.ToSlash(path))
	}
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: entry.String(), ResolveDir: "."},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "js", Target: api.ES2020,
	})
	if len(built.Errors) > 0 {
		panic(strings.Join(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}), ""))
	}
	return goja.MustCompile("game.js", string(built.OutputFiles[0].Contents), true)
})

func TestMain(m *testing.M) {
	debug.SetGCPercent(200) // goja allocates for nearly every step
	m.Run()
}

// An engine runs game/ with no browser.
type engine struct {
	testing.TB
	vm *goja.Runtime
}

func newEngine(t testing.TB) engine {
	e := engine{t, goja.New()}
	Must(e.vm.RunProgram(bundle()))
	return e
}

// run runs a script, and returns the value of its last statement.
func (e engine) run(format string, args ...any) goja.Value {
	e.Helper()
	value, err := e.vm.RunString(fmt.Sprintf(format, args...))
	Check(e, err)
	return value
}

// let sets a global to the value that a JSON text describes.
func (e engine) let(name, text string) {
	e.Helper()
	Check(e, e.vm.Set(name, text))
	e.run("%s = JSON.parse(%[1]s)", name)
}

// eval returns the value of an expression.
func eval[T any](e engine, format string, args ...any) (value T) {
	e.Helper()
	Check(e, json.Unmarshal([]byte(e.run("JSON.stringify(("+format+") ?? null)", args...).String()), &value))
	return value
}
