package look

import (
	"time"

	"fyne.io/fyne/v2"
)

// The second half of a double tap comes within this time and this distance of the first.
const (
	DoubleTapTime          = 500 * time.Millisecond
	DoubleTapReach float32 = 40
)

// isRestOfDoubleTap reports whether a press is the second half of a double tap whose first
// half has put another widget under the finger. It was meant for the first, so that one must not take it.
// A widget that stays, such as a board or a plus, takes every tap however quick.
func isRestOfDoubleTap(pressed fyne.CanvasObject, at fyne.Position) bool {
	first := windowRoot().latestPress
	if first == nil || first.owner == pressed || first.wandered {
		return false
	}
	pause := time.Since(first.ended)
	if pause < 0 || pause >= DoubleTapTime || distance(at, first.origin.Add(first.start)) > DoubleTapReach {
		return false
	}
	return !first.isStillBeside(at)
}

// isStillBeside reports whether the gesture's widget is where it was, and a point is outside it.
// So it is when two keys of a keypad are tapped one after the other.
func (g *Gesture) isStillBeside(point fyne.Position) (isBeside bool) {
	Walk(Front(), func(object fyne.CanvasObject, at fyne.Position) bool {
		if object == g.owner {
			isBeside = distance(at, g.origin) < Slop && !Within(point.Subtract(g.origin), g.owner.Size(), 0)
		}
		return !isBeside
	})
	return isBeside
}

// keepFocus gives a field back the focus that Fyne takes from it at any tap.
func keepFocus() {
	if field, ok := Canvas().Focused().(*Entry); ok {
		field.TakeFocus()
	}
}
