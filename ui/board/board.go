// Package board has one widget for each game. A board holds no rules: it draws
// the state that it is shown and reports what the player tries, and its motion
// catches up with the state. With no callback set it is a preview.
package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// nowhere stands for no card, piece, place or tile.
const nowhere = -1

// base is what all boards share: input, and pictures drawn off the UI thread.
type base struct {
	widget.BaseWidget
	look.Gesture
	look.Keys
	// Preview makes the board ignore touch and keys.
	Preview bool
	// OnEdit reports a tap on a card, a piece or a tile of a preview. It may be nil.
	OnEdit func(id int)

	onTouched  func()
	painter    *paint.Painter
	drawing    work.Job
	cursor     int // what the keyboard is on
	cursorRing outlinedRing
	hints      [3]outlinedRing
	sparks     look.Sparks
}

// outlinedRing is a ring with an edge in a second tone, so that it shows on any picture.
type outlinedRing struct{ edge, ring *canvas.Rectangle }

func newOutlinedRing() outlinedRing {
	r := outlinedRing{look.Ring(), look.Ring()}
	r.edge.StrokeWidth, r.ring.StrokeWidth = 8, 4
	return r
}

func (r outlinedRing) show(box look.Box, radius float32, tone, edge look.Tone) {
	look.ShowRing(r.edge, box.Grown(-2), radius-2, edge, true)
	look.ShowRing(r.ring, box, radius, tone, true)
}

func (r outlinedRing) hide() {
	look.SetVisible(r.edge, false)
	look.SetVisible(r.ring, false)
}

func (b *base) bind(self fyne.Widget, painter *paint.Painter) {
	b.ExtendBaseWidget(self)
	b.Gesture.Bind(self)
	b.Keys.Bind(self)
	b.painter, b.cursorRing = painter, newOutlinedRing()
	for i := range b.hints {
		b.hints[i] = newOutlinedRing()
	}
}

func (b *base) edit(id int) {
	if b.OnEdit != nil && id != nowhere {
		b.OnEdit(id)
	}
}

func (b *base) touched() {
	if b.onTouched != nil {
		b.onTouched()
	}
}

// WhenTouched sets what to do before the board answers any press or key.
func (b *base) WhenTouched(do func()) { b.onTouched = do }

// MinSize implements fyne.Widget: a board fits whatever room it has.
func (b *base) MinSize() fyne.Size { return fyne.Size{} }

// Disabled keeps the focus off a preview.
func (b *base) Disabled() bool { return b.Preview }

// Enable implements fyne.Disableable.
func (b *base) Enable() { b.Preview = false }

// Disable implements fyne.Disableable.
func (b *base) Disable() { b.Preview = true }

// handleKey answers a key: an arrow moves the cursor among targets, and Space or
// Enter chooses the one it is on. An arrow past the edge leaves the board.
func (b *base) handleKey(key fyne.KeyName, targetsNow func() []Target, choose func(id int)) bool {
	b.touched()
	targets := targetsNow()
	if len(targets) == 0 {
		return false
	}
	at := b.settleCursor(targets)
	if look.IsConfirm(key) {
		choose(at.ID)
		return true
	}
	direction, _ := look.Arrow(key)
	boxes := make([]look.Box, len(targets))
	for i, target := range targets {
		boxes[i] = target.Box
	}
	next := look.Neighbour(at.Box, boxes, direction)
	if next >= 0 {
		b.cursor = targets[next].ID
		b.Refresh()
	}
	return next >= 0
}

// Target is something on a board that can be tapped now.
type Target struct {
	ID int
	look.Box
}

// settleCursor returns the target under the cursor. If that has gone, it moves the
// cursor to the closest one.
func (b *base) settleCursor(targets []Target) (best Target) {
	least := float32(-1)
	was := look.Box{Position: b.cursorRing.ring.Position(), Size: b.cursorRing.ring.Size()}.Centre()
	for _, target := range targets {
		if target.ID == b.cursor {
			return target
		}
		offset := target.Centre().Subtract(was)
		distance := offset.X*offset.X + offset.Y*offset.Y
		if least < 0 || distance < least {
			best, least = target, distance
		}
	}
	b.cursor = best.ID
	return best
}

func (b *base) showCursor(targets func() []Target, radius float32) {
	var all []Target
	if b.Focused {
		all = targets()
	}
	if len(all) == 0 {
		b.cursorRing.hide()
		return
	}
	b.cursorRing.show(b.settleCursor(all).Grown(-2), radius, look.Ink, look.Ground)
}

// showHints rings up to three boxes in gold.
func (b *base) showHints(boxes []look.Box, radius float32) {
	for i, hint := range b.hints {
		if i < len(boxes) {
			hint.show(boxes[i].Grown(-3), radius, look.Gold, look.Ink)
		} else {
			hint.hide()
		}
	}
}

// overlays are the rings and the sparks, which lie over everything else.
func (b *base) overlays() (parts []fyne.CanvasObject) {
	for _, hint := range b.hints {
		parts = append(parts, hint.edge, hint.ring)
	}
	return append(parts, b.cursorRing.edge, b.cursorRing.ring, b.sparks.Layer())
}

// points returns the box that a rectangle of pixels takes.
func points(pixels image.Rectangle) look.Box {
	scale := look.Scale()
	return look.Box{
		Position: fyne.NewPos(float32(pixels.Min.X)/scale, float32(pixels.Min.Y)/scale),
		Size:     fyne.NewSize(float32(pixels.Dx())/scale, float32(pixels.Dy())/scale),
	}
}

// inPixels returns a distance in the screen's pixels.
func inPixels(distance float32) int { return look.Pixels(fyne.NewSquareSize(distance)).X }

func rectAt(corner, size image.Point) image.Rectangle { return image.Rectangle{Max: size}.Add(corner) }
