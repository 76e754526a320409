package e2e

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"picnic/tools/probe"
)

// picnic is the program, running in a window.
type picnic struct {
	*user
	desk    *desk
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
	p := d.launch(home, d.program(d.binary, home, files...))
	p.resize(360, 640)
	return p
}

// launch runs a command, and waits for a new window.
func (d *desk) launch(home string, cmd *exec.Cmd) *picnic {
	d.t.Helper()
	earlier := d.activeWindow()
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
	p.user = &user{checks: d.checks, hands: p}
	p.stop = d.background(cmd)
	p.pid = cmd.Process.Pid
	d.until("the window opens", func() bool {
		p.window = d.activeWindow()
		return p.window != "" && p.window != earlier
	})
	return p
}

func (p *picnic) query(question string, answer any) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.ask, question)
	p.must(err)
	p.must(json.UnmarshalDecode(p.answers, answer))
}

func (p *picnic) xdo(args ...string) { p.t.Helper(); p.desk.run("xdotool", args...) }

func (p *picnic) resize(width, height float32) {
	p.until("the window has its size", func() bool {
		screen := p.screen()
		size := screen.Size
		p.scale = screen.Scale
		p.xdo("windowmove", p.window, "0", "0", "windowsize", p.window, fmt.Sprint(int(width*p.scale)), fmt.Sprint(int(height*p.scale)), "sleep", "0.1")
		return max(size.Width-width, width-size.Width, size.Height-height, height-size.Height) < 2
	})
}

// to returns the xdotool command that moves the mouse.
func (p *picnic) to(at fyne.Position) []string {
	if p.desk.mobile {
		at.Y += 8 // that driver takes a touch to be above the fingertip
	}
	return []string{"mousemove", "--window", p.window, fmt.Sprint(int(at.X * p.scale)), fmt.Sprint(int(at.Y * p.scale)), "sleep", "0.04"}
}

func (p *picnic) hold(points ...fyne.Position) {
	args := append(p.to(points[0]), "mousedown", "1", "sleep", "0.04")
	for _, at := range points[1:] {
		args = append(args, p.to(at)...)
	}
	p.xdo(args...)
}

func (p *picnic) letGo() { p.xdo("mouseup", "1") }

// libraryFolder returns a copy under Wine. Linux does not see Wine's locks, and would
// clear away the program's temporary files as abandoned.
func (p *picnic) libraryFolder() string {
	folder := filepath.Join(p.home, "library")
	if p.desk.prefix == "" {
		return folder
	}
	var copied string
	p.until("no file goes while it is copied", func() bool {
		copied = p.t.TempDir()
		return os.CopyFS(copied, os.DirFS(folder)) == nil
	})
	return copied
}

func (p *picnic) scroll(from fyne.Position, by float32) {
	if p.desk.mobile {
		p.drag(from, from.SubtractXY(0, by/4), from.SubtractXY(0, by), from.SubtractXY(0, by+1))
		return
	}
	button := "5"
	if by < 0 {
		button, by = "4", -by
	}
	p.xdo(append(p.to(from), "click", "--repeat", fmt.Sprint(1+int(by/25)), "--delay", "10", button)...)
}

// quit closes the window as its own button does.
func (p *picnic) quit() {
	p.xdo("windowactivate", "--sync", p.window, "key", "alt+F4")
	p.until("the window has closed", func() bool { return p.desk.command("xdotool", "getwindowgeometry", p.window).Run() != nil })
	p.stop()
}

// activeWindow returns its id, or "" if there is none.
func (d *desk) activeWindow() string {
	id, err := d.command("xdotool", "getactivewindow").Output()
	if window := strings.TrimSpace(string(id)); err == nil && d.command("xdotool", "getwindowgeometry", window).Run() == nil {
		return window
	}
	return ""
}
