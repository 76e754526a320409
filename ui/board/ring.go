package board

import (
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/look"
)

// Ring is a ring with an edge in a second tone, so that it shows on any picture.
type Ring struct{ Edge, Ring *canvas.Rectangle }

// NewRing returns a hidden ring.
func NewRing() Ring {
	r := Ring{look.Ring(), look.Ring()}
	r.Edge.StrokeWidth, r.Ring.StrokeWidth = 8, 4
	return r
}

// Show lays the ring round a box.
func (r Ring) Show(box look.Box, radius float32, tone, edge look.Tone) {
	look.ShowRing(r.Edge, box.Grown(-2), radius-2, edge, true)
	look.ShowRing(r.Ring, box, radius, tone, true)
}

// Hide takes the ring away.
func (r Ring) Hide() {
	look.SetVisible(r.Edge, false)
	look.SetVisible(r.Ring, false)
}
