// Package probe lets a test ask a running Fyne program what is on its screen and
// what drawing has cost. Only a build with the probe tag has it.
package probe

import (
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"picnic/ui/look"
	"picnic/ui/outline"
)

// The questions. Each is answered in JSON.
const (
	// Screen asks for an outline.Screen.
	Screen = "screen"
	// Frames asks for a Meter, and starts the next one.
	Frames = "frames"
	// Heap asks for the bytes in use after a collection.
	Heap = "heap"
)

// Encoding is how the answers are written.
var Encoding = jsonv1.FormatDurationAsNano(true)

// Meter is what happened between two questions.
type Meter struct {
	Elapsed time.Duration
	Frames  int
	// LongestGap is the longest time between two turns of Fyne's loop, which
	// should come 60 a second, and LongestWork the most CPU time that the UI
	// thread used in one. Software drawing runs on other threads, but is waited for.
	LongestGap, LongestWork time.Duration
}

// answer writes the answer to a question.
func (m *meter) answer(question string, out *jsontext.Encoder) error {
	switch question {
	case Frames:
		return json.MarshalEncode(out, m.lap())
	case Heap:
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return json.MarshalEncode(out, stats.HeapAlloc)
	}
	var screen outline.Screen
	fyne.DoAndWait(func() { screen = outline.Take() })
	return json.MarshalEncode(out, screen)
}

// meter counts frames. It lies unseen in the window, where Fyne asks for its
// least size once at the start of each. Its fields belong to the UI thread.
type meter struct {
	canvas.Rectangle
	now         Meter
	since, turn time.Time
	used        time.Duration
}

func (m *meter) MinSize() fyne.Size {
	m.now.Frames++
	return fyne.Size{}
}

func (m *meter) lap() (lap Meter) {
	fyne.DoAndWait(func() {
		if m.since.IsZero() {
			m.install()
		}
		lap, m.now = m.now, Meter{}
		lap.Elapsed, m.since = time.Since(m.since), time.Now()
	})
	return lap
}

func (m *meter) install() {
	content := look.Canvas().Content()
	content.Move(fyne.Position{})
	look.Canvas().SetContent(look.Custom(content.Resize, m, content))
	// An animation is called once a turn, and this one asks for no frame.
	turns := &fyne.Animation{Duration: time.Hour, Tick: func(float32) {
		used := threadTime()
		m.now.LongestGap, m.now.LongestWork = max(m.now.LongestGap, time.Since(m.turn)), max(m.now.LongestWork, used-m.used)
		m.turn, m.used = time.Now(), used
	}}
	m.turn, m.used = time.Now(), threadTime()
	turns.Start()
}
