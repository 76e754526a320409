package shell

import (
	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Bar returns a screen's top bar: a way back, its title, and any tools.
func (s *Shell) Bar(title string, tools ...fyne.CanvasObject) fyne.CanvasObject {
	return look.Pad(4, 4, look.Row(append([]fyne.CanvasObject{s.BackButton(), look.Title(title).Cut(1)}, tools...)...))
}

// BackButton returns the button that a top bar begins with.
func (s *Shell) BackButton() *look.Button {
	return look.NewButton(i18n.T("Back"), paint.IconBack, s.Back).As(look.Bare)
}

// Page returns a screen of items that scroll under a bar, in a column that is
// easy to read on a wide window.
func (s *Shell) Page(title string, items ...fyne.CanvasObject) *Screen {
	column := look.Narrow(680, look.Pad(12, look.Gap, look.Column(12, items...)))
	return &Screen{Content: look.Frame(s.Bar(title), look.NewScroll(column), nil)}
}

// NewComplaint returns a hidden text, to say what is wrong with the field above it.
func NewComplaint() *look.Text {
	complaint := look.Label("").In(look.Tomato)
	complaint.Hide()
	return complaint
}

// Complain shows an error in a complaint, or with nil hides it.
func Complain(complaint *look.Text, err error) {
	if err != nil {
		complaint.SetText(i18n.Explain(err))
	}
	look.SetVisible(complaint, err != nil)
}
