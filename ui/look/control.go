package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// control is what every tappable widget shares: touch, keys and the focus ring.
type control struct {
	widget.DisableableWidget
	Gesture
	Keys
	pressed bool
	ring    *canvas.Rectangle
}

func (c *control) bind(self fyne.Widget, tap func()) {
	c.ExtendBaseWidget(self)
	c.Gesture.Bind(self)
	c.Keys.Bind(self)
	c.ring = Ring()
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
	if on {
		c.Enable()
	} else {
		c.Disable()
	}
}

// Nameable is a control that can say what it is for.
type Nameable interface {
	fyne.CanvasObject
	Name() string
}
