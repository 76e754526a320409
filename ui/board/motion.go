package board

import (
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
)

// How long motions take.
const (
	SlideTime  = 180 * time.Millisecond
	WiggleTime = 450 * time.Millisecond
	// DealTime is how long laying a game out takes. The board answers touch meanwhile.
	DealTime = 520 * time.Millisecond
)

// Wiggle shakes a sprite about the box that it lies in, and then calls done.
func Wiggle(motion *look.Motion, sprite fyne.CanvasObject, done func()) {
	home, reach := sprite.Position(), min(10, sprite.Size().Width/9)
	motion.Start(WiggleTime, func(t float32) {
		sprite.Move(home.AddXY(reach*look.Wiggle(t), 0))
		if t == 1 {
			done()
		}
	})
}

// OneIf returns the end, 0 or 1, at which a motion rests.
func OneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

// DealtTo returns where the ith of count things is at time t, as one after another leaves a deck for its place.
func DealtTo(place look.Box, deck fyne.Position, t float32, i, count int) fyne.Position {
	const each = 0.45
	start := (1 - each) * float32(i) / float32(max(1, count-1))
	return look.Box{Position: deck}.Toward(place, look.EaseOut(max(0, min(1, (t-start)/each)))).Position
}
