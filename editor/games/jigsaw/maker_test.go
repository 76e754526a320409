package jigsaw_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"picnic/model"
	"picnic/tools/formtest"
	"picnic/tools/uitest"
)

func TestTheIdeaCardMakesAJigsawOfAPhoto(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		id := w.AddPhoto(1)
		w.Tap("Make a level", "A photo jigsaw", "Photo 1")
		if level := formtest.LatestDraft(w); level.Name != "Our jigsaw" || level.Jigsaw.Photo.ID != id || !level.IsPlayable() {
			t.Errorf("the draft is %q, %+v", level.Name, level.Jigsaw)
		}
	})
}

func TestAJigsawFromEachPhotoSuitsItsShapeAndTheAge(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		formtest.Drop(w, uitest.Picture(1, 500, 400), uitest.Picture(2, 400, 500))
		w.Tap("A jigsaw from each", "Child", "Make 2 jigsaws")
		w.Expect("Our holiday is on the shelf")
		levels := w.Library.Levels.In(w.Library.Collections.All()[0])
		for i, grid := range []image.Point{{5, 4}, {4, 5}} {
			if level := levels[i].Jigsaw; image.Pt(level.Columns, level.Rows) != grid || !level.Outlines {
				t.Errorf("%s is %+v", levels[i].Name, level)
			}
		}
	})
}

func birthdayLevels(w *uitest.Window, photoCount int, age string) []model.Preset {
	formtest.FillAlbum(w, photoCount)
	w.Tap("Make a level", "A birthday gift")
	for i := range photoCount {
		w.Tap(fmt.Sprint("Photo ", i+1))
	}
	w.Tap(fmt.Sprint("Add ", photoCount))
	w.Fill("How old will they be?", age)
	w.Tap("Make the gift")
	return w.Library.Levels.In(w.Library.Collections.All()[0])
}

func TestABirthdayGiftHasASmallJigsawOfAnotherPhoto(t *testing.T) {
	for age, pieces := range map[string]int{"3": 4, "15": 36, "80": 12} {
		formtest.Run(t, func(w *uitest.Window) {
			levels := birthdayLevels(w, 2, age)
			puzzle, jigsaw := levels[0].Puzzle, levels[1].Jigsaw
			if len(levels) != 4 || jigsaw.Photo.ID == puzzle.Photo.ID || jigsaw.Count() != pieces {
				t.Errorf("at %s, of %d levels the jigsaw is %+v", age, len(levels), jigsaw)
			}
		})
	}
}

func TestABirthdayGiftOfOnePhotoHasNoJigsaw(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		levels := birthdayLevels(w, 1, "7")
		if len(levels) != 3 || slices.ContainsFunc(levels, func(level model.Preset) bool { return level.Jigsaw != nil }) {
			t.Errorf("it holds %+v", levels)
		}
	})
}
