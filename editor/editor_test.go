package editor

import (
	"image"
	"image/draw"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/tiles"
	"picnic/tools/uitest"
)

var desk = uitest.Options{Editor: For}

// making runs a test on the form for a new level of a game.
func making(t *testing.T, game string, use func(w *uitest.Window)) {
	t.Helper()
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Make a level", game)
		use(w)
	})
}

func save(w *uitest.Window) model.Preset {
	w.T.Helper()
	w.Tap("Save")
	w.Expect("is on the shelf")
	w.Messages.Hide()
	return w.Library.Levels.All()[0]
}

func drop(w *uitest.Window, pictures ...image.Image) {
	var files []fyne.URI
	for i, picture := range pictures {
		files = append(files, uitest.Stream(string(rune('a'+i))+".jpg", uitest.JPEG(picture)))
	}
	w.Drop(files)
	w.Wait(time.Second)
}

func paste(w *uitest.Window, text string) {
	w.Fill("Type or paste emoji", text)
	w.Wait(time.Second)
}

// slideTo drags a slider to a share of its length.
func slideTo(w *uitest.Window, name string, share float32) {
	box := w.Find(name).Box
	w.Drag(box.Centre(), box.Centre().AddXY(30, 0), fyne.NewPos(box.X+share*box.Width, box.Centre().Y))
}

func TestOnePhotoIsAPuzzleThatOneTapPlays(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		drop(w, uitest.Picture(1, 640, 480))
		w.Tap("Try it")
		if len(w.Screen().Targets) != 12 {
			t.Errorf("the board has %d pieces", len(w.Screen().Targets))
		}
		w.Touch(0, 1)
		w.Tap("Back", "4 × 4")
		level := save(w).Puzzle
		if size := level.Photo.Crop.Size(image.Pt(640, 480)); level.Columns != 4 || level.Rows != 4 || size != image.Pt(480, 480) {
			t.Errorf("the level is %+v, cropped to %v", level, size)
		}
		if len(w.Library.Games.Of(w.Library.Players.Current().ID)) > 0 {
			t.Error("the trial was kept")
		}
	})
}

