package editor

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/lock"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func (e editor) photoPuzzleIdea() idea {
	return idea{i18n.T("A photo puzzle"), games.DrawCover(e.app.Painter, e.sample(puzzle.Kind), false), func() { e.pickPhotos(false, e.makeOf) }}
}

func (e editor) holidayIdea() idea {
	return idea{i18n.T("Holiday puzzles"), e.drawPhotos([]photo.ID{"scene-harbour", "scene-reef", "scene-train", "scene-balloons"}), func() {
		e.pickPhotos(true, e.askForPuzzles)
	}}
}

func (e editor) puzzlesOfIdea(ids []photo.ID) idea {
	return idea{i18n.T("A puzzle from each"), e.drawPhotos(ids), func() { e.askForPuzzles(ids) }}
}

func (e editor) drawPhotos(ids []photo.ID) func(size image.Point) *image.RGBA {
	var pictures []func(image.Point) *image.RGBA
	for _, id := range ids {
		pictures = append(pictures, func(size image.Point) *image.RGBA { return e.app.Painter.Photo(photo.Ref{ID: id}, size) })
	}
	return func(size image.Point) *image.RGBA { return paint.Mosaic(size, pictures) }
}

func (e editor) puzzleOf(id photo.ID) {
	name := e.freeName(makerOf(puzzle.Kind).name)
	e.app.Tasks.Run(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		level, err := model.NewPuzzle(e.app.Library.Photos.Picture, name, id, 0, 0)
		if err != nil {
			return nil, err
		}
		return func() {
			form := e.openNew(level)
			form.saved = model.Preset{}
			form.keepDraft()
		}, nil
	})
}

// askForPuzzles offers to make a collection, with a puzzle of each photo.
func (e editor) askForPuzzles(ids []photo.ID) {
	const roomForNumber = 6
	who := audience{age: model.Child}
	name := look.NewEntry(i18n.T("Name"), "", nil).Suggesting(e.freeName(i18n.T("Our holiday")))
	name.Most = model.MaxName - roomForNumber
	choice, ages := e.audienceChoice(look.Teal, func(_ int, chosen audience) { who = chosen })
	choice.Choose(slices.IndexFunc(e.audiences(), func(other audience) bool { return other.age == who.age && other.player == "" }))
	label := i18n.Count(len(ids), "Make %d puzzle", "Make %d puzzles")
	e.app.Sheets.Form(i18n.T("A puzzle from each"), look.Column(12, name, ages), label, paint.IconPuzzle, func() { e.makePuzzles(ids, name.Answer(), who) })
}

func (e editor) makePuzzles(ids []photo.ID, name string, who audience) {
	e.app.Tasks.Run(i18n.T("Making puzzles"), func(ctx context.Context, progress func(int, int)) (func(), error) {
		var levels []model.Preset
		var failures []error
		for i, id := range ids {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			progress(i, len(ids))
			level, err := e.puzzleFor(who.age, fmt.Sprint(name, " ", len(levels)+1), id)
			if err == nil {
				levels = append(levels, level)
			}
			failures = append(failures, err)
		}
		if len(levels) == 0 {
			return nil, errors.Join(failures...)
		}
		return func() { e.shelvePuzzles(name, levels, who) }, errors.Join(failures...)
	})
}

func (e editor) shelvePuzzles(name string, levels []model.Preset, who audience) {
	collection, err := e.app.Library.Collections.Add(model.Collection{Name: name}, levels...)
	if err != nil {
		e.app.Fail(err)
		return
	}
	e.shelveFor(who, collection.ID)
	e.app.Screens.Home()
	lock.SayShelved(e.app, i18n.T("%s is on the shelf.", name), []string{collection.ID}, shell.OK())
}

// puzzleFor waits for the disk. It returns a finished puzzle that suits an age.
func (e editor) puzzleFor(age model.Age, name string, id photo.ID) (model.Preset, error) {
	shaped, err := model.NewPuzzle(e.app.Library.Photos.Thumbnail, name, id, 0, 0)
	if err != nil {
		return model.Preset{}, err
	}
	fitPuzzleToAge(shaped.Puzzle, age)
	level, err := model.NewPuzzle(e.app.Library.Photos.Thumbnail, name, id, shaped.Puzzle.Columns, shaped.Puzzle.Rows)
	if err == nil {
		level.Puzzle.Lock = shaped.Puzzle.Lock
	}
	return level, err
}
