package ui

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// entry is a level as it stands on one player's shelf.
type entry struct {
	preset  model.Preset
	stars   int
	wrapped bool
}

func entries(lib *library.Library, player string, levels []model.Preset) []entry {
	all := make([]entry, len(levels))
	for i, level := range levels {
		all[i] = entry{preset: level, wrapped: lib.Wrapped(level.ID)}
		if best, ok := lib.Best(player, level); ok {
			all[i].stars = best.Stars()
		}
	}
	return all
}

// key changes whenever the entry's card does.
func (e entry) key(marked bool) string {
	return fmt.Sprint(e.preset.ID, " ", e.preset.Revision, e.stars, e.wrapped, marked, e.preset.Name)
}

const cardMargin = 6

func newCardGallery() *look.Gallery {
	return look.NewGallery(150, func(width float32) float32 { return width + look.Label("").LineHeight() + 34 })
}

// levelCard is a level on a shelf. With more set, it has a button for that in its corner.
func levelCard(app *shell.App, e entry, tapped, more func()) *look.Tappable {
	game := play.GameOf(e.preset.Kind())
	picture, name, icon := play.Cover(app.Painter, e.preset, e.wrapped), look.Label(shell.LevelName(e.preset)).Cut(1), look.NewIcon(game.Icon, 20, game.Tone)
	var detail fyne.CanvasObject = look.Note(game.Size(e.preset)).Cut(1)
	switch {
	case e.wrapped && e.preset.Gift != nil && e.preset.Gift.From != "":
		detail = look.Note(i18n.T("From %s", e.preset.Gift.From)).Cut(1)
	case e.stars > 0:
		detail = look.Stars(e.stars, 22)
	}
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
		if e.stars > 0 {
			detail.Resize(fyne.NewSize(66, 22))
		}
		if button != nil {
			look.Place(button, size.Width-look.Target, size.Height-47, look.Target, look.Target-4)
		}
	}, parts...), tapped)
}

// saveCard is a game in progress. One with a twin, of the same level, says when it was played.
func (h *home) saveCard(save model.Save, hasTwin bool) fyne.CanvasObject {
	lib, name := h.app.Library, shell.LevelName(save.Level)
	var after []fyne.CanvasObject
	if !h.app.Settings().ChildLock {
		item := library.Item{Type: library.Game, ID: save.ID}
		after = append(after, h.app.RemoveButton(i18n.T("Give up %s", name), paint.IconClose, item, i18n.T("The game was put away."), h.reload))
	}
	picture := play.Cover(h.app.Painter, save.Level, lib.Wrapped(save.Level.ID))
	game := play.GameOf(save.Level.Kind())
	note := game.Name + " · " + game.Size(save.Level)
	if hasTwin {
		note = shell.Moment(save.Played)
	}
	card := shell.LineCardOf(picture, look.Column(0, look.Label(name).Cut(1), look.Note(note).Cut(1), progressOf(save)), after...)
	return look.NewTappable(i18n.T("Continue %s", name), card, func() { h.host.Continue(save) })
}

// progressOf is a bar that shows how far a game has come. That takes a replay, and so is drawn off the UI thread.
func progressOf(save model.Save) fyne.CanvasObject {
	track, fill := look.Colour(look.Edge), look.Colour(play.GameOf(save.Level.Kind()).Tone)
	return look.Pad(0, 2, look.NewPicture(fyne.NewSize(0, 7), func(size image.Point) *image.RGBA {
		return paint.Bar(size, save.Record.Progress(), track, fill)
	}))
}
