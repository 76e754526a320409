package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/tiles"
	"picnic/tools/uitest"
	"picnic/ui/look"
)

func copyText(text string) { fyne.CurrentApp().Clipboard().SetContent(text) }

func pasteKey(w *uitest.Window) {
	paste := &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	w.Window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(paste)
	w.Wait(time.Second)
}

func album(w *uitest.Window, count int) {
	for i := range count {
		w.AddPhoto(uint64(i))
	}
}

func TestSixRelativesTakeTenTapsAndAreEnteredOnce(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		album(w, 6)
		w.Tap("Make a level", "Who's who", "Photo 1", "Photo 2", "Photo 3", "Photo 4", "Photo 5", "Photo 6", "Add 6")
		for _, name := range []string{"Nan", "Nan", "Dad", "Mum", "Ben", "Ada"} { // M7
			w.Window.Canvas().Focused().(*look.Entry).SetText(name)
			w.Press(fyne.KeyReturn)
		}
		first := save(w).Memory
		if len(first.Pairs) != 6 || first.Pairs[5].Partner.Word != "Ada" || first.Cards != 12 {
			t.Fatalf("the level is %+v", first)
		}

		w.Tap("More for Who's who", "Edit", "Photo 3", "Crop")
		slideTo(w, "Zoom", 0.3)
		w.Tap("Done", "How hard", "Grandparent")
		edited := save(w).Memory
		dad := edited.Pairs[2]
		if edited.Cards != 12 || dad.Face == first.Pairs[2].Face { // M5
			t.Errorf("for a grandparent it is %+v", edited)
		}
		w.Restart()
		w.Tap("Make a level", "Memory", "Photos", "Photo 3", "Add 1")
		if again := save(w).Memory.Pairs[0]; again != dad {
			t.Errorf("%+v came back as %+v", dad, again)
		}
		w.Tap("Make a level", "Tiles", "Photos", "Photo 3", "Photo 1", "Add 2")
		w.Tap("How hard", "Grandparent")
		if heap := save(w).Tiles; heap.Faces[0] != dad.Face || heap.Total() >= 72 {
			t.Errorf("the tiles are %+v", heap)
		}
		w.Tap("Settings", "Players", "Add a player", "Choose a face", "Photo", "Photo 3", "Save")
		if player := w.Library.Players.All()[1]; player.Name != "Dad" || player.Face != dad.Face {
			t.Errorf("the player is %+v", player)
		}
	})
}

func TestThirtyPhotosAreThirtyPuzzlesInThreeTaps(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		_, err := w.Library.Players.Add(model.Player{Name: "Ada", Face: game.Face{Emoji: "🦊"}, Age: model.Toddler})
		w.Must(err)
		var files []fyne.URI
		for i := range 30 {
			files = append(files, uitest.Stream(fmt.Sprint(i, ".jpg"), uitest.JPEG(uitest.Picture(uint64(i), 120, 90))))
		}
		w.Drop(files)
		w.Wait(time.Second)
		w.Tap("A puzzle from each", "Ada", "Make 30 puzzles")
		w.Expect("Our holiday is on the shelf", "30 levels")
		levels := w.Library.Levels.In(w.Library.Collections.All()[0])
		if last := levels[len(levels)-1]; len(levels) != 30 || last.Name != "Our holiday 30" || last.Puzzle.Columns != 3 || last.Puzzle.Rows != 2 {
			t.Errorf("of %d, the last is %+v", len(levels), last.Puzzle)
		}
	})
}

func TestM8OwnPicturesReplaceTheSamplesAlsoAfterUndo(t *testing.T) {
	for _, name := range []string{"Memory", "Tiles"} {
		making(t, name, func(w *uitest.Window) {
			paste(w, "🍕🚀")
			w.Tap("Undo")
			paste(w, "🐶🐱🐰")
			paste(w, "🎈")
			if level := save(w); level.Memory != nil && len(level.Memory.Pairs) != 4 || level.Tiles != nil && len(level.Tiles.Faces) != 4 {
				t.Errorf("the level is %+v", level.Game())
			}
		})
	}
}

func TestM11TypingReplacesTheSuggestedNameAndM15ABlankOneIsRefused(t *testing.T) {
	making(t, "Puzzle", func(w *uitest.Window) {
		w.Fill("Name", "\u200b")
		w.Tap("Save")
		w.Expect("Give the level a name")
		w.Messages.Hide()
		w.Fill("Name", "")
		w.Window.Canvas().Focused().TypedRune('W')
		if name := save(w).Name; name != "W" {
			t.Errorf("it is called %q", name)
		}
	})
}

