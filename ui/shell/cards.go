package shell

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Cover returns a level's picture, or its wrapping.
func Cover(painter *paint.Painter, level model.Preset, wrapped bool) *look.Picture {
	radius := float64(11 * look.Scale())
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		if wrapped {
			return paint.Framed(painter.Wrapped(size), radius)
		}
		if !level.IsPlayable() { // a draft may hold anything
			return paint.Framed(paint.Unfinished(size), radius)
		}
		return paint.Framed(painter.Cover(level, size), radius)
	})
}

// LineCard is a small picture beside a name and a note, with any buttons after them.
func LineCard(picture fyne.CanvasObject, name, note string, after ...fyne.CanvasObject) fyne.CanvasObject {
	words := look.Column(0, look.Label(name).Cut(1), look.Note(note).Cut(1))
	row := append([]fyne.CanvasObject{look.Fixed(fyne.NewSquareSize(60), picture), words}, after...)
	return look.Stack(look.RaisedPlate(), look.Frame(nil, look.Pad(6, 6, look.Row(row...)), look.Space(0, 3)))
}

// NewLines returns a gallery for LineCards.
func NewLines() *look.Gallery {
	return look.NewGallery(250, func(float32) float32 { return max(76, 2*look.Label("").LineHeight()+20) })
}
