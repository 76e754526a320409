// Package probe lets a test ask a running Fyne program what is on its screen and
// what drawing has cost. Only a build with the probe tag has it.
package probe

import (
	"bufio"
	"encoding/json"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/look"
	"picnic/ui/outline"
)

// The questions, one a line on standard input. Each is answered in JSON.
const (
	// Screen asks for an outline.Screen.
	Screen = "screen"
	// Frames asks for a Meter, and starts the next one.
	Frames = "frames"
	// Holds is Frames, but the next Meter has LongestHold too, at some cost in CPU.
	Holds = "holds"
	// Heap asks for the bytes in use after a collection.
	Heap = "heap"
)

// Meter is what happened between two questions.
type Meter struct {
	Elapsed time.Duration
	Frames  int
	// LongestHold is the longest that the UI thread was busy, drawing included,
	// and LongestWork the longest without that.
	LongestHold, LongestWork time.Duration
}

// Serve answers questions until standard input ends.
func Serve() {
	var m meter
	out := json.NewEncoder(os.Stdout)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var err error
		switch question := lines.Text(); question {
		case Frames, Holds:
			err = out.Encode(m.lap(question == Holds))
		case Heap:
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			err = out.Encode(stats.HeapAlloc)
		default:
			var screen outline.Screen
			fyne.DoAndWait(func() { screen = outline.Take() })
			err = out.Encode(screen)
		}
		if err != nil {
			return
		}
	}
}

// meter counts frames. It lies unseen in the window, where Fyne asks for its
// least size once at the start of each. Its fields belong to the UI thread.
type meter struct {
	canvas.Rectangle
	now          Meter
	since, frame time.Time
	watching     chan struct{}
}

func (m *meter) MinSize() fyne.Size {
	m.now.Frames++
	m.frame = time.Now()
	return fyne.Size{}
}

func (m *meter) lap(watch bool) (lap Meter) {
	fyne.DoAndWait(func() {
		if window := look.Canvas(); m.since.IsZero() {
			content := window.Content()
			content.Move(fyne.Position{})
			window.SetContent(look.Custom(content.Resize, m, content))
		}
		if m.watching != nil {
			close(m.watching)
		}
		lap, m.now, m.watching = m.now, Meter{}, nil
		lap.Elapsed, m.since = time.Since(m.since), time.Now()
		if watch {
			m.watching = make(chan struct{})
			go m.watch(m.watching)
		}
	})
	return lap
}

// watch keeps asking for the UI thread, and notes how long it has to wait.
func (m *meter) watch(done <-chan struct{}) {
	for {
		asked := time.Now()
		fyne.DoAndWait(func() {
			hold := time.Since(asked)
			work := hold
			if m.frame.After(asked) {
				work = m.frame.Sub(asked)
			} else if time.Since(m.frame) < hold+time.Millisecond { // it was asked as a frame began
				work = 0
			}
			m.now.LongestHold, m.now.LongestWork = max(m.now.LongestHold, hold), max(m.now.LongestWork, work)
		})
		select {
		case <-done:
			return
		case <-time.After(500 * time.Microsecond):
		}
	}
}
