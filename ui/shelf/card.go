package shelf

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

const cardMargin = 6

// NewGallery returns a gallery for cards.
func NewGallery() *look.Gallery {
	return look.NewGallery(150, func(width float32) float32 { return width + look.Label("").LineHeight() + 34 })
}

// CardParts returns what an entry's card shows.
func (e Entry) CardParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	switch {
	case e.IsGift():
		return e.giftParts(app)
	case e.Collection != nil:
		return e.collectionParts(app)
	}
	game := games.Of(e.Level.Kind())
	detail = look.Note(game.Size(e.Level)).Cut(1)
	switch {
	case e.Draft != nil && !app.Settings().ChildLock:
		detail = look.Note(i18n.T("Unsaved edit")).Cut(1).In(look.Tomato)
	case e.isBegun && e.Stars == 0:
		detail = look.Note(i18n.T("Under way")).Cut(1).In(game.Tone)
	case e.Stars > 0:
		detail = look.Row(look.Fixed(fyne.NewSize(66, 22), look.Stars(e.Stars, 22)))
	}
	return games.Cover(app.Painter, e.Level, e.IsWrapped), look.NewIcon(game.Icon, 20, game.Tone), detail
}

func (e Entry) collectionParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	var covers []func(image.Point) *image.RGBA
	won := 0
	for _, level := range e.Inside {
		covers = append(covers, games.DrawCover(app.Painter, level.Level, level.IsWrapped))
		won += min(1, level.Stars)
	}
	words := i18n.Count(len(e.Inside), "%d level", "%d levels")
	if won > 0 {
		words = i18n.T("%d of %d won", won, len(e.Inside))
	}
	picture = look.Framed(func(size image.Point) *image.RGBA { return paint.Mosaic(size, covers) })
	return picture, look.NewIcon(paint.IconFolder, 20, look.Gold), look.Note(words).Cut(1)
}

// giftParts shows a parcel until all of it is unwrapped, and then a keepsake.
func (e Entry) giftParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	paper, left := e.Collection.Card.Paper(), len(e.Inside)-len(UnwrappedIDs(e))
	draw := func(size image.Point) *image.RGBA { return app.Painter.Parcel(paper, size) }
	words := i18n.T("%d to unwrap", left)
	switch {
	case !e.IsReceived:
		words = i18n.Count(len(e.Inside), "%d level", "%d levels")
	case left == 0 && len(e.Inside) > 0:
		first := DrawFinished(app.Painter, e.Inside[0].Level)
		draw = func(size image.Point) *image.RGBA { return app.Painter.Keepsake(paper, first, size) }
		words = i18n.T("A keepsake")
	}
	return look.Framed(draw), look.NewIcon(paint.IconGift, 20, look.Tomato), look.Note(words).Cut(1)
}

// NewCard is an entry on a shelf. With more set, it has a button for that in its corner.
func NewCard(app *core.App, e Entry, tapped, more func()) *look.Tappable {
	picture, icon, detail := e.CardParts(app)
	name := look.Label(e.Name()).Cut(1)
	plate := look.RaisedPlate()
	parts := []fyne.CanvasObject{plate, picture, name, icon, detail}
	var button *look.Button
	if more != nil {
		button = look.NewButton(i18n.T("More for %s", name.Text), paint.IconMore, more).As(look.Bare)
		parts = append(parts, button)
	}
	return look.NewTappable(name.Text, look.Custom(func(size fyne.Size) {
		plate.Resize(size)
		side := size.Width - 2*cardMargin
		look.Place(picture, cardMargin, cardMargin, side, side)
		look.Place(name, 10, size.Width-2, size.Width-20, name.LineHeight())
		look.Place(icon, 10, size.Height-34, 20, 22)
		look.Place(detail, 36, size.Height-34, size.Width-78, 22)
		if button != nil {
			look.Place(button, size.Width-look.Target, size.Height-47, look.Target, look.Target-4)
		}
	}, parts...), tapped)
}

// DrawFinished returns what draws a level as it is when won: its one photo, or else its cover.
func DrawFinished(painter *paint.Painter, level model.Preset) func(size image.Point) *image.RGBA {
	if refs := level.PhotoRefs(); len(refs) == 1 {
		return func(size image.Point) *image.RGBA { return painter.Contained(*refs[0], size) }
	}
	return games.DrawCover(painter, level, false)
}