func TestSeveralPhotosAreAMemoryGameAndTwinsArePointedOut(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		first, twin := uitest.Picture(1, 300, 300), uitest.Picture(1, 300, 300)
		draw.Draw(twin, twin.Rect, first, image.Pt(2, 1), draw.Src)
		drop(w, first, uitest.Picture(2, 300, 300), twin)
		w.Tap("A memory game")
		w.Expect("Cards: 6", "look almost the same")
		w.Tap("Photo 3", "Remove")
		w.ExpectNo("look almost the same")
		w.Tap("Photo 1")
		w.Fill("Pair it with a name or a word", "Grandma")
		w.Tap("Done")
		if level := save(w).Memory; level.Cards != 4 || level.Pairs[0].Partner.Word != "Grandma" {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestABadFileIsNamedAndTheRestLoad(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Fill("Name", "Typed before")
		w.Drop([]fyne.URI{
			uitest.Stream("notes.jpg", []byte("%PDF-1.7 and so on")), storage.NewFileURI(t.TempDir()),
			uitest.Stream("good.jpg", uitest.JPEG(uitest.Picture(1, 200, 200))), uitest.Stream("gone.jpg", nil),
		})
		w.Wait(time.Second)
		w.Expect("notes.jpg: ", "PDF", "no pictures", "gone.jpg: ")
		w.Tap("OK")
		if level := save(w); level.Name != "Typed before" || len(level.Photos()) != 1 {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestPhotosAreChosenFromAFolder(t *testing.T) {
	folder := t.TempDir()
	for i, name := range []string{"a.JPG", "b.jpeg", "c.jpg", "notes.txt", "._a.JPG"} {
		if err := os.WriteFile(filepath.Join(folder, name), uitest.JPEG(uitest.Picture(uint64(i), 200, 200)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Settings", "Photo album")
		w.Expect("No photos yet")
		w.Tap("Add photos")
		w.Fill("Folder or file", folder)
		w.Press(fyne.KeyReturn)
		w.ExpectNo("notes.txt", "._a.JPG")
		w.Tap("Tick all or none", "b.jpeg", "Add 2", "Photo 1", "Make a puzzle")
		level := save(w)
		w.Tap("Settings", "Photo album", "Photo 1")
		w.Expect("Used in: " + level.Name)
		w.Tap("Remove")
		if len(w.Library.Photos.Album()) != 1 {
			t.Error("the photo is still in the album")
		}
		w.Restart()
		w.Tap(level.Name)
		w.Expect("0 moves")
	})
}

func TestAPlainOrTinyPhotoIsPointedOut(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		drop(w, image.NewGray(image.Rect(0, 0, 200, 200)))
		w.Expect("Many pieces look the same", "too small to look sharp")
		w.Tap("Number the pieces")
		w.ExpectNo("Many pieces look the same")
		if !save(w).Puzzle.Numbers {
			t.Error("the pieces have no numbers")
		}
	})
}

func TestTheCropperDragsZoomsAndTurns(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		drop(w, uitest.Picture(1, 600, 600))
		w.Tap("Crop", "Turn")
		slideTo(w, "Zoom", 1)
		w.Expect("too small to look sharp")
		middle := w.Find("The photo to crop").Box.Centre()
		w.Drag(middle, middle.AddXY(5000, -5000))
		w.Tap("Done")
		if got, want := save(w).Puzzle.Photo.Crop, (photo.Crop{X: 0, Y: 0.875, W: 0.125, H: 0.125, Turns: 1}); math.Abs(got.Y-want.Y)+math.Abs(got.W-want.W)+got.X > 1e-6 || got.Turns != 1 {
			t.Errorf("the crop is %+v, not %+v", got, want)
		}
	})
}

func TestAFrameAlwaysGivesAValidCropOfItsShape(t *testing.T) {
	random := game.Rand(1)
	for range 300 {
		stored, shape := image.Pt(800+random.IntN(1200), 800+random.IntN(1200)), float64(2+random.IntN(7))/float64(2+random.IntN(7))
		f := frameOf(photo.Crop{}, stored, shape)
		for range 8 {
			f.zoom *= 0.3 + 2*random.Float64()
			f = f.panned(4*random.Float64()-2, 4*random.Float64()-2)
			if random.IntN(2) == 0 {
				f, shape = f.turned(), 1/shape
			}
			size := f.crop().Size(stored)
			if err := (photo.Ref{ID: "scene-farm", Crop: f.crop()}).Validate(); err != nil || math.Abs(float64(size.X)/float64(size.Y)/shape-1) > 0.06 {
				t.Fatalf("%+v gives %v, %v", f, size, err)
			}
		}
	}
}

func TestPastedEmojiStayWholeAndANewOneIsNamed(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		paste(w, "❤️👍🏽, 🇬🇧 👨‍👩‍👧1️⃣❤")
		w.Expect("Cards: 10")
		paste(w, "\U0001FAE9")
		w.Expect("Cards: 10")
		if !w.Screen().Says("1FAE9") && !w.Screen().Says("bags") {
			t.Errorf("the new emoji is not named in %q", w.Screen().Texts)
		}
	})
}

