package play

import (
	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// hand is the lesson's pointing finger.
type hand struct {
	layer  *fyne.Container
	finger fyne.CanvasObject
	sparks look.Sparks
}

const handSize = 76

// fingertip is where the finger ends within the emoji.
var fingertip = fyne.NewPos(0.39*handSize, 0.06*handSize)

func newHand(painter *paint.Painter) *hand {
	h := &hand{finger: look.NewFace(painter, game.Face{Emoji: "👆"}, handSize)}
	h.layer = &fyne.Container{Objects: []fyne.CanvasObject{h.sparks.Layer(), h.finger}}
	h.finger.Hide()
	return h
}

// tip returns where the finger points. It comes in from the foot of the screen.
func (h *hand) tip() fyne.Position {
	if !h.finger.Visible() {
		return fyne.NewPos(h.layer.Size().Width*2/3, h.layer.Size().Height-handSize)
	}
	return h.finger.Position().Add(fingertip)
}

func (h *hand) pointAt(at fyne.Position) {
	look.Box{Position: at.Subtract(fingertip), Size: fyne.NewSquareSize(handSize)}.Put(h.finger)
	look.SetVisible(h.finger, true)
}

func (h *hand) press() { h.sparks.Flash(look.Box{Position: h.tip()}.Grown(16)) }
func (h *hand) hide()  { look.SetVisible(h.finger, false) }
