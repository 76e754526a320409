package form_test

import (
	"testing"

	"picnic/tools/formtest"
	"picnic/tools/uitest"
)

func TestADragIsOneStepOfUndo(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		w.Tap("How hard")
		formtest.SlideTo(w, "Cards", 1)
		w.Tap("Less: Cards")
		w.Expect("Cards: 46")
		w.Tap("Undo", "Undo")
		w.Expect("Cards: 16")
		w.Tap("Redo")
		w.Expect("Cards: 48")
	})
}

func TestEditingABuiltInLevelMakesACopy(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		w.Tap("Memory", "More for First pairs", "Edit a copy", "How hard", "More: Cards")
		if level := formtest.Save(w); level.IsBuiltIn() || level.Name != "First pairs (copy)" || level.Memory.Cards != 6 {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestTypingReplacesTheSuggestedNameAndABlankOneIsRefused(t *testing.T) {
	formtest.Making(t, "Puzzle", func(w *uitest.Window) {
		w.Fill("Name", "\u200b")
		w.Tap("Save")
		w.Expect("Give the level a name")
		w.Messages.Hide()
		w.Fill("Name", "")
		w.Window.Canvas().Focused().TypedRune('W')
		if name := formtest.Save(w).Name; name != "W" {
			t.Errorf("it is called %q", name)
		}
	})
}

func TestUnsavedChangesAreShownAndSendingAsks(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		w.Shelve(uitest.Memory(8))
		w.Tap("More for Cards of ours", "Edit")
		w.Fill("Name", "Mended")
		w.Tap("Back")
		w.Expect("Unsaved edit", "kept as a draft")
		w.Messages.Hide()
		w.Tap("More for Cards of ours", "Send", "Save them, and send it")
		w.Expect("Mended")
		w.Tap("Close", "More for Mended", "Edit", "How hard", "More: Cards", "Send", "Keep the original, and send a copy")
		if levels := w.Library.Levels.All(); len(levels) != 2 || levels[0].Memory.Cards != 10 || levels[1].Memory.Cards != 8 || len(w.Library.Drafts.All()) > 0 {
			t.Errorf("the shelf holds %+v", levels)
		}
	})
}

func TestASaveThatEndsLateLeavesOtherScreensAlone(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		w.Screens.Front().OnSave()
		w.Editor.Album()
		w.Settle()
		w.Expect("Photo album", "is on the shelf")
		if w.Depth() != 1 || len(w.Library.Levels.All()) != 1 {
			t.Errorf("the depth is %d, with %d levels", w.Depth(), len(w.Library.Levels.All()))
		}
	})
}

func TestBackWaitsForTheSaveOfALevelThatIsSent(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		form := w.Screens.Front()
		formtest.PressAtOnce(w, "Send")
		w.Back()
		w.Settle()
		w.Expect("Wrap it as a gift")
		if w.Screens.Front() != form || len(w.Library.Levels.All()) != 1 || len(w.Library.Drafts.All()) > 0 {
			t.Errorf("the depth is %d, with %d levels", w.Depth(), len(w.Library.Levels.All()))
		}
	})
}

func TestSendingCostsNoStepOfUndo(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		w.Shelve(uitest.Memory(8))
		w.Tap("More for Cards of ours", "Edit", "How hard", "More: Cards", "Send", "Save them, and send it", "Close", "Undo")
		w.Expect("Cards: 8")
	})
}
