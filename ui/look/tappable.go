package look

import (
	"fyne.io/fyne/v2"

	"picnic/ui/paint"
)

// Tappable makes a button of anything, such as a thumbnail.
type Tappable struct {
	control
	// Selected rings the content and ticks it.
	Selected bool
	OnTapped func()

	name    string
	content fyne.CanvasObject
	tick    fyne.CanvasObject
}

// NewTappable returns content that can be tapped or given the focus.
func NewTappable(name string, content fyne.CanvasObject, tapped func()) *Tappable {
	t := &Tappable{name: name, content: content, OnTapped: tapped}
	t.bind(t, func() { t.OnTapped() })
	return t
}

// Name implements Nameable.
func (t *Tappable) Name() string { return t.name }

// CreateRenderer implements fyne.Widget.
func (t *Tappable) CreateRenderer() fyne.WidgetRenderer { return Render(t) }

// Parts implements Composite.
func (t *Tappable) Parts() []fyne.CanvasObject {
	if t.Selected && t.tick != nil {
		return []fyne.CanvasObject{t.content, t.ring, t.tick}
	}
	return []fyne.CanvasObject{t.content, t.ring}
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
	if t.Selected {
		if t.tick == nil {
			t.tick = Stack(Plate(Teal, 11), NewIcon(paint.IconCheck, 16, OnAccent))
		}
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
