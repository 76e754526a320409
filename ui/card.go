package ui

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/core"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

const cardMargin = 6

func newCardGallery() *look.Gallery {
	return look.NewGallery(150, func(width float32) float32 { return width + look.Label("").LineHeight() + 34 })
}

// cardParts returns what an entry's card shows.
func (e entry) cardParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	switch {
	case e.isGift():
		return e.giftParts(app)
	case e.collection != nil:
		return e.collectionParts(app)
	}
	game := games.Of(e.preset.Kind())
	detail = look.Note(game.Size(e.preset)).Cut(1)
	switch {
	case e.draft != nil && !app.Settings().ChildLock:
		detail = look.Note(i18n.T("Unsaved edit")).Cut(1).In(look.Tomato)
	case e.isBegun && e.stars == 0:
		detail = look.Note(i18n.T("Under way")).Cut(1).In(game.Tone)
	case e.stars > 0:
		detail = look.Row(look.Fixed(fyne.NewSize(66, 22), look.Stars(e.stars, 22)))
	}
	return games.Cover(app.Painter, e.preset, e.wrapped), look.NewIcon(game.Icon, 20, game.Tone), detail
}

func (e entry) collectionParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	var covers []func(image.Point) *image.RGBA
	won := 0
	for _, level := range e.inside {
		covers = append(covers, games.DrawCover(app.Painter, level.preset, level.wrapped))
		won += min(1, level.stars)
	}
	words := i18n.Count(len(e.inside), "%d level", "%d levels")
	if won > 0 {
		words = i18n.T("%d of %d won", won, len(e.inside))
	}
	picture = look.Framed(func(size image.Point) *image.RGBA { return paint.Mosaic(size, covers) })
	return picture, look.NewIcon(paint.IconFolder, 20, look.Gold), look.Note(words).Cut(1)
}

// giftParts shows a parcel until all of it is unwrapped, and then a keepsake.
func (e entry) giftParts(app *core.App) (picture, icon, detail fyne.CanvasObject) {
	paper, left := e.collection.Card.Paper(), len(e.inside)-len(presetsOf(e))
	draw := func(size image.Point) *image.RGBA { return app.Painter.Parcel(paper, size) }
	words := i18n.T("%d to unwrap", left)
	switch {
	case !e.isReceived:
		words = i18n.Count(len(e.inside), "%d level", "%d levels")
	case left == 0 && len(e.inside) > 0:
		first := drawFinished(app.Painter, e.inside[0].preset)
		draw = func(size image.Point) *image.RGBA { return app.Painter.Keepsake(paper, first, size) }
		words = i18n.T("A keepsake")
	}
	return look.Framed(draw), look.NewIcon(paint.IconGift, 20, look.Tomato), look.Note(words).Cut(1)
}

// newCard is an entry on a shelf. With more set, it has a button for that in its corner.
func newCard(app *core.App, e entry, tapped, more func()) *look.Tappable {
	picture, icon, detail := e.cardParts(app)
	name := look.Label(e.name()).Cut(1)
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

// saveCard is a game in progress. If its level has several, it says when it was played.
func (h *home) saveCard(save model.Save, isOneOfSeveral bool) fyne.CanvasObject {
	name := h.saveName(save)
	var picture fyne.CanvasObject = games.Cover(h.app.Painter, save.Level, h.app.Library.Gifts.IsWrapped(save.Level.ID))
	if gift, isHidden := h.giftHiding(save.Level.ID); isHidden {
		picture, _, _ = gift.cardParts(h.app)
	}
	giveUp := h.app.RemoveButton(i18n.T("Give up %s", name), paint.IconClose, library.Item{Type: library.Game, ID: save.ID}, i18n.T("The game was put away."))
	game := games.Of(save.Level.Kind())
	note := game.Name + " · " + game.Size(save.Level)
	if isOneOfSeveral {
		note = game.Size(save.Level) + " · " + naming.OfMoment(save.Played)
	}
	card := shell.LineCardOf(picture, look.Column(0, look.Label(name).Cut(1), look.Note(note).Cut(1), progressOf(save)), giveUp)
	return look.NewTappable(i18n.T("Continue %s", name), card, func() { h.host.Continue(save.ID) })
}

func (h *home) saveName(save model.Save) string {
	if gift, isHidden := h.giftHiding(save.Level.ID); isHidden {
		return gift.name()
	}
	if h.app.Library.Gifts.IsWrapped(save.Level.ID) {
		return i18n.T("A surprise")
	}
	return play.Title(save.Level)
}

// giftHiding returns the gift in which a level is still wrapped.
func (h *home) giftHiding(level string) (entry, bool) {
	for _, gift := range h.contents.gifts {
		if slices.Contains(gift.collection.Levels, level) && h.app.Library.Gifts.IsWrapped(level) {
			return gift, true
		}
	}
	return entry{}, false
}

// progressOf is a bar that shows how far a game has come. That takes a replay, and so is drawn off the UI thread.
func progressOf(save model.Save) fyne.CanvasObject {
	track, fill := look.Colour(look.Edge), look.Colour(games.Of(save.Level.Kind()).Tone)
	return look.Pad(0, 2, look.NewPicture(fyne.NewSize(0, 7), func(size image.Point) *image.RGBA {
		return paint.Bar(size, save.Record.Progress(), track, fill)
	}))
}
