package jigsaw

import (
	"image"

	"picnic/editor/form"
	"picnic/model"
	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/i18n"
)

func conversions() []form.Conversion {
	return []form.Conversion{
		{From: puzzle.Kind, To: jigsaw.Kind, Label: i18n.T("Make it a jigsaw"), Convert: jigsawOfPuzzle},
		{From: jigsaw.Kind, To: puzzle.Kind, Label: i18n.T("Make it a swap puzzle"), Convert: puzzleOfJigsaw},
	}
}

// jigsawOfPuzzle has twice the pieces, as their shapes help. It has no need of a crop
// that only trimmed the photo to the puzzle's grid.
func jigsawOfPuzzle(level model.Preset, whole *image.RGBA) (game.Level, error) {
	from := level.Puzzle
	made := jigsaw.Level{Photo: from.Photo, Surprise: from.Surprise, Outlines: true}
	if made.Photo.Crop.IsFirst(whole) {
		made.Photo.Crop = photo.Crop{}
	}
	made = made.WithPieces(2*from.Columns*from.Rows, made.Photo.Crop.Size(whole.Rect.Size()))
	return &made, nil
}

func puzzleOfJigsaw(level model.Preset, whole *image.RGBA) (game.Level, error) {
	from := level.Jigsaw
	cropped := from.Photo.Crop.Cut(whole)
	made, err := model.PuzzleOf(from.Photo.ID, cropped, model.PuzzleGrid(cropped))
	if err != nil {
		return nil, err
	}
	if from.Photo.Crop != (photo.Crop{}) {
		made.Photo = from.Photo
	}
	made.Surprise = from.Surprise
	return made, nil
}