func TestEmojiAreFoundAndKeptAsASetForBothGames(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Tap("Emoji")
		w.Fill("Search by name", "pizza")
		w.Tap("🍕")
		w.Fill("Search by name", "Rockets")
		w.Tap("🚀", "Add 2", "Sets", "Save this level's emoji as a set", "Save")
		save(w)
		w.Tap("Make a level", "Tiles", "Sets", "Our set 1")
		if level := save(w).Tiles; !slices.Equal(level.Faces, game.EmojiFaces([]string{"🍕", "🚀"})) || level.Kinds != 2 {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestImpossibleTileLevelsCannotBeEntered(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		w.Tap("How hard")
		slideTo(w, "Kinds of tile", 1)
		w.Tap("Pictures", "Remove all", "Shape")
		w.Expect("Add pictures")
		w.Tap("Save")
		if len(w.Library.Levels.All()) > 0 {
			t.Fatal("a level with no pictures was saved")
		}
		w.Messages.Hide()
		paste(w, "🐶🐱🐰")
		w.Tap("Shape", "Random heap", "How hard", "More")
		for _, slider := range []string{"Tiles a layer", "Layers", "Each layer shrinks by"} {
			slideTo(w, slider, 1)
		}
		slideTo(w, "Places in the tray", 0)
		slideTo(w, "Tiles that make a set", 1)
		if level := save(w).Tiles; level.Kinds != 3 || level.Tray != tiles.MaxMatch || level.Layers != tiles.MaxLayers || level.Total() < 1500 {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestTheMeterAndTheBrushFollowTheLevel(t *testing.T) {
	making(t, "Tiles", func(w *uitest.Window) {
		w.Wait(time.Second)
		w.Expect("Easy to win", "72 tiles · 8")
		w.Tap("How hard", "Teenager")
		w.Wait(time.Second)
		w.Expect("Very hard to win", "252 tiles")
		w.Tap("Child", "Shape", "Paint")
		board := w.Find("The board to paint on").Box
		if board.Width < 340 {
			t.Errorf("the board to paint on is %v", board)
		}
		corner := board.Centre().SubtractXY(168, 168)
		w.Drag(corner.AddXY(40, 60), corner.AddXY(250, 60), corner.AddXY(250, 250))
		w.Tap("Done")
		if outline := save(w).Tiles.Outline; !outline.Inside(10, 4) || outline.Inside(4, 16) {
			t.Errorf("the outline is %q", outline)
		}
	})
}

func TestEveryAudienceSuitsEveryGame(t *testing.T) {
	for _, game := range []string{"Puzzle", "Memory", "Tiles"} {
		making(t, game, func(w *uitest.Window) {
			w.Fill("Name", "Always a draft")
			order := []string{"Toddler", "Child", "Grandparent", "Grown-up", "Teenager"}
			if game == "Tiles" { // whose tiles are larger when they are fewer
				order[1], order[2] = order[2], order[1]
			}
			if game != "Puzzle" {
				w.Tap("How hard")
			}
			var sizes []int
			for _, who := range order {
				w.Tap(who)
				w.Wait(time.Second)
				draft := w.Library.Drafts.All()[0].Level
				w.Must(draft.Validate())
				switch {
				case draft.Puzzle != nil:
					sizes = append(sizes, draft.Puzzle.Columns*draft.Puzzle.Rows)
				case draft.Memory != nil:
					sizes = append(sizes, draft.Memory.Cards)
				default:
					sizes = append(sizes, draft.Tiles.Total())
				}
			}
			if !slices.IsSorted(sizes) || len(slices.Compact(sizes)) != 5 {
				t.Errorf("%s has sizes %v", game, sizes)
			}
		})
	}
}

func TestADragIsOneStepOfUndo(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Tap("How hard")
		slideTo(w, "Cards", 1)
		w.Tap("Less: Cards")
		w.Expect("Cards: 46")
		w.Tap("Undo", "Undo")
		w.Expect("Cards: 16")
		w.Tap("Redo")
		w.Expect("Cards: 48")
	})
}

func TestADraftSurvivesLeavingARestartAndAnotherDraft(t *testing.T) {
	making(t, "Memory", func(w *uitest.Window) {
		w.Fill("Name", "Half made")
		w.Restart()
		w.Tap("Make a level", "Carry on with Half made", "How hard", "Toddler", "Back")
		drop(w, uitest.Picture(1, 200, 200))
		level := save(w)
		if drafts := w.Library.Drafts.All(); len(drafts) != 1 || drafts[0].Level.Name != "Half made" || drafts[0].Level.Memory.Cards != 6 {
			t.Fatalf("the drafts are %+v", drafts)
		}

		w.Tap("More for "+level.Name, "Edit", "4 × 4", "Back")
		w.Restart()
		w.Tap("More for "+level.Name, "Edit")
		w.Expect("Your unsaved changes are back")
		if edited := save(w); edited.ID != level.ID || edited.Puzzle.Rows != 4 || len(w.Library.Levels.All()) != 1 {
			t.Errorf("the level is %+v", edited)
		}
	})
}

func TestADraftComesBackWithItsOwnNumbers(t *testing.T) {
	for control, level := range map[string]model.Preset{
		"More: Cards": uitest.Memory(8), "Less: Kinds of tile": uitest.Tiles(), "More: Tiles a layer": uitest.Tiles(),
	} {
		uitest.Run(t, desk, func(w *uitest.Window) {
			saved := w.Shelve(level)
			w.Tap("More for "+saved.Name, "Edit", "How hard", control, "Back")
			draft := w.Library.Drafts.All()[0].Level
			w.Tap("More for "+saved.Name, "Edit")
			if got := save(w); !reflect.DeepEqual(got.Game(), draft.Game()) || got.Revision == saved.Revision {
				t.Errorf("%q was lost", control)
			}
		})
	}
}

func TestEditingABuiltInLevelMakesACopy(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Memory", "More for First pairs", "Edit a copy", "How hard", "More: Cards")
		if level := save(w); level.IsBuiltIn() || level.Name != "First pairs (copy)" || level.Memory.Cards != 6 {
			t.Errorf("the level is %+v", level)
		}
	})
}
