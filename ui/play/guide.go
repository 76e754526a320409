package play

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// newGuide returns the whole picture, of a shape in pixels, to lie beside a board. A tap enlarges it.
func newGuide(app *shell.App, ref photo.Ref, shape image.Point) fyne.CanvasObject {
	picture := func() *look.Picture {
		return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
			return paint.Framed(app.Painter.Photo(ref, size), float64(min(size.X, size.Y))/20)
		})
	}
	return look.NewTappable(i18n.T("The whole picture"), picture(), func() {
		size := fitted(shape, look.Canvas().Content().Size().SubtractWidthHeight(3*look.Margin, 100))
		large := look.NewTappable(i18n.T("Close"), look.Fixed(size, picture()), nil)
		large.OnTapped = app.Sheet(i18n.T("The whole picture"), large).Widen(max(280, size.Width+2*look.Margin)).Close
	})
}

// fitted returns the largest size of a shape within some room.
func fitted(shape image.Point, room fyne.Size) fyne.Size {
	return board.Cut{Pixels: shape}.Fit(room)
}
