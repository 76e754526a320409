package editor

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/model/tiles"
	"picnic/ui/look"
)

// audience is the values that suit someone.
type audience struct {
	name   string
	puzzle puzzle.Level // Rows is the shorter side of the grid
	memory memory.Level
	tiles  string // the built-in level whose numbers are taken
}

func audiences() []audience {
	return []audience{
		{look.T("Toddler"), puzzle.Level{Rows: 2, Lock: true}, memory.Level{Cards: 6, MismatchMillis: 2000, PreviewMillis: 4000}, "tiles-first"},
		{look.T("Child"), puzzle.Level{Rows: 3, Lock: true}, memory.Level{Cards: 12, MismatchMillis: 1200}, "tiles-easy"},
		{look.T("Teenager"), puzzle.Level{Rows: 6}, memory.Level{Cards: 36}, "tiles-hell"},
		{look.T("Grown-up"), puzzle.Level{Rows: 5}, memory.Level{Cards: 24}, "tiles-hard"},
		{look.T("Grandparent"), puzzle.Level{Rows: 4, Lock: true}, memory.Level{Cards: 16, WaitForTap: true}, "tiles-medium"},
	}
}

func builtInTiles(id string) tiles.Level {
	levels := model.BuiltIn()
	return *levels[slices.IndexFunc(levels, func(level model.Preset) bool { return level.ID == id })].Tiles
}

// audiences returns the one-tap choice of who the level is for. It stays marked
// until something that it set is changed.
func (f *form) audiences() fyne.CanvasObject {
	all := audiences()
	var names []string
	for _, who := range all {
		names = append(names, who.name)
	}
	chosen := -1
	var suited model.Preset
	choice := f.choice(names, 100, func() int {
		if !reflect.DeepEqual(numbers(suited), numbers(f.level)) {
			return -1
		}
		return chosen
	}, func(i int) {
		f.edit("", func(level *model.Preset) {
			f.part.suit(level, all[i])
			f.part.tame(level)
			chosen, suited = i, *level
		})
	})
	return look.Column(look.Gap, look.Heading(look.T("Who is it for?")), choice)
}

// numbers returns a level without its name and its pictures.
func numbers(level model.Preset) model.Preset {
	level = level.Clone()
	switch {
	case level.Puzzle != nil:
		level.Puzzle.Photo = photo.Ref{}
	case level.Memory != nil:
		level.Memory.Pairs = nil
	case level.Tiles != nil:
		level.Tiles.Faces = nil
	}
	return model.Preset{Puzzle: level.Puzzle, Memory: level.Memory, Tiles: level.Tiles}
}
