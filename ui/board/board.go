// Package board has one widget for each game. A board holds no rules: it draws
// the state that it is shown and reports what the player tries, and its motion
// catches up with the state. With no callback set it is a preview.
package board

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// base is what all boards share: input, and pictures drawn off the UI thread.
type base struct {
	widget.BaseWidget
	look.Gesture
	look.Keys
	// Preview makes the board ignore touch and keys.
	Preview bool
	// OnEdit reports a tap on a card, a piece or a tile of a preview. It may be nil.
	OnEdit func(id int)

	onTouched func()
	painter   *paint.Painter
	drawing   work.Job
	cursor    int // what the keyboard is on
	ring      outlinedRing
	hints     [3]outlinedRing
	sparks    look.Sparks
}

// outlinedRing is a ring with an edge in a second tone, so that it shows on any picture.
type outlinedRing struct{ edge, ring *canvas.Rectangle }

func newOutlinedRing() outlinedRing {
	m := outlinedRing{look.Ring(), look.Ring()}
	m.edge.StrokeWidth, m.ring.StrokeWidth = 8, 4
	return m
}

func (m outlinedRing) show(box look.Box, radius float32, tone, edge look.Tone) {
	look.ShowRing(m.edge, box.Grown(-2), radius-2, edge, true)
	look.ShowRing(m.ring, box, radius, tone, true)
}

func (m outlinedRing) hide() {
	look.SetVisible(m.edge, false)
	look.SetVisible(m.ring, false)
}

func (t *base) bind(self fyne.Widget, painter *paint.Painter) {
	t.ExtendBaseWidget(self)
	t.Gesture.Bind(self)
	t.Keys.Bind(self)
	t.painter, t.ring = painter, newOutlinedRing()
	for i := range t.hints {
		t.hints[i] = newOutlinedRing()
	}
}

func (t *base) edit(id int) {
	if t.OnEdit != nil && id != nowhere {
		t.OnEdit(id)
	}
}

func (t *base) touched() {
	if t.onTouched != nil {
		t.onTouched()
	}
}

// WhenTouched sets what to do before the board answers any press or key.
func (t *base) WhenTouched(do func()) { t.onTouched = do }

// MinSize implements fyne.Widget: a board fits whatever room it has.
func (t *base) MinSize() fyne.Size { return fyne.Size{} }

// Disabled keeps the focus off a preview.
func (t *base) Disabled() bool { return t.Preview }

// Enable implements fyne.Disableable.
func (t *base) Enable() { t.Preview = false }

// Disable implements fyne.Disableable.
func (t *base) Disable() { t.Preview = true }

// handleKey answers a key: an arrow moves the cursor among targets, and Space or
// Enter chooses the one it is on. An arrow past the edge leaves the board.
func (t *base) handleKey(key fyne.KeyName, targetsNow func() []Target, choose func(id int)) bool {
	t.touched()
	targets := targetsNow()
	if len(targets) == 0 {
		return false
	}
	at := t.nearest(targets)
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
		t.cursor = targets[next].ID
		t.Refresh()
	}
	return next >= 0
}

// Target is something on a board that can be tapped now.
type Target struct {
	ID int
	look.Box
}

// nearest returns the target under the cursor. If that has gone, it moves the
// cursor to the closest one.
func (t *base) nearest(targets []Target) (best Target) {
	least := float32(-1)
	was := look.Box{Position: t.ring.ring.Position(), Size: t.ring.ring.Size()}.Centre()
	for _, target := range targets {
		if target.ID == t.cursor {
			return target
		}
		offset := target.Centre().Subtract(was)
		if far := offset.X*offset.X + offset.Y*offset.Y; least < 0 || far < least {
			best, least = target, far
		}
	}
	t.cursor = best.ID
	return best
}

func (t *base) showCursor(targets func() []Target, radius float32) {
	var all []Target
	if t.Focused {
		all = targets()
	}
	if len(all) == 0 {
		t.ring.hide()
		return
	}
	t.ring.show(t.nearest(all).Grown(-2), radius, look.Ink, look.Ground)
}

// showHints rings up to three boxes in gold.
func (t *base) showHints(boxes []look.Box, radius float32) {
	for i, hint := range t.hints {
		if i < len(boxes) {
			hint.show(boxes[i].Grown(-3), radius, look.Gold, look.Ink)
		} else {
			hint.hide()
		}
	}
}

// overlays are the rings and the sparks, which lie over everything else.
func (t *base) overlays() (parts []fyne.CanvasObject) {
	for _, hint := range t.hints {
		parts = append(parts, hint.edge, hint.ring)
	}
	return append(parts, t.ring.edge, t.ring.ring, t.sparks.Layer())
}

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

const (
	wiggleTime = 450 * time.Millisecond
	// dealTime is how long laying a game out takes. The board answers touch meanwhile.
	dealTime = 520 * time.Millisecond
)

// staggered returns how far the ith of count things has come at a share of their time together.
func staggered(t float32, i, count int) float32 {
	const each = 0.45
	start := (1 - each) * float32(i) / float32(max(1, count-1))
	return look.EaseOut(max(0, min(1, (t-start)/each)))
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
