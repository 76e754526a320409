package shell

import (
	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Bar returns a screen's top bar: a way back, its title, and any tools.
func (a *App) Bar(title string, tools ...fyne.CanvasObject) fyne.CanvasObject {
	back := look.NewButton(i18n.T("Back"), paint.IconBack, a.Back).As(look.Bare)
	return look.Pad(4, 4, look.Row(append([]fyne.CanvasObject{back, look.Title(title).Cut(1)}, tools...)...))
}

// Empty returns what a screen shows when it has nothing: a picture, and what to do next.
func (a *App) Empty(picture, advice string) fyne.CanvasObject {
	face := look.NewFace(a.Painter, game.Face{Emoji: picture}, 84)
	return look.Narrow(340, look.Pad(0, look.Margin, look.Column(12, face, look.Body(advice).Centred().In(look.SoftInk))))
}

// Page returns a screen of items that scroll under a bar, in a column that is
// easy to read on a wide window.
func (a *App) Page(title string, items ...fyne.CanvasObject) *Screen {
	column := look.Narrow(680, look.Pad(12, look.Gap, look.Column(12, items...)))
	return &Screen{Content: look.Frame(a.Bar(title), look.NewScroll(column), nil)}
}
