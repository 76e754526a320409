package ui

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// todayCards offers the day's level, with the family's results, and the player's blanket.
func (h *home) todayCards() fyne.CanvasObject {
	app, level := h.app, model.Daily(time.Now())
	game, title := play.GameOf(level.Kind()), i18n.T("Today's picnic")
	words := look.Column(0, look.Label(title).Cut(1), look.Note(game.Name+" · "+shell.LevelName(level)).Cut(1))
	var after []fyne.CanvasObject
	if best, won := app.Library.Best(h.contents.player.ID, level); won && len(h.contents.players) == 1 {
		after = append(after, look.Fixed(fyne.NewSize(66, 22), look.Stars(best.Stars(), 22)))
	}
	day := look.NewTappable(title, shell.LineCardOf(play.Cover(app.Painter, level, false), words, after...), func() { h.host.Play(level) })

	count := look.Label(strconv.Itoa(h.contents.stickers)).Centred().In(look.Ink)
	cloth := look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		return paint.Framed(paint.Blanket(size, max(1, size.X/7), paint.Tomato, paint.Ivory), float64(size.X)/5)
	})
	disc := look.Fixed(fyne.NewSquareSize(38), look.Stack(look.Plate(look.Surface, 19), count))
	blanket := look.NewTappable(i18n.T("My blanket"), look.Fixed(fyne.NewSquareSize(72), look.Stack(cloth, disc)), func() { h.showBlanket() })

	if !app.LockAllows(level.ID) {
		return look.Narrow(72, blanket)
	}
	column := look.Column(look.Gap, look.Row(day, blanket))
	if h.contents.isTodayPlayed && len(h.contents.players) > 1 {
		column.Add(look.Panel(play.FamilyResults(app, level)))
	}
	return look.Narrow(560, column)
}

// showBlanket shows a sticker for each level that the player has won. Tapping one plays it again.
func (h *home) showBlanket() {
	app, player := h.app, h.contents.player
	stars := app.Library.Won(player.ID)
	ids := slices.Sorted(maps.Keys(stars))
	stickers := look.NewGallery(92, func(width float32) float32 { return width + 24 })
	stickers.Set(len(ids), strconv.Itoa, func(i int) fyne.CanvasObject {
		level, found := app.Library.Level(ids[i])
		if !found {
			level, found = model.FindDaily(ids[i])
		}
		// They are stuck on by hand, each a little off its place.
		sticker := look.Frame(look.Space(0, float32(i*5%9)), play.Sticker(app.Painter, level), look.Column(0, look.Stars(stars[ids[i]], 16), look.Space(0, float32(8-i*5%9))))
		if !found || !app.LockAllows(level.ID) {
			return sticker
		}
		return look.NewTappable(shell.LevelName(level), sticker, func() { h.host.Play(level) })
	})
	page := look.Column(look.Gap, stickers)
	if len(ids) == 0 {
		page.Set(look.Narrow(360, look.Panel(app.Empty("🧺", i18n.T("Win any level, and its sticker comes on this blanket.")))))
	}
	cloth := look.NewBackdrop(func(size image.Point, ground color.NRGBA) *image.RGBA {
		return paint.Blanket(size.Div(2), 16, paint.Tomato, ground)
	})
	title := i18n.T("My blanket")
	if player.Name != "" {
		title = i18n.T("%s's blanket", player.Name)
	}
	screen := &shell.Screen{Content: look.Stack(cloth, look.Frame(app.Bar(title), look.NewScroll(look.Pad(12, look.Gap, page)), nil))}
	app.Push(screen)
}
