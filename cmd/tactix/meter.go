package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/tactix-game/tactix/tablebase/generate"
)

// A meter shows the progress of long work: on a terminal as a bar with the time
// left, and elsewhere as at most a line for each quarter of a slow step.
type meter struct {
	out      io.Writer
	terminal bool
	bar      *progressbar.ProgressBar
	quarter  int       // of the step, when last shown
	shown    time.Time // the last line
}

func newMeter(out io.Writer) *meter {
	return &meter{out: out, terminal: isTerminal(out), shown: time.Now()}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (m *meter) show(p generate.Progress) {
	quarter := 4 * p.Done / p.Total
	switch {
	case p.Total == 1: // over before anyone could read it
	case p.Done == 0:
		m.begin(p)
	case m.terminal:
		_ = m.bar.Set(p.Done) // a bar that cannot be drawn is no reason to stop
	case quarter > m.quarter && time.Since(m.shown) > time.Second:
		fmt.Fprintf(m.out, "%s: %d%%\n", p.Step, 100*p.Done/p.Total)
		m.quarter, m.shown = quarter, time.Now()
	}
}

func (m *meter) begin(p generate.Progress) {
	m.clear()
	m.quarter = 0
	if m.terminal {
		m.bar = progressbar.NewOptions(p.Total,
			progressbar.OptionSetWriter(m.out), progressbar.OptionSetDescription(p.Step),
			progressbar.OptionSetWidth(24), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish())
	}
}

// clear takes the bar off the screen.
func (m *meter) clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
	}
}