func TestM12TheGridInUseIsLit(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		drop(w, uitest.Picture(1, 300, 400))
		var lit []string
		look.Walk(look.Front(), func(object fyne.CanvasObject, _ fyne.Position) bool {
			if button, isButton := object.(*look.Button); isButton && button.Selected {
				lit = append(lit, button.Label)
			}
			return true
		})
		if !slices.Equal(lit, []string{"3 × 4"}) {
			t.Errorf("%q are lit", lit)
		}
	})
}

func TestM13TheMeterCarriesOnAndAPhotoThatComesBackShows(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		w.Drag(w.Find("More layers").Box.Centre())
		w.Background()
		w.Wait(time.Second)
		w.ExpectNo("Measuring")

		drop(w, uitest.Picture(1, 200, 200), uitest.Picture(2, 200, 200))
		level := save(w)
		w.Must(os.RemoveAll(filepath.Join(w.Home, "photos")))
		w.Restart()
		w.Tap("More for "+level.Name, "Edit")
		w.Expect("These photos are missing")
		missing := w.Picture()
		drop(w, uitest.Picture(1, 200, 200), uitest.Picture(2, 200, 200))
		w.ExpectNo("These photos are missing")
		w.Tap("Back")
		w.Restart()
		w.Tap("More for "+level.Name, "Edit")
		if w.Picture() == missing {
			t.Error("the photos do not show")
		}
	})
}

func TestM14ACopiedFileIsTakenAndACopiedPictureExplained(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b.jpg")
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Must(os.WriteFile(path, uitest.JPEG(uitest.Picture(1, 200, 200)), 0o600))
		w.Tap("Make a level", "Puzzle", "Name")
		copyText("")
		pasteKey(w)
		w.Expect("Save it as a file")
		copyText("copy\nfile://" + strings.ReplaceAll(filepath.ToSlash(path), " ", "%20"))
		look.Canvas().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{})
		w.Wait(time.Second)
		if len(w.Library.Photos.Album()) != 1 {
			t.Error("the copied file was not taken")
		}
	})
}

func TestM4UnsavedChangesAreShownAndSendingAsks(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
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

func TestTheTileEditorShowsSetsAndLayersAndTypesAShape(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		for _, name := range []string{"Farm", "Sets", "More layers"} {
			if control, found := w.Screen().Find(name); !found || !control.InView() {
				t.Errorf("%s is not in view", name)
			}
		}
		w.Tap("Shape")
		w.Fill("Type an age or a name", "80")
		want, _ := tiles.Lettered("80")
		if level := save(w).Tiles; !slices.Equal(level.Outline, want) {
			t.Errorf("the shape is %q", level.Outline)
		}
	})
}

func TestTappingThePreviewEditsWhatWasTapped(t *testing.T) {
	for name, opens := range map[string]string{"Puzzle": "Drag the photo", "Memory": "This picture", "Tiles": "This picture"} {
		making(t, name, func(w *uitest.Window) {
			w.Drag(fyne.NewPos(150, 150))
			w.Wait(time.Second)
			w.Expect(opens)
		})
	}
}

func TestTicksCanBeTakenBackAndOutlastADroppedPhoto(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		album(w, 3)
		w.Tap("Make a level", "Holiday puzzles", "Tick all or none", "Tick all or none")
		w.ExpectNo("Add 3")
		w.Tap("Photo 1")
		w.Drop([]fyne.URI{uitest.Stream("new.jpg", uitest.JPEG(uitest.Picture(9, 200, 200)))})
		w.Wait(time.Second)
		w.Expect("Add 2")
	})
}

func TestEveryFileOfAnImportIsAccountedFor(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		same, other := uitest.JPEG(uitest.Picture(1, 200, 200)), uitest.JPEG(uitest.Picture(2, 200, 200))
		w.Drop([]fyne.URI{uitest.Stream("a.jpg", same), uitest.Stream("b.jpg", same), uitest.Stream("c.jpg", other), uitest.Stream("half.jpg", other[:len(other)/2])})
		w.Wait(time.Second)
		w.Expect("Not all could be added", "half.jpg", "b.jpg: This is the same picture")
		w.Tap("OK")
		w.Expect("these 2 photos")
	})
}
