package model

import (
	"image"

	"picnic/model/game"
	"picnic/model/internal/lists"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/puzzle"
)

// NewPuzzle returns a finished, unsaved puzzle with square pieces. With no
// columns and rows, the grid follows the shape of the photo.
//
// A name travels with a pack, so it should not come from the photo's file.
func NewPuzzle(pictures photo.Reader, name string, id photo.ID, columns, rows int) (Preset, error) {
	img, err := pictures(id)
	if err != nil {
		return Preset{}, err
	}
	if columns == 0 && rows == 0 {
		columns, rows = gridFor(img.Bounds().Size())
	}
	p := Preset{Name: name, Puzzle: &puzzle.Level{Photo: photo.Ref{ID: id}, Columns: columns, Rows: rows}}
	if err := p.Validate(); err != nil {
		return Preset{}, err
	}
	p.Puzzle.Photo.Crop = photo.FirstCrop(img, float64(columns)/float64(rows))
	return p, nil
}

func gridFor(size image.Point) (columns, rows int) {
	const oblong = 1.15 // about halfway from square to 4:3
	switch aspect := float64(size.X) / float64(size.Y); {
	case aspect > oblong:
		return 4, 3
	case aspect < 1/oblong:
		return 3, 4
	}
	return 3, 3
}

// NewMemory returns a finished, unsaved memory game with enough cards for
// every photo, or as many as a table holds.
func NewMemory(faceOf func(photo.ID) (game.Face, error), name string, ids []photo.ID) (Preset, error) {
	level := &memory.Level{}
	for _, id := range lists.Distinct(ids) {
		face, err := faceOf(id)
		if err != nil {
			return Preset{}, err
		}
		level.Pairs = append(level.Pairs, memory.Pair{Face: face})
	}
	level.Cards = memory.CardsFor(len(level.Pairs))
	p := Preset{Name: name, Memory: level}
	return p, p.Validate()
}
