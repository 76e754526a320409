// Package uitest runs the whole app in Fyne's test driver, and uses it by name as
// a person would. The test's goroutine is the UI thread.
package uitest

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// app and driver wrap Fyne's test ones, which run fyne.Do on any goroutine and
// end every animation at once.
type app struct {
	fyne.App
	driver *driver
}

func (a app) Driver() fyne.Driver { return a.driver }

type driver struct {
	fyne.Driver
	phone  bool
	window watchedWindow
	layout layoutPass

	mu         sync.Mutex
	queue      []func()
	animations []animation
}

type animation struct {
	*fyne.Animation
	start time.Time
}

type deviceOfKind struct {
	fyne.Device
	phone bool
}

func (d deviceOfKind) IsMobile() bool { return d.phone }

func (d *driver) Device() fyne.Device { return deviceOfKind{d.Driver.Device(), d.phone} }

func (d *driver) newWindow(in fyne.App) {
	window := in.NewWindow("Picnic")
	d.window = watchedWindow{window, &watchedCanvas{Canvas: window.Canvas()}}
}

func (d *driver) AllWindows() []fyne.Window { return []fyne.Window{d.window} }

func (d *driver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return d.window.canvas }

func (d *driver) DoFromGoroutine(do func(), _ bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.queue = append(d.queue, do)
}

func (d *driver) StartAnimation(a *fyne.Animation) {
	if a.RepeatCount == 0 { // the others are a text cursor's blink
		d.animations = append(d.animations, animation{a, time.Now()})
	}
}

// runQueue runs what is waiting for the UI thread, and reports whether anything was.
func (d *driver) runQueue() bool {
	d.mu.Lock()
	queue := d.queue
	d.queue = nil
	d.mu.Unlock()
	for _, do := range queue {
		do()
	}
	return len(queue) > 0
}

func (d *driver) animate() {
	running := d.animations
	d.animations = nil
	for _, a := range running {
		share := min(1, float32(time.Since(a.start))/float32(a.Duration))
		a.Tick(share)
		if share < 1 {
			d.animations = append(d.animations, a)
		}
	}
}

// draw lays out frames for as long as one is asked for.
func (d *driver) draw() {
	const mostFrames = 20
	for frames := 0; d.window.canvas.dirty; frames++ {
		if frames == mostFrames {
			panic("a still screen keeps asking for frames")
		}
		d.window.canvas.dirty = false
		d.layout.run(d.window.canvas)
	}
}
