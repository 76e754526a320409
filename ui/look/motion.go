package look

import (
	"time"

	"fyne.io/fyne/v2"
)

// Motion is one animation at a time. Its zero value is ready.
type Motion struct{ running *fyne.Animation }

// Start replaces the animation. It calls step with 0, then each frame with the
// share of the time gone, and last with 1; with less motion, only with 1.
func (m *Motion) Start(duration time.Duration, step func(t float32)) {
	m.Stop()
	if LessMotion() || duration < time.Millisecond {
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
