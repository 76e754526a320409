// Package board is what the games' boards share. A board holds no rules: it draws
// the state that it is shown and reports what the player tries, and its motion
// catches up with the state.
package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// Nowhere stands for no card, piece, place or tile.
const Nowhere = -1

// Base is embedded in each board: input, and pictures drawn off the UI thread.
type Base struct {
	widget.BaseWidget
	look.Gesture
	look.Keys
	// Preview makes the board ignore touch and keys.
	Preview bool
	// OnEdit reports a tap on a card, a piece or a tile of a preview. It may be nil.
	OnEdit func(id int)

	Painter *paint.Painter
	Drawing work.Job
	Cursor  int // what the keyboard is on
	Sparks  look.Sparks

	self       look.Composite
	onTouched  func()
	cursorRing Ring
	hints      [3]Ring
}

// Init makes a board, self, ready for use.
func (b *Base) Init(self look.Composite, painter *paint.Painter) {
	b.self = self
	b.ExtendBaseWidget(self)
	b.Gesture.Bind(self)
	b.Keys.Bind(self)
	b.Painter, b.cursorRing = painter, NewRing()
	for i := range b.hints {
		b.hints[i] = NewRing()
	}
}

// Edit reports a tap on a preview.
func (b *Base) Edit(id int) {
	if b.OnEdit != nil && id != Nowhere {
		b.OnEdit(id)
	}
}

// Touched is called before a board answers a press.
func (b *Base) Touched() {
	if b.onTouched != nil {
		b.onTouched()
	}
}

// WhenTouched sets what to do before the board answers any press or key.
func (b *Base) WhenTouched(do func()) { b.onTouched = do }

// CreateRenderer implements fyne.Widget.
func (b *Base) CreateRenderer() fyne.WidgetRenderer { return look.Render(b.self) }

// MinSize implements fyne.Widget: a board fits whatever room it has.
func (b *Base) MinSize() fyne.Size { return fyne.Size{} }

// Disabled keeps the focus off a preview.
func (b *Base) Disabled() bool { return b.Preview }

// Enable implements fyne.Disableable.
func (b *Base) Enable() { b.Preview = false }

// Disable implements fyne.Disableable.
func (b *Base) Disable() { b.Preview = true }

// HandleKey answers a key: an arrow moves the cursor among targets, and Space or
// Enter chooses the one it is on. An arrow past the edge leaves the board.
func (b *Base) HandleKey(key fyne.KeyName, targetsNow func() []Target, choose func(id int)) bool {
	b.Touched()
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
		b.Cursor = targets[next].ID
		b.Refresh()
	}
	return next >= 0
}

// Target is something on a board that can be tapped now.
type Target struct {
	ID int
	look.Box
}

// TargetAt returns the first of some targets that is within reach of a point, or Nowhere.
func TargetAt(targets []Target, at fyne.Position, reach float32) int {
	for _, target := range targets {
		if target.Grown(reach).Holds(at) {
			return target.ID
		}
	}
	return Nowhere
}

// settleCursor returns the target under the cursor. If that has gone, it moves the
// cursor to the closest one.
func (b *Base) settleCursor(targets []Target) (best Target) {
	least := float32(-1)
	was := look.Box{Position: b.cursorRing.Ring.Position(), Size: b.cursorRing.Ring.Size()}.Centre()
	for _, target := range targets {
		if target.ID == b.Cursor {
			return target
		}
		offset := target.Centre().Subtract(was)
		distance := offset.X*offset.X + offset.Y*offset.Y
		if least < 0 || distance < least {
			best, least = target, distance
		}
	}
	b.Cursor = best.ID
	return best
}

// ShowCursor rings the target that the keyboard is on, while the board has the focus.
func (b *Base) ShowCursor(targets func() []Target, radius float32) {
	var all []Target
	if b.Focused {
		all = targets()
	}
	if len(all) == 0 {
		b.cursorRing.Hide()
		return
	}
	b.cursorRing.Show(b.settleCursor(all).Grown(-2), radius, look.Ink, look.Ground)
}

// ShowHints rings up to three boxes in gold.
func (b *Base) ShowHints(boxes []look.Box, radius float32) {
	for i, hint := range b.hints {
		if i < len(boxes) {
			hint.Show(boxes[i].Grown(-3), radius, look.Gold, look.Ink)
		} else {
			hint.Hide()
		}
	}
}

// Overlays are the rings and the sparks, which lie over everything else.
func (b *Base) Overlays() (parts []fyne.CanvasObject) {
	for _, hint := range b.hints {
		parts = append(parts, hint.Edge, hint.Ring)
	}
	return append(parts, b.cursorRing.Edge, b.cursorRing.Ring, b.Sparks.Layer())
}

// Points returns the box that a rectangle of pixels takes.
func Points(pixels image.Rectangle) look.Box {
	scale := look.Scale()
	return look.Box{
		Position: fyne.NewPos(float32(pixels.Min.X)/scale, float32(pixels.Min.Y)/scale),
		Size:     fyne.NewSize(float32(pixels.Dx())/scale, float32(pixels.Dy())/scale),
	}
}

// Fit returns the largest size of a picture's shape within some room.
func Fit(picture image.Point, room fyne.Size) fyne.Size {
	aspect := float32(picture.X) / float32(picture.Y)
	return fyne.NewSize(min(room.Width, room.Height*aspect), min(room.Height, room.Width/aspect))
}
