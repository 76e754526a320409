package e2e

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/outline"
	"picnic/ui/probe"
)

// picnic is the running program.
type picnic struct {
	*desk
	home    string
	window  string
	pid     int
	ask     io.Writer
	answers *jsontext.Decoder
	scale   float32
	stop    func()
}

// start runs Picnic for someone with a home folder, at a phone's size.
func (d *desk) start(home string, files ...string) *picnic {
	d.t.Helper()
	cmd := d.program(d.binary, home, files...)
	var log bytes.Buffer
	cmd.Stderr = &log
	d.t.Cleanup(func() {
		if d.t.Failed() {
			d.t.Log(log.String())
		}
	})
	ask, err := cmd.StdinPipe()
	d.must(err)
	answers, err := cmd.StdoutPipe()
	d.must(err)
	p := &picnic{desk: d, home: home, ask: ask, answers: jsontext.NewDecoder(answers, probe.Encoding)}
	p.stop = d.background(cmd)
	p.pid = cmd.Process.Pid
	d.until("the window opens", func() bool {
		id, err := d.command("xdotool", "getactivewindow").Output()
		p.window = strings.TrimSpace(string(id))
		return err == nil && d.command("xdotool", "getwindowgeometry", p.window).Run() == nil
	})
	p.resize(360, 640)
	return p
}

// query puts one of package probe's questions.
func (p *picnic) query(question string, answer any) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.ask, question)
	p.must(err)
	p.must(json.UnmarshalDecode(p.answers, answer))
}

func (p *picnic) screen() (screen outline.Screen) {
	p.t.Helper()
	p.query(probe.Screen, &screen)
	p.scale = screen.Scale
	return screen
}

// still returns the screen once nothing on it is moving.
func (p *picnic) still() (screen outline.Screen) {
	p.t.Helper()
	p.until("the screen is still", func() bool {
		before := p.screen()
		time.Sleep(80 * time.Millisecond)
		screen = p.screen()
		return reflect.DeepEqual(before.Controls, screen.Controls) && reflect.DeepEqual(before.Targets, screen.Targets)
	})
	return screen
}

func (p *picnic) xdo(args ...string) { p.t.Helper(); p.run("xdotool", args...) }

func (p *picnic) resize(width, height float32) {
	p.until("the window has its size", func() bool {
		size := p.screen().Size
		p.xdo("windowmove", p.window, "0", "0", "windowsize", p.window, fmt.Sprint(int(width*p.scale)), fmt.Sprint(int(height*p.scale)), "sleep", "0.1")
		return max(size.Width-width, width-size.Width, size.Height-height, height-size.Height) < 2
	})
}

// to returns the xdotool command that moves the mouse.
func (p *picnic) to(at fyne.Position) []string {
	if p.mobile {
		at.Y += 8 // that driver takes a touch to be above the fingertip
	}
	return []string{"mousemove", "--window", p.window, fmt.Sprint(int(at.X * p.scale)), fmt.Sprint(int(at.Y * p.scale)), "sleep", "0.04"}
}

// hold presses at the first point and moves through the others.
func (p *picnic) hold(points ...fyne.Position) {
	args := append(p.to(points[0]), "mousedown", "1", "sleep", "0.04")
	for _, at := range points[1:] {
		args = append(args, p.to(at)...)
	}
	p.xdo(args...)
}

func (p *picnic) drag(points ...fyne.Position) {
	p.hold(points...)
	p.xdo("mouseup", "1")
}

// find waits for a control, and scrolls until it is in view.
func (p *picnic) find(name string) (control outline.Control) {
	p.t.Helper()
	var screen outline.Screen
	defer func() {
		if p.t.Failed() {
			p.t.Logf("the screen is %+v", screen)
		}
	}()
	tries := 0
	p.until(name+" is in view", func() bool {
		var found bool
		screen = p.still()
		control, found = screen.Find(name)
		tries++
		if found && !control.InView() {
			p.scroll(control.Page, control.Box.Centre().Y-control.Page.Centre().Y)
		} else if !found && tries > 8 && screen.Says("Picnic") { // the shelf builds only what is in view
			all, _ := screen.Find("All")
			p.scroll(all.Page, all.Page.Height)
		}
		return found && control.InView()
	})
	return control
}

func (p *picnic) scroll(page look.Box, by float32) {
	by = max(-page.Height*0.6, min(page.Height*0.6, by))
	from := fyne.NewPos(page.X+30, page.Centre().Y+by/2)
	if p.mobile {
		p.drag(from, from.SubtractXY(0, by/4), from.SubtractXY(0, by), from.SubtractXY(0, by+1))
		return
	}
	button := "5"
	if by < 0 {
		button, by = "4", -by
	}
	p.xdo(append(p.to(from), "click", "--repeat", fmt.Sprint(1+int(by/25)), "--delay", "10", button)...)
}

func (p *picnic) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.drag(p.find(name).Box.Centre())
	}
}

// target waits until something on the board can be tapped, and returns its middle.
func (p *picnic) target(id int) (at fyne.Position) {
	p.t.Helper()
	p.until(fmt.Sprint(id, " can be tapped"), func() bool {
		box, ok := p.screen().Targets[id]
		at = box.Centre()
		return ok
	})
	return at
}

func (p *picnic) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until("the screen says "+text, func() bool { return p.screen().Says(text) })
	}
}

// library reads what the program has written.
func (p *picnic) library() *library.Library {
	lib, err := library.Open(filepath.Join(p.home, "library"))
	p.must(err)
	lib.Look()
	p.must(lib.Close())
	return lib
}

// saved waits for the game of a level to reach the disk.
func (p *picnic) saved(level string) (save model.Save) {
	p.t.Helper()
	p.until("the game is saved", func() bool {
		lib := p.library()
		if saves := lib.Saves(lib.CurrentPlayer().ID); len(saves) > 0 {
			save = saves[0]
		}
		return save.Level.Name == level
	})
	return save
}
