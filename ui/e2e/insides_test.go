package e2e

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"picnic/model/puzzle"
)

// These hold what Picnic assumes of Fyne beyond its documentation. docs/architecture.md lists that.

func TestFyneAsksAGroupForItsSizeBeforeEachFrame(t *testing.T) {
	bothDrivers(t, func(d *desk) {
		p := d.start(d.t.TempDir())
		before := p.find("All").Box.Y
		p.tap("Search") // which only shows a field, within a frame whose size stays
		p.until("the shelf has made room", func() bool { return p.find("All").Box.Y > before+40 })
	})
}

func TestRefreshingALooseRectangleMakesFyneDraw(t *testing.T) {
	bothDrivers(t, func(d *desk) {
		p := d.start(d.t.TempDir())
		p.tap("Settings")
		at := p.find("Light").Box.Centre()
		p.xdo(p.to(at)...)
		before := d.screenPixels()
		p.hold(at) // which only moves and colours the key
		p.until("the key is seen to sink", func() bool { return !bytes.Equal(d.screenPixels(), before) })
		p.xdo("mouseup", "1")
	})
}

func (d *desk) screenPixels() []byte {
	pixels, err := os.ReadFile(d.pixels)
	d.must(err)
	return pixels
}

func TestAGlideIsOneEventValueAndEndsNoLaterDrag(t *testing.T) {
	d := newDesk(t, true)
	p := d.start(t.TempDir())
	p.tap("Coral reef", "Play")
	var at [16]fyne.Position
	for place := range at {
		at[place] = p.target(place)
	}
	// The second drag begins while the first one's glide goes on, and outlasts it.
	d.xdoAll(p.to(at[0]), []string{"mousedown", "1"}, p.to(at[1]), p.to(at[15]), []string{"mouseup", "1"},
		p.to(at[5]), []string{"mousedown", "1"}, p.to(at[6]), []string{"sleep", "1.5"}, p.to(at[10]), []string{"mouseup", "1"})
	want := []puzzle.Move{{A: 0, B: 15}, {A: 5, B: 10}}
	p.until("both moves are saved as made", func() bool { return slices.Equal(p.saved("Coral reef").Record.(*puzzle.Record).Moves, want) })
}

// xdoAll runs several of xdotool's commands with no pause between.
func (d *desk) xdoAll(commands ...[]string) { d.run("xdotool", slices.Concat(commands...)...) }
