package memory_test

import (
	"slices"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/memory"
	"picnic/tools/uitest"
	memoryui "picnic/ui/games/memory"
)

func cards(change func(level *memory.Level)) func(*uitest.Window) model.Preset {
	return func(*uitest.Window) model.Preset {
		level := uitest.Memory(8)
		change(level.Memory)
		return level
	}
}

func memoryNow(w *uitest.Window) memory.State { return uitest.Now(w.Saved().Record.(*memory.Record)) }

// miss turns card 0 and one unlike it, and returns that one and a third.
func miss(w *uitest.Window) (second, third int) {
	w.Touch(0)
	others := slices.DeleteFunc([]int{1, 2, 3}, func(card int) bool { return card == memoryNow(w).Hint()[0] })
	w.Touch(others[0])
	return others[0], others[1]
}

func TestAMismatchShowsForItsTimeAfterTheTurn(t *testing.T) {
	for millis, shows := range map[int]time.Duration{0: 800 * time.Millisecond, 2000: 2 * time.Second} {
		uitest.Playing(t, cards(func(l *memory.Level) { l.MismatchMillis = millis }), func(w *uitest.Window) {
			miss(w)
			w.Wait(memoryui.TurnTime + shows - time.Millisecond)
			if !memoryNow(w).Mismatch() {
				t.Errorf("the cards turned back before %v", shows)
			}
			w.Wait(time.Millisecond)
			if len(memoryNow(w).Up()) != 0 {
				t.Errorf("the cards are still up after %v", shows)
			}
		})
	}
}

func TestAMismatchCanWaitForTheNextTap(t *testing.T) {
	uitest.Playing(t, cards(func(l *memory.Level) { l.WaitForTap = true }), func(w *uitest.Window) {
		miss(w)
		w.Wait(12 * time.Second)
		if !memoryNow(w).Mismatch() {
			t.Error("the cards turned back by themselves")
		}
	})
}

func TestAQuickThirdTapLeavesOnlyThatCardUp(t *testing.T) {
	uitest.Playing(t, cards(func(*memory.Level) {}), func(w *uitest.Window) {
		second, third := miss(w)
		w.Touch(second)
		if !memoryNow(w).Mismatch() {
			t.Error("a double tap ended the mismatch")
		}
		w.Touch(third, third)
		w.Wait(2 * time.Second)
		if !slices.Equal(memoryNow(w).Up(), []int{third}) {
			t.Errorf("%v are up", memoryNow(w).Up())
		}
	})
}

func TestMatchedCardsLeaveAndTheOthersStay(t *testing.T) {
	uitest.Playing(t, cards(func(*memory.Level) {}), func(w *uitest.Window) {
		before := w.Screen().Targets
		w.Touch(0)
		w.Touch(memoryNow(w).Hint()...)
		w.Wait(time.Second)
		after := w.Screen().Targets
		for card, box := range after {
			if box != before[card] || len(after) != 6 {
				t.Fatalf("the table went from %v to %v", before, after)
			}
		}
		for range 3 {
			w.Touch(memoryNow(w).Hint()...)
		}
		w.Wait(time.Second)
		w.Expect("Well done!", "4 turns")
		w.Tap("Play again")
		w.Expect("0 turns")
	})
}

func TestAComputerTakesItsOwnTurnsOnly(t *testing.T) {
	uitest.Playing(t, cards(func(l *memory.Level) { l.Seats = []memory.Seat{memory.Person, memory.Perfect} }), func(w *uitest.Window) {
		_, third := miss(w)
		w.Touch(third, third)
		if state := memoryNow(w); len(state.Up()) != 0 || !state.ComputerToMove() {
			t.Fatal("a person turned the computer's card")
		}
		w.Wait(1700 * time.Millisecond)
		if memoryNow(w).Turns() != 2 {
			t.Errorf("%d turns were played", memoryNow(w).Turns())
		}
	})
}

func winMemory(w *uitest.Window) {
	w.Touch(0)
	for len(w.Screen().Targets) > 0 {
		w.Touch(memoryNow(w).Hint()...)
	}
	w.Wait(time.Second)
}

func TestADealThatWasSeenWinsNoStars(t *testing.T) {
	uitest.Playing(t, cards(func(*memory.Level) {}), func(w *uitest.Window) {
		miss(w)
		w.Tap("More", "Same deal")
		winMemory(w)
		w.Expect("You had seen these cards")
		if won := w.Library.Results.Won(library.FirstPlayer); len(won) > 0 {
			t.Error("it won", won)
		}
	})
}

func TestARobotWaitsForASheetAndNotForATap(t *testing.T) {
	uitest.Playing(t, cards(func(l *memory.Level) { l.Seats, l.WaitForTap = []memory.Seat{memory.Person, memory.Clever}, true }), func(w *uitest.Window) {
		w.Expect("Hoot")
		miss(w)
		w.Tap("More")
		w.Wait(10 * time.Second)
		if memoryNow(w).Turns() != 1 {
			t.Error("it played on behind the sheet")
		}
		w.Tap("Close")
		w.Wait(5 * time.Second)
		if memoryNow(w).Turns() < 2 {
			t.Error("it seems frozen")
		}
	})
}

func TestSeatsAreTheFamilyAndEachGetsTheWin(t *testing.T) {
	uitest.Playing(t, func(w *uitest.Window) model.Preset {
		for _, name := range []string{"Ben", "Nan"} {
			_, err := w.Library.Players.Add(model.Player{Name: name, Face: game.Face{Emoji: "🦊"}})
			w.Must(err)
		}
		return cards(func(l *memory.Level) { l.Seats = []memory.Seat{memory.Person, memory.Person} })(w)
	}, func(w *uitest.Window) {
		w.Tap("Ben", "Nan")
		w.Touch(0)
		w.Restart()
		w.Find("Nan")
		winMemory(w)
		if players := w.Library.Players.All(); len(w.Library.Results.Won(players[1].ID)) != 0 || len(w.Library.Results.Won(players[2].ID)) != 1 {
			t.Error("the win went to the wrong player")
		}
	})
}

func TestAThirdTapIsNotTheNextPlayersFirst(t *testing.T) {
	uitest.Playing(t, cards(func(l *memory.Level) { l.Seats = []memory.Seat{memory.Person, memory.Person} }), func(w *uitest.Window) {
		_, third := miss(w)
		w.Touch(third)
		if !memoryNow(w).Mismatch() {
			t.Error("a hasty tap hid the miss")
		}
		w.Wait(500 * time.Millisecond)
		w.Touch(third)
		if up := memoryNow(w).Up(); len(up) > 0 {
			t.Errorf("%v is up", up)
		}
	})
}
