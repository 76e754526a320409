package home

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"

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

// todayCards offers the day's level, with the family's results, and the player's blanket.
func todayCards(app *core.App, held *contents) fyne.CanvasObject {
	level := held.daily
	game, title := games.Of(level.Kind()), i18n.T("Today's picnic")
	words := look.Column(0, look.Label(title).Cut(1), look.Note(game.Name+" · "+naming.OfLevel(level)).Cut(1))
	var after []fyne.CanvasObject
	if best, won := held.today[held.player.ID]; won && len(held.players) == 1 {
		after = append(after, look.Fixed(fyne.NewSize(66, 22), look.Stars(best.Stars(), 22)))
	}
	day := look.NewTappable(title, shell.LineCardOf(games.Cover(app.Painter, level, false), words, after...), func() { gift.Host(app).Play(level.ID) })

	count := look.Label(strconv.Itoa(held.stickers)).Centred().In(look.Ink)
	cloth := look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		return paint.Framed(paint.Blanket(size, max(1, size.X/7), paint.Tomato, paint.Ivory), float64(size.X)/5)
	})
	disc := look.Fixed(fyne.NewSquareSize(38), look.Stack(look.Plate(look.Surface, 19), count))
	blanket := look.NewTappable(i18n.T("My blanket"), look.Fixed(fyne.NewSquareSize(72), look.Stack(cloth, disc)), func() { showBlanket(app) })

	if !lock.Allows(app, level.ID) {
		return look.Narrow(72, blanket)
	}
	column := look.Column(look.Gap, look.Row(day, blanket))
	if len(held.today) > 0 && len(held.players) > 1 {
		column.Add(look.Panel(play.FamilyResults(app, level)))
	}
	return look.Narrow(560, column)
}
