package editor

import (
	"image"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/i18n"
)

func jigsawConversions() []conversion {
	return []conversion{
		{from: puzzle.Kind, to: jigsaw.Kind, label: i18n.T("Make it a jigsaw"), convert: jigsawOfPuzzle},
		{from: jigsaw.Kind, to: puzzle.Kind, label: i18n.T("Make it a swap puzzle"), convert: puzzleOfJigsaw},
	}
}

// jigsawOfPuzzle has twice the pieces, as their shapes help. It has no need of a crop
// that only trimmed the photo to the puzzle's grid.
func jigsawOfPuzzle(pictures photo.Reader, level model.Preset) (game.Level, error) {
	from := level.Puzzle
	whole, err := pictures(from.Photo.ID)
	if err != nil {
		return nil, err
	}
	made := jigsaw.Level{Photo: from.Photo, Surprise: from.Surprise, Outlines: true}
	if made.Photo.Crop.IsFirst(whole) {
		made.Photo.Crop = photo.Crop{}
	}
	made = made.WithPieces(2*from.Columns*from.Rows, made.Photo.Crop.Size(whole.Rect.Size()))
	return &made, nil
}

func puzzleOfJigsaw(pictures photo.Reader, level model.Preset) (game.Level, error) {
	from := level.Jigsaw
	cropped := func(id photo.ID) (*image.RGBA, error) {
		whole, err := pictures(id)
		if err != nil {
			return nil, err
		}
		return from.Photo.Crop.Cut(whole), nil
	}
	made, err := model.NewPuzzle(cropped, "-", from.Photo.ID, 0, 0)
	if err != nil {
		return nil, err
	}
	if from.Photo.Crop != (photo.Crop{}) {
		made.Puzzle.Photo = from.Photo
	}
	made.Puzzle.Surprise = from.Surprise
	return made.Puzzle, nil
}
