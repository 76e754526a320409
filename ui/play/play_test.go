package play_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/memory"
	"picnic/model/puzzle"
	"picnic/tools/uitest"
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
		w.Expect("Well done!", "Three stars are for", "A new sticker")
		player := w.Library.Players.Current().ID
		if best, ok := w.Library.Results.Best(player, w.Library.Levels.All()[0]); !ok || best.Stars() != 3 {
			t.Errorf("the best is %+v, %v", best, ok)
		}
		if len(w.Library.Games.Of(player)) != 0 {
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
		level := w.Library.Levels.All()[0]
		level.Puzzle.Columns = 5
		w.Shelve(level)
		w.Tap("Puzzle of ours", "Finish the earlier game")
		w.Expect("1 move")
		if len(w.Screen().Targets) != 9 {
			t.Error("the earlier game has changed")
		}
		w.Tap("Back", "More for Puzzle of ours", "Delete")
		w.Messages.Hide()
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

func TestTheLastGameThatWasPlayedOutlastsAnyNumberOfNewDeals(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1)
		before := puzzleNow(w)
		for _, way := range [][]string{{"Go back"}, {"More", "The earlier game"}} {
			w.Tap("More", "New deal", "More", "New deal")
			w.Expect("0 moves")
			w.Tap(way...)
			if !reflect.DeepEqual(puzzleNow(w), before) {
				t.Error("the earlier game did not come back by", way)
			}
		}
	})
}

func TestTheOfferToGoBackEndsOnceTheEarlierGameIsBack(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Touch(0, 1)
		w.Tap("More", "New deal", "More", "The earlier game")
		w.Expect("1 move")
		w.ExpectNo("Go back")
	})
}

func TestASurpriseHidesThePicture(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
		w.Tap("The whole picture", "Close", "Back")
		level := w.Library.Levels.All()[0]
		level.Puzzle.Surprise = true
		w.Tap(w.Shelve(level).Name)
		w.Expect("0 moves")
		w.ExpectNo("The whole picture")
	})
}

func TestAHandShowsEachGameOnceAndTakesItsMovesBack(t *testing.T) {
	for _, level := range []func(*uitest.Window) model.Preset{smallPuzzle, smallHeap, cards(func(*memory.Level) {})} {
		uitest.Run(t, uitest.Options{NewHere: true}, func(w *uitest.Window) {
			name := w.Shelve(level(w)).Name
			w.Tap(name)
			w.Find("Play")
			w.Wait(time.Second)
			dealt := w.Screen().Targets
			if moved := w.Watch(15 * time.Second); !moved || len(w.Library.Games.Of(library.FirstPlayer)) > 0 || !maps.Equal(dealt, w.Screen().Targets) {
				t.Errorf("%s: the hand moved: %v; the games are %v", name, moved, w.Library.Games.Of(library.FirstPlayer))
			}
			w.Tap("Back")
			w.Restart()
			w.Tap(name)
			w.ExpectNo("Play")
		})
	}
}

func TestTouchingTheBoardEndsTheLessonAndCounts(t *testing.T) {
	uitest.Run(t, uitest.Options{NewHere: true}, func(w *uitest.Window) {
		w.Tap(w.Shelve(w.Puzzle(3)).Name)
		w.Wait(3 * time.Second)
		w.Touch(0, 1)
		w.Wait(10 * time.Second)
		w.Expect("1 move")
		w.ExpectNo("Play")
	})
}

func TestOnlyASmallChildsLevelWigglesAndThatIsFree(t *testing.T) {
	for _, small := range []bool{true, false} {
		playing(t, func(w *uitest.Window) model.Preset {
			level := w.Puzzle(3)
			level.Puzzle.Lock = small
			return level
		}, func(w *uitest.Window) {
			w.Wait(time.Second)
			if wiggled := w.Watch(9 * time.Second); wiggled != small {
				t.Errorf("for a small child: %v; it wiggled: %v", small, wiggled)
			}
			w.Wait(20 * time.Second)
			w.Touch(0, 1)
			if w.Saved().Record.(*puzzle.Record).Hints > 0 {
				t.Error("the wiggle was counted")
			}
		})
	}
}

func TestATapAndThenADragDoesTheDragAndAWanderingPressSelects(t *testing.T) {
	playing(t, smallPuzzle, func(w *uitest.Window) {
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
	playing(t, func(w *uitest.Window) model.Preset { return w.Puzzle(4) }, func(w *uitest.Window) {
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
	playing(t, smallPuzzle, func(w *uitest.Window) {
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
		solvePuzzle(w)
		if !hasBest(4) || hasBest(3) {
			t.Error("the win is not that of its size")
		}
		w.Tap("3 × 3")
		solvePuzzle(w)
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

func TestTodaysPicnicIsOneDealForAllAndWinsASticker(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		for model.Daily(time.Now()).Puzzle == nil {
			time.Sleep(24 * time.Hour)
		}
		ben, err := w.Library.Players.Add(model.Player{Name: "Ben", Face: game.Face{Emoji: "🦊"}})
		w.Must(err)
		var deals []puzzle.State
		for _, name := range []string{"Me", "Ben"} {
			w.Restart()
			w.Tap(name, "Today's picnic")
			w.Touch(0, 1)
			deals = append(deals, w.Saved().Record.(*puzzle.Record).Start)
			solvePuzzle(w)
		}
		w.Expect("Me", "Ben")
		if !reflect.DeepEqual(deals[0], deals[1]) || len(w.Library.Results.Won(ben.ID)) != 1 {
			t.Errorf("the deals are %v, and Ben has won %v", deals, w.Library.Results.Won(ben.ID))
		}
		w.Tap("Back", "My blanket")
		w.Find(model.Daily(time.Now()).Name)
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
