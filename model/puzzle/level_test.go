package puzzle

import (
	"slices"
	"testing"
)

func TestTheSizesOfferedGrowAndHoldTheLevelsOwn(t *testing.T) {
	for columns := MinSide; columns <= MaxSide; columns++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			level := grid(columns, rows)
			level.Lock = true
			sizes := level.Sizes()
			if len(sizes) != 5 || !slices.Contains(sizes, level) {
				t.Fatalf("%s is offered as %+v", level.Summary(), sizes)
			}
			pieces := 0
			for _, size := range sizes {
				isTurned := (size.Columns-size.Rows)*(columns-rows) < 0
				if size.Validate() != nil || isTurned || !size.Lock || size.Columns*size.Rows <= pieces {
					t.Errorf("%s is offered as %+v, after %d pieces", level.Summary(), size, pieces)
				}
				pieces = size.Columns * size.Rows
			}
		}
	}
}

func TestOnlyTheGridAndThePictureOutdateASaveAndOnlyDifficultyAResult(t *testing.T) {
	level := grid(3, 2)
	saved := &Record{Start: mustDeal(t, level, 1, nil)}
	for name, test := range map[string]struct {
		edit           func(*Level)
		fits, isAsHard bool
	}{
		"a surprise":    {func(l *Level) { l.Surprise = true }, true, true},
		"numbers":       {func(l *Level) { l.Numbers = true }, true, false},
		"another photo": {func(l *Level) { l.PhotoRefs()[0].ID = "scene-reef" }, false, true},
		"a turned crop": {func(l *Level) { l.Photo.Crop.Turns = 1 }, false, true},
		"more columns":  {func(l *Level) { l.Columns++ }, false, false},
		"more rows":     {func(l *Level) { l.Rows++ }, false, false},
	} {
		edited := level.Clone().(*Level)
		test.edit(edited)
		if fits, isAsHard := edited.Fits(saved), edited.Challenge() == level.Challenge(); fits != test.fits || isAsHard != test.isAsHard {
			t.Errorf("with %s, the save fits: %v, and results compare: %v", name, fits, isAsHard)
		}
	}
	if level.Fits(nil) || level.Fits(level.NewRecord()) {
		t.Error("a record without a deal fits")
	}
}
