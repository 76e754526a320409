package play_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/puzzle"
	"picnic/ui/uitest"
)

// playing runs a test on the play screen of a level.
func playing(t *testing.T, level func(w *uitest.Window) model.Preset, use func(w *uitest.Window)) {
	t.Helper()
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		w.Tap(w.Shelve(level(w)).Name)
		use(w)
	})
}

func smallPuzzle(w *uitest.Window) model.Preset { return w.Puzzle(3) }

func puzzleNow(w *uitest.Window) puzzle.State { return uitest.Now(w.Saved().Record.(*puzzle.Record)) }

func solvePuzzle(w *uitest.Window) {
	w.Touch(0, 1)
	for state := puzzleNow(w); ; {
		move, ok := state.Hint()
		if !ok {
			break
		}
		w.Drag(w.Target(move.A), w.Target(move.B))
		var err error
		state, err = state.Apply(move)
		w.Must(err)
	}
	w.Wait(time.Second)
}

func TestADropSwapsAndADropOutsideIsNoMove(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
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
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(2, 2)
		w.Drag(w.Target(5), w.Target(5).AddXY(9, -7))
		w.Drag(w.Target(6), w.Target(6).AddXY(-6, 9))
		if moves := w.Saved().Record.(*puzzle.Record).Moves; !reflect.DeepEqual(moves, []puzzle.Move{{A: 5, B: 6}}) {
			t.Errorf("the moves are %v", moves)
		}
	})
}

func TestTheKeyboardAloneSwapsAndLeaves(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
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

func TestAWinIsRatedKeptAndNoLongerInProgress(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		solvePuzzle(w)
		w.Expect("Well done!", "Par is")
		player := w.Library.CurrentPlayer().ID
		if best, ok := w.Library.Best(player, w.Library.Levels()[0].ID); !ok || best.Stars() != 3 {
			t.Errorf("the best is %+v, %v", best, ok)
		}
		if len(w.Library.Saves(player)) != 0 {
			t.Error("the game is still in progress")
		}
	})
}

func TestNextLevelFollowsAWin(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		w.Shelve(uitest.Memory(4))
		w.Tap(w.Shelve(w.Puzzle(3)).Name)
		solvePuzzle(w)
		w.Tap("Next level")
		w.Expect("Cards of ours", "0 turns")
	})
}

func TestPauseHidesTheBoardAndStopsTheClock(t *testing.T) {
	for name, leave := range map[string]func(w *uitest.Window){
		"the button":      func(w *uitest.Window) { w.Tap("Pause") },
		"leaving the app": func(w *uitest.Window) { w.Background() },
	} {
		t.Run(name, func(t *testing.T) {
			playing(t, smallPuzzle, func(w *uitest.Window) {
				w.Touch(0, 1)
				w.Wait(2200 * time.Millisecond)
				leave(w)
				w.Wait(3 * time.Second)
				w.Expect("Paused", "0:02")
				if len(w.Screen().Targets) > 0 {
					t.Error("the board still shows")
				}
				w.Tap("Carry on")
				w.Wait(time.Second)
				w.Expect("0:03")
			})
		})
	}
}

func TestAGameComesBackAfterTurningAndBeingEnded(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1, 2, 3, 4, 5)
		w.Tap("Undo")
		w.Wait(4 * time.Second)
		w.Resize(640, 360)
		w.Expect("2 moves")
		before := w.Saved().Record.(*puzzle.Record)

		w.Restart()
		w.Expect("2 moves", "0:04")
		w.Tap("More", "Redo")
		if after := w.Saved().Record.(*puzzle.Record); after.Cursor != 3 || !reflect.DeepEqual(after.Moves, before.Moves) {
			t.Errorf("came back to %+v from %+v", after, before)
		}
	})
}

func TestAGameOutlivesItsLevel(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1)
		level := w.Library.Levels()[0]
		level.Puzzle.Columns = 5
		w.Shelve(level)
		w.Tap("Puzzle of ours", "Finish the earlier game")
		w.Expect("1 move")
		if len(w.Screen().Targets) != 9 {
			t.Error("the earlier game has changed")
		}
		w.Tap("Back", "More for Puzzle of ours", "Delete")
		w.HideToast()
		w.Tap("Continue Puzzle of ours")
		w.Expect("1 move")
	})
}

func TestRenamingALevelDoesNotInterruptItsGame(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1)
		w.Tap("Back", "More for Puzzle of ours", "Rename")
		w.Fill("Name", "Renamed")
		w.Tap("Save", "Renamed")
		w.Expect("Renamed", "1 move")
	})
}

func TestANewDealCanBeTakenBack(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1)
		before := puzzleNow(w)
		w.Tap("Shuffle")
		w.Expect("0 moves")
		w.Tap("Go back")
		if !reflect.DeepEqual(puzzleNow(w), before) {
			t.Error("the earlier game did not come back")
		}
	})
}

func TestASurpriseHidesThePicture(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Tap("The whole picture", "Close", "Back")
		level := w.Library.Levels()[0]
		level.Puzzle.Surprise = true
		w.Tap(w.Shelve(level).Name)
		w.Expect("0 moves")
		w.ExpectNo("The whole picture")
	})
}

func TestAGameExplainsItselfOnce(t *testing.T) {
	uitest.Run(t, uitest.Options{NewHere: true}, func(w *uitest.Window) {
		w.Tap(w.Shelve(uitest.Memory(4)).Name)
		w.Expect("Turn two cards")
		w.Tap("Play", "Back")
		w.Restart()
		w.Tap("Cards of ours")
		w.Expect("0 turns")
	})
}

func TestAMissingPhotoIsSaid(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		level := w.Shelve(w.Puzzle(3))
		w.Must(os.RemoveAll(filepath.Join(w.Home, "photos")))
		w.Tap(level.Name)
		w.Expect("A photo of this level is missing", "Choose another photo")
	})
}
