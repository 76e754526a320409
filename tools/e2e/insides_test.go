package e2e

import (
	"image/color"
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/puzzle"
)

// These hold what Picnic assumes of Fyne beyond its documentation. docs/architecture.md lists that.

func TestFyneAsksAGroupForItsSizeBeforeEachFrame(t *testing.T) { turnsGreen(t, "layout") }

func TestRefreshingALooseRectangleMakesFyneDraw(t *testing.T) { turnsGreen(t, "repaint") }

func turnsGreen(t *testing.T, change string) {
	bothDrivers(t, func(d *desk) {
		cmd := d.program(d.build("picnic/tools/e2e/insides", d.tags), d.t.TempDir(), change)
		input, err := cmd.StdinPipe()
		d.must(err)
		d.background(cmd)
		d.until("the window is blue", func() bool { return d.shows(color.NRGBA{B: 0xff}) })
		time.Sleep(time.Second) // for the frames that opening it causes
		_, err = io.WriteString(input, "go\n")
		d.must(err)
		d.until("the window is green", func() bool { return d.shows(color.NRGBA{G: 0xff}) })
	})
}

// shows reports whether the screen has much of a colour.
func (d *desk) shows(c color.NRGBA) bool {
	pixels, err := os.ReadFile(d.pixels)
	d.must(err)
	count := 0
	for pixel := range slices.Chunk(pixels[len(pixels)-4*screenWidth*screenHeight:], 4) {
		if [3]byte(pixel) == [3]byte{c.B, c.G, c.R} {
			count++
		}
	}
	return count > 1000
}

func TestAGlideIsOneEventValueAndEndsNoLaterDrag(t *testing.T) {
	d := newDesk(t, true)
	p := d.start(t.TempDir())
	p.tap("Coral reef", "Play")
	p.endDoubleTap()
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
