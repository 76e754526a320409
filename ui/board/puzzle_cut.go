package board

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/paint"
)

// Cut is what a puzzle's photo tells about it.
type Cut struct {
	// Pixels is the size of the cropped photo.
	Pixels image.Point
	// Classes are the pieces that look alike, for the deal.
	Classes []int
}

// CutPuzzle reads a level's photo. Call it off the UI thread.
func CutPuzzle(painter *paint.Painter, level puzzle.Level) (Cut, error) {
	whole, err := painter.Whole(level.Photo.ID)
	if err != nil {
		return Cut{}, err
	}
	cropped := level.Photo.Crop.Cut(whole)
	return Cut{cropped.Rect.Size(), photo.LookAlikes(cropped, level.Columns, level.Rows)}, nil
}

// Fit returns the largest size of the picture's shape within some room.
func (c Cut) Fit(room fyne.Size) fyne.Size {
	aspect := float32(c.Pixels.X) / float32(c.Pixels.Y)
	return fyne.NewSize(min(room.Width, room.Height*aspect), min(room.Height, room.Width/aspect))
}
