package board

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
)

const (
	slideTime  = 180 * time.Millisecond
	wiggleTime = 450 * time.Millisecond
	// dealTime is how long laying a game out takes. The board answers touch meanwhile.
	dealTime = 520 * time.Millisecond
)

// wiggle shakes a sprite about the box that it lies in, and then calls done.
func wiggle(motion *look.Motion, sprite fyne.CanvasObject, done func()) {
	home, reach := sprite.Position(), min(10, sprite.Size().Width/9)
	motion.Start(wiggleTime, func(t float32) {
		sprite.Move(home.AddXY(reach*look.Wiggle(t), 0))
		if t == 1 {
			done()
		}
	})
}

// staggered starts count things one after another. It returns how far the ith has come at time t.
func staggered(t float32, i, count int) float32 {
	const each = 0.45
	start := (1 - each) * float32(i) / float32(max(1, count-1))
	return look.EaseOut(max(0, min(1, (t-start)/each)))
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
