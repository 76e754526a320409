package play_test

import (
	"slices"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/memory"
	"picnic/ui/board"
	"picnic/ui/uitest"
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
		playing(t, cards(func(l *memory.Level) { l.MismatchMillis = millis }), func(w *uitest.Window) {
			miss(w)
			w.Wait(board.TurnTime + shows - time.Millisecond)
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
	playing(t, cards(func(l *memory.Level) { l.WaitForTap = true }), func(w *uitest.Window) {
		miss(w)
		w.Wait(12 * time.Second)
		if !memoryNow(w).Mismatch() {
			t.Error("the cards turned back by themselves")
		}
	})
}

func TestAQuickThirdTapLeavesOnlyThatCardUp(t *testing.T) {
	playing(t, cards(func(*memory.Level) {}), func(w *uitest.Window) {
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
	playing(t, cards(func(*memory.Level) {}), func(w *uitest.Window) {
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
	playing(t, cards(func(l *memory.Level) { l.Seats = []memory.Seat{memory.Person, memory.Perfect} }), func(w *uitest.Window) {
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
