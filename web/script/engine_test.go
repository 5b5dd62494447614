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

// bundle is all that needs no DOM, with each module under its name: js.deck is game/deck.js, and
// engine.table is engine/table.js.
var bundle = sync.OnceValue(func() *goja.Program {
	var entry strings.Builder
	entry.WriteString("globalThis.js = {}; globalThis.engine = {};")
	for folder, global := range map[string]string{"game": "js", "engine": "engine"} {
		for _, path := range Must(filepath.Glob(folder + "/*.js")) {
			name := strings.TrimSuffix(filepath.Base(path), ".js")
			const line = `import * as %[1]s_%[2]s from "./%[1]s/%[2]s.js"; %[3]s.%[2]s = %[1]s_%[2]s;`
			fmt.Fprintf(&entry, line, folder, name, global)
		}
	}
	entry.WriteString(`import { checkerOf } from "./testdata/coach_check.js"; globalThis.checkerOf = checkerOf;`)
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: entry.String(), ResolveDir: "."},
		Bundle: true, Format: api.FormatIIFE, Target: api.ES2020,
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

// An engine runs game/ and engine/ with no browser.
type engine struct {
	testing.TB
	vm *goja.Runtime
}

func newEngine(t testing.TB) engine {
	e := engine{t, goja.New()}
	e.addPluralRules()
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
