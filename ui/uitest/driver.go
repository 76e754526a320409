// Package uitest runs the whole app in Fyne's test driver, and uses it by name as
// a person would. The test's goroutine is the UI thread.
package uitest

import (
	"slices"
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
	phone bool

	mu         sync.Mutex
	queue      []func()
	animations []animation
}

type animation struct {
	*fyne.Animation
	start time.Time
}

type device struct {
	fyne.Device
	phone bool
}

func (d device) IsMobile() bool { return d.phone }

func (d *driver) Device() fyne.Device { return device{d.Driver.Device(), d.phone} }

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

// frame runs what is waiting for the UI thread, and reports whether anything was.
func (d *driver) frame() bool {
	d.mu.Lock()
	queue := d.queue
	d.queue = nil
	d.mu.Unlock()
	for _, do := range queue {
		do()
	}
	running := slices.Clone(d.animations)
	d.animations = nil
	for _, a := range running {
		share := min(1, float32(time.Since(a.start))/float32(a.Duration))
		if a.Tick(share); share < 1 {
			d.animations = append(d.animations, a)
		}
	}
	return len(queue) > 0
}
