// Package puzzle makes swap puzzles.
package puzzle

import (
	"image"
	"math"

	"picnic/editor/form"
	"picnic/editor/photos"
	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/i18n"
	"picnic/ui/paint"
)

// Maker returns how puzzles are made.
func Maker() form.Maker {
	return form.Maker{
		Sample: sample(), Names: []string{i18n.T("Our puzzle")}, Summary: i18n.T("Swap the pieces of a picture"),
		NewPart: newPart, Ideas: ideas, OfPhotos: ofPhotos, ForBirthday: forBirthday,
	}
}

func sample() *puzzle.Level {
	return &puzzle.Level{Photo: photo.Ref{ID: "scene-picnic"}, Columns: 3, Rows: 3}
}

// ages has the pieces along the shorter side, and whether they lock.
var ages = map[model.Age]struct {
	side int
	lock bool
}{model.Toddler: {2, true}, model.Child: {3, true}, model.Teenager: {6, false}, model.GrownUp: {5, false}, model.Grandparent: {4, true}}

func fitToAge(level *puzzle.Level, age model.Age) {
	short := ages[age].side
	shape := float64(max(1, level.Columns)) / float64(max(1, level.Rows))
	long := min(puzzle.MaxSide, int(math.Round(float64(short)*max(shape, 1/shape))))
	level.Columns, level.Rows = long, short
	if shape < 1 {
		level.Columns, level.Rows = short, long
	}
	level.Lock, level.Numbers, level.Surprise = ages[age].lock, false, false
}

// OfPhoto makes a puzzle whose grid follows the photo's shape.
func OfPhoto(id photo.ID, picture *image.RGBA) (game.Level, error) {
	return model.PuzzleOf(id, picture, model.PuzzleGrid(picture))
}

// withPhoto returns a level with another photo under its grid.
func withPhoto(level puzzle.Level, id photo.ID, picture *image.RGBA) (game.Level, error) {
	made, err := model.PuzzleOf(id, picture, image.Pt(level.Columns, level.Rows))
	if err != nil {
		return nil, err
	}
	level.Photo = made.Photo
	return &level, nil
}

func forAge(age model.Age) form.OfPhoto {
	return func(id photo.ID, picture *image.RGBA) (game.Level, error) {
		grid := model.PuzzleGrid(picture)
		level := puzzle.Level{Columns: grid.X, Rows: grid.Y}
		fitToAge(&level, age)
		return withPhoto(level, id, picture)
	}
}

func ideas(w form.Workshop) []form.Idea {
	scenes := []photo.ID{"scene-harbour", "scene-reef", "scene-train", "scene-balloons"}
	return []form.Idea{
		{Name: i18n.T("A photo puzzle"), Draw: w.Cover(sample()), Make: func() {
			photos.Pick(w.App, false, func(ids []photo.ID) { w.OpenPhotos(ids, OfPhoto) })
		}},
		{Name: i18n.T("Holiday puzzles"), Draw: mosaic(w.App.Painter, scenes), Make: func() {
			photos.Pick(w.App, true, func(ids []photo.ID) { ofPhotos(w, ids).Make() })
		}},
	}
}

func ofPhotos(w form.Workshop, ids []photo.ID) form.Idea {
	series := form.Series{
		Title: i18n.T("A puzzle from each"), Button: i18n.Count(len(ids), "Make %d puzzle", "Make %d puzzles"),
		Working: i18n.T("Making puzzles"), Icon: paint.IconPuzzle, ForAge: forAge,
	}
	return form.Idea{Name: series.Title, Draw: mosaic(w.App.Painter, ids), Make: func() { w.AskForSeries(series, ids) }}
}

func mosaic(painter *paint.Painter, ids []photo.ID) func(size image.Point) *image.RGBA {
	var pictures []func(image.Point) *image.RGBA
	for _, id := range ids {
		pictures = append(pictures, func(size image.Point) *image.RGBA { return painter.Photo(photo.Ref{ID: id}, size) })
	}
	return func(size image.Point) *image.RGBA { return paint.Mosaic(size, pictures) }
}

// forBirthday makes a puzzle of the first photo.
func forBirthday(b form.Birthday) ([]model.Preset, error) {
	if b.Age == model.Grandparent { // with no guide, it needs fewer pieces
		b.Age = model.Child
	}
	return b.OfPhoto(i18n.T("Birthday puzzle"), b.Photos[0], forAge(b.Age))
}
