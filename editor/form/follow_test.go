package form_test

import (
	"testing"
	"time"

	"picnic/model"
	"picnic/tools/formtest"
	"picnic/tools/uitest"
)

func TestADraftThatBecameAnotherGameIsMarkedAndComesBack(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		level := w.Shelve(w.Puzzle(3))
		w.Tap("More for Puzzle of ours", "Edit", "Make it a jigsaw", "Back")
		w.Expect("Unsaved edit")
		w.Messages.Hide()
		w.Tap("More for Puzzle of ours", "Edit")
		w.Expect("Your unsaved changes are back", "Make it a swap puzzle")
		w.Messages.Hide()
		w.Tap("Undo")
		w.Expect("Make it a jigsaw")
		w.Tap("Redo")
		if saved := formtest.Save(w); saved.ID != level.ID || saved.Jigsaw == nil || len(w.Library.Drafts.All()) > 0 {
			t.Errorf("it was saved as %+v", saved)
		}
	})
}

func TestAFormThatIsOpenTwiceGoesOnFromTheNewerWork(t *testing.T) {
	for _, leave := range []string{"Save", "Back"} {
		formtest.Run(t, func(w *uitest.Window) {
			level := w.Shelve(uitest.Memory(4))
			_, err := w.Library.Collections.Add(model.Collection{Levels: []string{level.ID}, Card: &model.Card{To: "Nan"}})
			w.Must(err)
			w.Settle()
			w.Tap("For Nan", "More for Cards of ours", "Edit", "Send", "Carry on with the gift: For Nan", "More for Cards of ours", "Edit")
			w.Fill("Name", "Newer")
			w.Tap(leave, "Back", "How hard", "More: Cards")
			saved := formtest.Save(w)
			if saved.Name != "Newer" || saved.Memory.Cards != 6 || len(w.Library.Levels.All()) != 1 || len(w.Library.Drafts.All()) > 0 {
				t.Errorf("after %s there are %+v, and the drafts %q", leave, w.Library.Levels.All(), formtest.DraftNames(w))
			}
		})
	}
}

func TestKeepingADraftCostsNoStepOfUndo(t *testing.T) {
	for _, game := range []string{"Memory", "Tiles"} {
		formtest.Making(t, game, func(w *uitest.Window) {
			w.Tap("Remove all")
			w.Wait(time.Second)
			w.Must(w.Library.Flush())
			w.Library.Load()
			w.Settle()
			w.Tap("Undo")
			if level := formtest.Save(w); !level.IsPlayable() {
				t.Errorf("the level is %+v", level.Game())
			}
		})
	}
}

func TestEmojiThatWereJustTypedAreKept(t *testing.T) {
	ways := map[string]func(w *uitest.Window) model.Preset{
		"saving": formtest.Save,
		"the app's end": func(w *uitest.Window) model.Preset {
			w.Restart()
			return formtest.LatestDraft(w)
		},
	}
	for name, leave := range ways {
		formtest.Making(t, "Memory", func(w *uitest.Window) {
			w.Fill("Type or paste emoji", "🍕🚀")
			if pairs := leave(w).Memory.Pairs; len(pairs) != 2 {
				t.Errorf("after %s the pairs are %+v", name, pairs)
			}
		})
	}
}
