package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"picnic/ui/paint"
)

// control is what every tappable widget shares: touch, keys and the focus ring.
type control struct {
	base
	Gesture
	Keys
	name              string
	pressed, disabled bool
	ring              *canvas.Rectangle
}

// bind lays the ring over the parts.
func (c *control) bind(self Composite, tap func(), parts ...fyne.CanvasObject) {
	c.ring = Ring()
	c.extend(self, fyne.Size{}, append(parts, c.ring)...)
	c.Gesture.Bind(self)
	c.Keys.Bind(self)
	press := func(down bool) {
		c.pressed = down && !c.Disabled()
		self.Refresh()
	}
	c.Scrolls = func(fyne.Delta) bool { return true }
	c.OnPress = func(fyne.Position) { press(true) }
	c.OnCancel = func() { press(false) }
	c.OnRelease = func(at fyne.Position) {
		press(false)
		if Within(at, c.Size(), Slop) && !c.Disabled() {
			tap()
		}
	}
	c.OnKey = func(key fyne.KeyName) bool {
		if IsConfirm(key) && !c.Disabled() {
			tap()
		}
		return IsConfirm(key)
	}
}

// Cursor implements desktop.Cursorable.
func (c *control) Cursor() desktop.Cursor { return desktop.PointerCursor }

// SetEnabled switches the control on or off.
func (c *control) SetEnabled(on bool) {
	if c.disabled == on {
		c.disabled = !on
		c.Refresh()
	}
}

func (c *control) Enable()        { c.SetEnabled(true) }
func (c *control) Disable()       { c.SetEnabled(false) }
func (c *control) Disabled() bool { return c.disabled }
func (c *control) Name() string   { return c.name }

// Nameable is a control that can say what it is for.
type Nameable interface {
	fyne.CanvasObject
	Name() string
}

// Tappable makes a button of anything, such as a thumbnail.
type Tappable struct {
	control
	// Selected rings the content and ticks it.
	Selected bool
	OnTapped func()

	content fyne.CanvasObject
	tick    fyne.CanvasObject
}

// NewTappable returns content that can be tapped or given the focus.
func NewTappable(name string, content fyne.CanvasObject, tapped func()) *Tappable {
	t := &Tappable{content: content, OnTapped: tapped}
	t.name = name
	t.bind(t, func() { t.OnTapped() }, content)
	return t
}

// MinSize implements fyne.Widget.
func (t *Tappable) MinSize() fyne.Size { return t.content.MinSize() }

// HeightFor implements Fitter.
func (t *Tappable) HeightFor(width float32) float32 { return HeightFor(t.content, width) }

// Arrange implements Composite.
func (t *Tappable) Arrange(size fyne.Size) {
	var sunk float32
	if t.pressed {
		sunk = 2
	}
	Place(t.content, 0, sunk, size.Width, size.Height)
	tone := Teal
	if t.Focused {
		tone = Ink
	}
	ShowRing(t.ring, Box{Size: size}.Grown(-1), Radius-2, tone, t.Focused || t.Selected)
	if t.Selected && t.tick == nil {
		t.tick = Stack(Plate(Teal, 11), NewIcon(paint.IconCheck, 16, OnAccent))
		t.parts = append(t.parts, t.tick)
	}
	if t.tick != nil {
		SetVisible(t.tick, t.Selected)
		Place(t.tick, size.Width-22, 0, 22, 22)
	}
}

// SetSelected rings the content and ticks it, or takes that away.
func (t *Tappable) SetSelected(selected bool) {
	if selected != t.Selected {
		t.Selected = selected
		t.Refresh()
	}
}
