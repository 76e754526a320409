package home

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/core"
	"picnic/ui/games"
	"picnic/ui/gift"
	"picnic/ui/i18n"
	"picnic/ui/lock"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// sticker is a level that a player has won. Its level is empty if that has gone.
type sticker struct {
	level model.Preset
	stars int
}

func readStickers(lib *library.Library, player string) (stickers []sticker) {
	stars := lib.Results.Won(player)
	for _, id := range slices.Sorted(maps.Keys(stars)) {
		level, _ := play.FindLevel(lib, id)
		stickers = append(stickers, sticker{level, stars[id]})
	}
	return stickers
}

// showBlanket shows a sticker for each level that the player has won. Tapping one plays it again.
func showBlanket(app *core.App) {
	player := app.Library.Players.Current()
	gallery := look.NewGallery(92, func(width float32) float32 { return width + 24 })
	empty := look.Narrow(360, look.Panel(app.Empty("🧺", i18n.T("Win any level, and its sticker comes on this blanket."))))
	fill := shell.Following(func() []sticker { return readStickers(app.Library, player.ID) }, func(stickers []sticker) {
		look.SetVisible(empty, len(stickers) == 0)
		key := func(i int) string {
			return fmt.Sprintln(i, stickers[i].level.ID, stickers[i].level.Revision, stickers[i].stars)
		}
		gallery.Set(len(stickers), key, func(i int) fyne.CanvasObject { return stickerCell(app, i, stickers[i]) })
	})
	cloth := look.NewBackdrop(func(size image.Point, ground color.NRGBA) *image.RGBA {
		return paint.Blanket(size.Div(2), 16, paint.Tomato, ground)
	})
	title := i18n.T("My blanket")
	if player.Name != "" {
		title = i18n.T("%s's blanket", player.Name)
	}
	page := look.NewScroll(look.Pad(12, look.Gap, look.Column(0, gallery, empty)))
	app.Screens.Push(&shell.Screen{Content: look.Stack(cloth, look.Frame(app.Bar(title), page, nil)), Fill: fill})
}

func stickerCell(app *core.App, place int, s sticker) fyne.CanvasObject {
	askew := float32(place * 5 % 9) // they are stuck on by hand
	cell := look.Frame(look.Space(0, askew), games.Sticker(app.Painter, s.level), look.Column(0, look.Stars(s.stars, 16), look.Space(0, 8-askew)))
	if s.level.ID == "" || !lock.Allows(app, s.level.ID) {
		return cell
	}
	return look.NewTappable(naming.OfLevel(s.level), cell, func() { gift.Host(app).Play(s.level.ID) })
}
