package play_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/tiles"
	"picnic/ui/uitest"
)

func smallHeap(*uitest.Window) model.Preset { return uitest.Tiles() }

func tilesNow(w *uitest.Window) tiles.State { return uitest.Now(w.Saved().Record.(*tiles.Record)) }

func pickAny(w *uitest.Window) { w.Touch(slices.Min(slices.Collect(maps.Keys(w.Screen().Targets)))) }

// lose picks kinds that the tray lacks.
func lose(w *uitest.Window) {
	for pickAny(w); tilesNow(w).Outcome() == game.Playing; {
		state, free := tilesNow(w), slices.Sorted(maps.Keys(w.Screen().Targets))
		held := func(id int) int {
			return len(slices.DeleteFunc(state.Tray(), func(other int) bool { return state.Kind(other) != state.Kind(id) }))
		}
		w.Touch(slices.MinFunc(free, func(a, b int) int { return held(a) - held(b) }))
	}
	w.Wait(time.Second)
}

func TestAFullTrayOffersWaysOutOverTheBoard(t *testing.T) {
	playing(t, smallHeap, func(w *uitest.Window) {
		lose(w)
		w.Expect("The tray is full", "Same deal", "New deal")
		w.Tap("Undo")
		if len(w.Screen().Targets) == 0 {
			t.Fatal("play did not go on")
		}
		w.Redo()
		w.Wait(time.Second)
		w.Tap("Back to where I could win")
		if answer := tiles.Solve(w.T.Context(), tilesNow(w)); answer.Verdict != tiles.Win {
			t.Errorf("went back to a position that is %s", answer.Verdict)
		}
	})
}

func TestAHintSaysWhenThereIsNoWay(t *testing.T) {
	playing(t, smallHeap, func(w *uitest.Window) {
		lose(w)
		w.Tap("Undo", "Hint") // three kinds in a tray of four
		w.Expect("There is no way to win from here.")
	})
}

func TestShowMePlaysTheSolutionAndCanBeStopped(t *testing.T) {
	playing(t, smallHeap, func(w *uitest.Window) {
		w.Tap("Props", "Show me")
		w.Wait(2 * time.Second)
		w.Tap("Stop")
		played := w.Saved().Record.(*tiles.Record).Cursor
		w.Wait(2 * time.Second)
		if played == 0 || w.Saved().Record.(*tiles.Record).Cursor != played {
			t.Fatalf("it played %d picks, and then went on to %d", played, w.Saved().Record.(*tiles.Record).Cursor)
		}
		w.Tap("Props", "Show me")
		w.Wait(16 * time.Second)
		w.Expect("That is how it is won")
		if _, ok := w.Library.Best(w.Library.CurrentPlayer().ID, w.Library.Levels()[0].ID); ok {
			t.Error("a shown win earned stars")
		}
	})
}

func TestEveryPropWorksAndIsUndone(t *testing.T) {
	worked := map[string]func(tiles.State) bool{
		"Put back": func(s tiles.State) bool { return len(s.Spare()) == 1 },
		"Shuffle":  func(s tiles.State) bool { spent, _ := s.Effort(); return spent == 1 },
		"Destroy":  func(s tiles.State) bool { return s.Left() == 21 },
		"Reach":    tiles.State.Reaching,
		"Peek":     tiles.State.Peeking,
	}
	playing(t, smallHeap, func(w *uitest.Window) {
		pickAny(w)
		for prop, done := range worked {
			w.Tap("Props", prop)
			if !done(tilesNow(w)) {
				t.Errorf("%s did nothing", prop)
			}
			w.Tap("Undo")
			if done(tilesNow(w)) {
				t.Errorf("%s was not undone", prop)
			}
		}
	})
}

func TestATileIsChosenToPutBackAndPickedFromTheSpareRow(t *testing.T) {
	playing(t, smallHeap, func(w *uitest.Window) {
		pickAny(w)
		pickAny(w)
		second := tilesNow(w).Tray()[1]
		w.Tap("Props", "Put back")
		w.Touch(second)
		if !slices.Equal(tilesNow(w).Spare(), []int{second}) {
			t.Fatalf("the spare row is %v", tilesNow(w).Spare())
		}
		w.Touch(second)
		if len(tilesNow(w).Tray()) != 2 {
			t.Error("the spare tile was not picked")
		}
	})
}

func TestALongSpareRowTurnsItsPages(t *testing.T) {
	playing(t, func(*uitest.Window) model.Preset {
		level := uitest.Tiles()
		level.Tiles.Faces, level.Tiles.Kinds, level.Tiles.NoLosing = game.EmojiFaces(emoji.Sets()[0].Emoji), 20, true
		return level
	}, func(w *uitest.Window) {
		pickAny(w)
		for len(tilesNow(w).Spare()) < 24 {
			state := tilesNow(w)
			free := slices.DeleteFunc(slices.Sorted(maps.Keys(w.Screen().Targets)), func(id int) bool { return id < 0 || state.Place(id) == tiles.InSpare })
			w.Touch(free[0])
		}
		reached := map[int]bool{}
		for range 4 {
			for id := range w.Screen().Targets {
				reached[id] = true
			}
			w.Touch(slices.Min(slices.Collect(maps.Keys(w.Screen().Targets)))) // the arrow, whose id is no tile's
		}
		for _, id := range tilesNow(w).Spare() {
			if !reached[id] {
				t.Errorf("spare tile %d cannot be reached", id)
			}
		}
	})
}

func TestTheWinSaysWhetherPropsWereUsed(t *testing.T) {
	playing(t, smallHeap, func(w *uitest.Window) {
		finish := func(state tiles.State) {
			for _, pick := range tiles.Solve(w.T.Context(), state).Moves {
				w.Touch(pick.Tile)
			}
			w.Wait(time.Second)
		}
		pickAny(w)
		start := w.Saved().Record.(*tiles.Record).Start
		w.Tap("Props", "Same deal")
		w.HideToast()
		finish(start)
		w.Expect("Won without props")

		w.Tap("Play again", "Props", "Destroy")
		finish(tilesNow(w))
		w.Expect("Won with 1 prop")
	})
}

func TestALevelCanSwitchPropsOff(t *testing.T) {
	playing(t, func(*uitest.Window) model.Preset {
		level := uitest.Tiles()
		level.Tiles.NoProps = true
		return level
	}, func(w *uitest.Window) {
		w.ExpectNo("Undo", "Props")
		w.Tap("More")
		w.Expect("Show me")
		w.ExpectNo("Destroy")
	})
}
