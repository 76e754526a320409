package puzzle_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/puzzle"
	"picnic/tools/uitest"
)

func smallPuzzle(w *uitest.Window) model.Preset { return w.Puzzle(3) }

func puzzleNow(w *uitest.Window) puzzle.State { return uitest.Now(w.Saved().Record.(*puzzle.Record)) }

func TestADropSwapsAndADropOutsideIsNoMove(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Drag(w.Target(0), fyne.NewPos(5, 5))
		w.Drag(w.Target(0), w.Target(4), w.Target(0))
		w.Expect("0 moves")
		w.Drag(w.Target(0), w.Target(4))
		w.Expect("1 move")
		if moves := w.Saved().Record.(*puzzle.Record).Moves; !reflect.DeepEqual(moves, []puzzle.Move{{A: 0, B: 4}}) {
			t.Errorf("the moves are %v", moves)
		}
	})
}

func TestTwoShakyTapsSwapAndASecondTapPutsAPieceDown(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(2, 2)
		w.Drag(w.Target(5), w.Target(5).AddXY(9, -7))
		w.Drag(w.Target(6), w.Target(6).AddXY(-6, 9))
		if moves := w.Saved().Record.(*puzzle.Record).Moves; !reflect.DeepEqual(moves, []puzzle.Move{{A: 5, B: 6}}) {
			t.Errorf("the moves are %v", moves)
		}
	})
}

func TestTheKeyboardAloneSwapsAndLeaves(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Press(fyne.KeyRight, fyne.KeySpace, fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
		if moves := w.Saved().Record.(*puzzle.Record).Moves; !reflect.DeepEqual(moves, []puzzle.Move{{A: 0, B: 4}}) {
			t.Errorf("the moves are %v", moves)
		}
		w.Press(fyne.KeySpace, fyne.KeyEscape)
		w.Expect("1 move")
		w.Press(fyne.KeyEscape)
		w.Expect("Continue")
	})
}

func TestASurpriseHidesThePicture(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Tap("The whole picture", "Close", "Back")
		level := w.Library.Levels.All()[0]
		level.Puzzle.Surprise = true
		w.Tap(w.Shelve(level).Name)
		w.Expect("0 moves")
		w.ExpectNo("The whole picture")
	})
}

func TestATapAndThenADragDoesTheDragAndAWanderingPressSelects(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0)
		w.Drag(w.Target(3), w.Target(3).AddXY(10, 10), w.Target(7))
		w.Drag(w.Target(1), w.Target(1).AddXY(22, 14))
		w.Touch(2)
		if moves := w.Saved().Record.(*puzzle.Record).Moves; !reflect.DeepEqual(moves, []puzzle.Move{{A: 3, B: 7}, {A: 1, B: 2}}) {
			t.Errorf("the moves are %v", moves)
		}
	})
}

func TestTheLastPiecesAstrayAreCountedAndPointedOut(t *testing.T) {
	uitest.Playing(t, func(w *uitest.Window) model.Preset { return w.Puzzle(4) }, func(w *uitest.Window) {
		for w.Touch(0, 1); len(puzzleNow(w).Astray()) > 3; {
			move, _ := puzzleNow(w).Hint()
			w.Touch(move.A, move.B)
		}
		w.Expect(fmt.Sprint(16-len(puzzleNow(w).Astray()), " of 16 home"))
		w.Wait(2 * time.Second)
		if !w.Watch(2*time.Second) || w.Saved().Record.(*puzzle.Record).Hints > 0 {
			t.Error("they were not pointed out for free")
		}
	})
}

func TestEachSizeHasItsOwnBestAndAnEditKeepsThemApart(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		level := w.Library.Levels.All()[0]
		hasBest := func(side int) bool {
			size := level.Clone()
			size.Puzzle.Columns, size.Puzzle.Rows = side, side
			_, won := w.Library.Results.Best(library.FirstPlayer, size)
			return won
		}
		w.Tap("4 × 4")
		w.Touch(0, 1)
		w.Tap("Back", level.Name)
		w.Expect("of 16 home")
		w.SolvePuzzle()
		if !hasBest(4) || hasBest(3) {
			t.Error("the win is not that of its size")
		}
		w.Tap("3 × 3")
		w.SolvePuzzle()
		level.Puzzle.Columns, level.Puzzle.Rows = 8, 8
		level = w.Shelve(level)
		if hasBest(8) || !hasBest(3) || !hasBest(4) {
			t.Error("the wins did not stay with the games that were played")
		}
	})
}

func TestAWidePictureOnAnUprightPhoneSuggestsTurningIt(t *testing.T) {
	uitest.Run(t, uitest.Options{Phone: true}, func(w *uitest.Window) {
		w.Tap("All aboard")
		w.Expect("Turn the phone")
		w.Resize(640, 360)
		w.ExpectNo("Turn the phone")
	})
}
