package puzzle

import (
	"image"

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

// CutPicture reads a level's photo. Call it off the UI thread.
func CutPicture(painter *paint.Painter, level puzzle.Level) (Cut, error) {
	whole, err := painter.Whole(level.Photo.ID)
	if err != nil {
		return Cut{}, err
	}
	cropped := level.Photo.Crop.Cut(whole)
	return Cut{cropped.Rect.Size(), photo.LookAlikes(cropped, level.Columns, level.Rows)}, nil
}
