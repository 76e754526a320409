package look

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Work runs off the UI thread. It returns what to do with its result back on
// the UI thread, or nil for nothing.
type Work func(ctx context.Context) (apply func())

// Go does a piece of work that nothing can cancel.
func Go(work func() (apply func())) {
	go func() {
		if apply := work(); apply != nil {
			results.post(apply)
		}
	}()
}

// results are applied in batches. While frames are slow, Fyne takes about one
// call between two of them, so forty thumbnails would take forty frames.
var results inbox

type inbox struct {
	mu      sync.Mutex
	waiting []func()
}

func (in *inbox) post(apply func()) {
	in.mu.Lock()
	in.waiting = append(in.waiting, apply)
	in.mu.Unlock()
	fyne.Do(func() {
		in.mu.Lock()
		batch := in.waiting
		in.waiting = nil
		in.mu.Unlock()
		for _, apply := range batch {
			apply()
		}
	})
}

// Job does one piece of work at a time, of which only the newest matters. Its
// zero value is ready. Use it from the UI thread.
type Job struct {
	cancel context.CancelFunc // of the work under way
	next   Work
}

// Start cancels earlier work, drops its result, and does this instead.
func (j *Job) Start(work Work) {
	j.Cancel()
	j.Follow(work)
}

// Follow lets the work under way finish and show, and then does this, unless
// something newer comes first. It suits a preview that follows a slider.
func (j *Job) Follow(work Work) {
	if j.cancel != nil {
		j.next = work
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	Go(func() func() {
		apply := work(ctx)
		return func() {
			if apply != nil && ctx.Err() == nil {
				apply()
			}
			cancel()
			next := j.next
			j.cancel, j.next = nil, nil
			if next != nil {
				j.Follow(next)
			}
		}
	})
}

// Waiting reports whether newer work waits for that under way.
func (j *Job) Waiting() bool { return j.next != nil }

// Cancel stops the work and drops its result.
func (j *Job) Cancel() {
	if j.next = nil; j.cancel != nil {
		j.cancel()
	}
}

// Timer does something later on the UI thread. Its zero value is ready.
type Timer struct{ waiting *time.Timer }

// After replaces whatever the timer was going to do.
func (t *Timer) After(delay time.Duration, do func()) {
	t.Stop()
	var this *time.Timer
	this = time.AfterFunc(delay, func() {
		fyne.Do(func() {
			if t.waiting == this {
				t.waiting = nil
				do()
			}
		})
	})
	t.waiting = this
}

// Waiting reports whether the timer has something yet to do.
func (t *Timer) Waiting() bool { return t.waiting != nil }

// Stop cancels what the timer was going to do.
func (t *Timer) Stop() {
	if t.waiting != nil {
		t.waiting.Stop()
		t.waiting = nil
	}
}

// Motion is one animation at a time. Its zero value is ready.
type Motion struct{ running *fyne.Animation }

// Start replaces the animation. It calls step with 0, then each frame with the
// share of the time gone, and last with 1; with less motion, only with 1.
func (m *Motion) Start(duration time.Duration, step func(t float32)) {
	m.Stop()
	if Calm() || duration < time.Millisecond {
		step(1)
		return
	}
	this := &fyne.Animation{Duration: duration, Curve: fyne.AnimationLinear}
	this.Tick = func(t float32) {
		if m.running != this {
			return
		}
		if t >= 1 {
			m.running = nil
		}
		step(t)
		Repaint()
	}
	m.running = this
	step(0)
	this.Start()
}

// Stop leaves the animation where it is.
func (m *Motion) Stop() { m.running = nil }

// Finish jumps to the end of the animation.
func (m *Motion) Finish() {
	if m.running != nil {
		m.running.Tick(1)
	}
}

// EaseOut starts quickly and settles gently.
func EaseOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// Lerp returns the value a share t of the way from a to b.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }
