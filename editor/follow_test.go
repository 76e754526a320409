package editor

import (
	"testing"
	"testing/synctest"
	"time"

	"picnic/model"
	"picnic/model/photo"
	"picnic/tools/uitest"
)

func TestADraftThatBecameAnotherGameIsMarkedAndComesBack(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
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
		if saved := save(w); saved.ID != level.ID || saved.Jigsaw == nil || len(w.Library.Drafts.All()) > 0 {
			t.Errorf("it was saved as %+v", saved)
		}
	})
}

func TestAFormThatIsOpenTwiceGoesOnFromTheNewerWork(t *testing.T) {
	for _, leave := range []string{"Save", "Back"} {
		uitest.Run(t, desk, func(w *uitest.Window) {
			level := w.Shelve(uitest.Memory(4))
			_, err := w.Library.Collections.Add(model.Collection{Levels: []string{level.ID}, Card: &model.Card{To: "Nan"}})
			w.Must(err)
			w.Settle()
			w.Tap("For Nan", "More for Cards of ours", "Edit", "Send", "Carry on with the gift: For Nan", "More for Cards of ours", "Edit")
			w.Fill("Name", "Newer")
			w.Tap(leave, "Back", "How hard", "More: Cards")
			saved := save(w)
			if saved.Name != "Newer" || saved.Memory.Cards != 6 || len(w.Library.Levels.All()) != 1 || len(w.Library.Drafts.All()) > 0 {
				t.Errorf("after %s there are %+v, and the drafts %q", leave, w.Library.Levels.All(), draftNames(w))
			}
		})
	}
}

func TestKeepingADraftCostsNoStepOfUndo(t *testing.T) {
	for _, game := range []string{"Memory", "Tiles"} {
		making(t, game, func(w *uitest.Window) {
			w.Tap("Remove all")
			w.Wait(time.Second)
			w.Must(w.Library.Flush())
			w.Library.Load()
			w.Settle()
			w.Tap("Undo")
			if level := save(w); !level.IsPlayable() {
				t.Errorf("the level is %+v", level.Game())
			}
		})
	}
}

func TestASaveThatEndsLateLeavesOtherScreensAlone(t *testing.T) {
	for name, save := range map[string]func(*form){"Save": (*form).saveAndLeave, "Send": (*form).send} {
		uitest.Run(t, desk, func(w *uitest.Window) {
			e := editor{w.App}
			save(e.openNew(uitest.Memory(4)))
			w.Back()
			e.showAlbum()
			w.Settle()
			w.Expect("Photo album", "is on the shelf")
			if w.Depth() != 1 || len(w.Library.Levels.All()) != 1 {
				t.Errorf("after %s the depth is %d", name, w.Depth())
			}
		})
	}
}

func TestMakeALevelShowsThePhotosAndDraftsAsTheyAreNow(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.AddPhoto(1)
		w.Must(w.Library.Drafts.Keep("half-made", uitest.Memory(4)))
		w.Tap("Make a level", "Album", "Photo 1", "Remove", "Back")
		w.Find("Album")
		w.Expect("No photos yet")
		w.ExpectNo("Photo 1")

		renamed := uitest.Memory(6)
		renamed.Name = "Renamed"
		w.Must(w.Library.Drafts.Keep("half-made", renamed))
		w.Settle()
		w.Tap("Carry on with Renamed")
		w.Expect("Cards: 6")
	})
}

func TestEmojiThatWereJustTypedAreKept(t *testing.T) {
	ways := map[string]func(w *uitest.Window) model.Preset{
		"saving": save,
		"the app's end": func(w *uitest.Window) model.Preset {
			w.Restart()
			return latestDraft(w)
		},
	}
	for name, leave := range ways {
		making(t, "Memory", func(w *uitest.Window) {
			w.Fill("Type or paste emoji", "🍕🚀")
			if pairs := leave(w).Memory.Pairs; len(pairs) != 2 {
				t.Errorf("after %s the pairs are %+v", name, pairs)
			}
		})
	}
}

func TestCancelledWorkMakesNothing(t *testing.T) {
	tasks := map[string]func(e editor, ids []photo.ID){
		"a gift":    func(e editor, ids []photo.ID) { e.makeBirthday(ids, "Nan", 80) },
		"puzzles":   func(e editor, ids []photo.ID) { e.makePuzzles(ids, "Holiday", audience{age: model.Child}) },
		"a puzzle":  func(e editor, ids []photo.ID) { e.puzzleOf(ids[0]) },
		"cards":     func(e editor, ids []photo.ID) { e.memoryOfIdea(ids).make() },
		"a closeup": func(e editor, ids []photo.ID) { e.cropPortrait(ids[0]) },
	}
	uitest.Run(t, desk, func(w *uitest.Window) {
		album(w, 2)
		for name, start := range tasks {
			start(editor{w.App}, w.Library.Photos.Album())
			synctest.Wait() // Cancel comes at the last moment
			w.Back()
			w.Wait(time.Second)
			if made := len(w.Library.Levels.All()) + len(w.Library.Collections.All()) + len(w.Library.Drafts.All()); made > 0 || !w.IsAtHome() {
				t.Fatalf("cancelling %s left %d things, and the depth %d", name, made, w.Depth())
			}
		}
	})
}
