package play

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
)

// Sticker returns a picture cut out as a sticker.
func Sticker(draw func(size image.Point) *image.RGBA) *look.Picture {
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return paint.Sticker(size, draw) })
}

// FamilyResults shows side by side how each player did on a level.
func FamilyResults(app *core.App, level model.Preset) fyne.CanvasObject {
	results := look.Grid(72)
	for _, player := range app.Library.Players.All() {
		best, won := app.Library.Results.Best(player.ID, level)
		column := look.Column(0, look.Fixed(fyne.NewSquareSize(34), look.NewFace(app.Painter, player.Face, 0)), look.Note(naming.OfPlayer(player)).Cut(1).Centred().In(look.Ink))
		switch {
		case !won:
			column.Add(look.Stars(0, 18))
		case app.Settings().HideClock:
			column.Add(look.Stars(best.Stars(), 18))
		default:
			column.Add(look.Stars(best.Stars(), 18), look.Note(clockText(best.Millis)).Centred())
		}
		results.Add(column)
	}
	return results
}
