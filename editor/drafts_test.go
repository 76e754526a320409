package editor

import (
	"slices"
	"testing"
	"time"

	"picnic/model/library"
	"picnic/tools/uitest"
)

func draftNames(w *uitest.Window) (names []string) {
	for _, draft := range w.Library.Drafts.All() {
		names = append(names, draft.Level.Name)
	}
	return names
}

func TestK6AnUnplayableDraftOutlivesTheNextLevels(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		w.Fill("Name", "Painted")
		w.Tap("Shape", "Paint", "Clear", "Done")
		w.Expect("too small")
		for _, name := range []string{"Second", "Third", "Fourth"} {
			w.Tap("Back", "Make a level", "Memory")
			w.Fill("Name", name)
		}
		w.Restart()
		w.Tap("Make a level")
		w.ExpectNo("Painted")
		w.Tap("All 4 drafts", "Carry on with Painted")
		w.Expect("too small")
		w.Tap("Back")
		if got := draftNames(w); !slices.Equal(got, []string{"Fourth", "Third", "Second", "Painted"}) {
			t.Errorf("the drafts are %q", got)
		}
	})
}

func TestADraftThatIsThrownAwayWaitsInTheBin(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Fill("Name", "Second thoughts")
		w.Tap("Back", "Make a level", "Throw away Second thoughts")
		w.ExpectNo("Carry on with a draft")
		w.Restart()
		w.Tap("Settings", "Bin", "Restore", "Back", "Back", "Make a level", "Carry on with Second thoughts")
		save(w)
		if len(w.Library.Drafts.All())+len(w.Library.Bin.All()) > 0 {
			t.Error("the saved level is still a draft")
		}
	})
}

func TestADoubleTapThrowsAwayOneDraft(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Tap("How hard", "Toddler", "Back", "Make a level", "Puzzle", "Toddler", "Back", "Make a level")
		bin := w.Find("Throw away Our puzzle").Box.Centre()
		w.Drag(bin)
		w.Drag(bin)
		if got := draftNames(w); !slices.Equal(got, []string{"Our memory game"}) {
			t.Errorf("the drafts are %q", got)
		}
	})
}

func TestAFormThatWasOnlyLookedAtLeavesNoDraft(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Tap("How hard", "Toddler")
		w.Wait(time.Second)
		w.Tap("Undo", "Back", "Make a level", "Tiles", "Back")
		if got := draftNames(w); len(got) > 0 {
			t.Errorf("the drafts are %q", got)
		}
	})
}

func TestUndoingChangesThatCameBackPutsThemInTheBin(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Shelve(uitest.Memory(8))
		w.Tap("More for Cards of ours", "Edit", "How hard", "More: Cards", "Back", "More for Cards of ours", "Edit", "Undo")
		w.Wait(time.Second)
		w.Tap("How hard", "Less: Cards", "Back")
		bin, drafts := w.Library.Bin.All(), w.Library.Drafts.All()
		if len(bin) != 1 || bin[0].Type != library.Draft || bin[0].Level.Memory.Cards != 10 || len(drafts) != 1 || drafts[0].Level.Memory.Cards != 6 {
			t.Errorf("the bin holds %+v, and the drafts are %+v", bin, drafts)
		}
	})
}

func TestADraftOfAnEarlierRevisionIsSavedBesideItsLevel(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		level := w.Shelve(uitest.Memory(8))
		w.Tap("More for Cards of ours", "Edit", "How hard", "More: Cards", "Back")
		level.Memory.Cards = 4
		w.Shelve(level)
		w.Tap("More for Cards of ours", "Edit")
		w.Expect("Cards: 4")
		w.Tap("Back", "Make a level", "Carry on with Cards of ours")
		save(w)
		if levels := w.Library.Levels.All(); len(levels) != 2 || levels[0].Memory.Cards != 10 || levels[1].Memory.Cards != 4 {
			t.Errorf("the shelf holds %+v", levels)
		}
	})
}
