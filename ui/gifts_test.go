package ui_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"picnic/model/game"
	"picnic/model/puzzle"
	"picnic/model/tiles"
	"picnic/ui/device"
	"picnic/ui/shell"
	"picnic/ui/uitest"
)

func saveInto(w *uitest.Window, folder string) {
	w.Fill("Folder or file", `"`+folder+`" `)
	w.Press(fyne.KeyReturn)
	w.Tap("Save here")
}

func TestAGiftStaysWrappedUntilItIsWon(t *testing.T) {
	folder := t.TempDir()
	uitest.Run(t, desk, func(w *uitest.Window) {
		level := w.Puzzle(2)
		level.Name = "../For: Grandma?"
		w.Shelve(uitest.Memory(4))
		w.Shelve(level)
		w.Tap("More for "+level.Name, "Send", "Add more", "Cards of ours", "Done")
		w.Fill("Who is it from?", "Ada")
		w.Fill("A message to find by winning", "Happy birthday")
		w.Tap("Save the file")
		saveInto(w, folder)
		w.Expect("Saved")
	})
	uitest.Run(t, desk, func(w *uitest.Window) {
		open := func() {
			w.Tap("Open a gift")
			w.Fill("Folder or file", folder)
			w.Press(fyne.KeyReturn)
			w.Tap("For Grandma.picnic")
		}
		open()
		w.Expect("A gift for you", "From Ada", "Cards of ours")
		w.Tap("Add to the shelf")
		w.HideToast()
		w.Tap("More for ../For: Grandma?")
		w.ExpectNo("Edit", "Send", "Duplicate", "Read the message")
		w.Tap("Play")
		w.ExpectNo("The whole picture", "Happy birthday")
		if len(w.Library.Album()) > 0 {
			t.Error("the album gives the gift away")
		}
		w.Touch(0, 1)
		for state := uitest.Now(w.Saved().Record.(*puzzle.Record)); ; {
			move, ok := state.Hint()
			if !ok {
				break
			}
			w.Touch(move.A, move.B)
			state, _ = state.Apply(move)
		}
		w.Wait(time.Second)
		w.Expect("Happy birthday", "From Ada")
		if len(w.Library.Album()) != 1 {
			t.Error("the photo is not in the album")
		}
		w.Tap("Back")
		open()
		w.Expect("You have this one already")
		w.Tap("Add to the shelf")
		if len(w.Library.Levels()) != 2 {
			t.Errorf("the shelf holds %q", names(w.Library.Levels()))
		}
	})
}

func TestABackupNeverReplacesAnother(t *testing.T) {
	folder := t.TempDir()
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Tap("Settings")
		for range 2 {
			w.Tap("Back up everything")
			saveInto(w, folder)
			w.HideToast()
		}
		w.Expect("Last backup: " + time.Now().Format(time.DateOnly))
		if files, _ := filepath.Glob(filepath.Join(folder, "*")); len(files) != 2 {
			t.Errorf("the folder holds %q", files)
		}
	})
}

func TestAFileThatCannotBeWrittenIsSaid(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "stick")
	uitest.Run(t, desk, func(w *uitest.Window) {
		w.Must(os.Mkdir(folder, 0o700))
		w.Tap("Settings", "Back up everything")
		w.Fill("Folder or file", folder)
		w.Press(fyne.KeyReturn)
		w.Must(os.Remove(folder))
		w.Tap("Save here")
		w.Expect("cannot be written there")
		w.Tap("OK")
		w.Expect("No backup yet")
	})
}

func export(w *uitest.Window, name string, write func(context.Context, io.Writer, func(int, int)) error) fyne.URI {
	uri := uitest.Stream(name, nil)
	stream, err := storage.Writer(uri)
	w.Must(err)
	device.SaveTo(w.App, stream, shell.Export{Write: write, Done: func(string) {}})
	w.Wait(time.Second)
	return uri
}

func TestImportSendAndBackupNeedNoPaths(t *testing.T) {
	var pack, backup fyne.URI
	uitest.Run(t, phone, func(w *uitest.Window) {
		w.Drop([]fyne.URI{uitest.Stream("1234", uitest.JPEG(uitest.Picture(1, 300, 300)))})
		w.Wait(time.Second)
		w.Tap("Save")
		pack = export(w, "filename", func(ctx context.Context, to io.Writer, progress func(int, int)) error {
			return w.Library.Send(ctx, to, w.Library.Levels(), nil, progress)
		})
		w.Shelve(uitest.Tiles())
		backup = export(w, "backup", func(ctx context.Context, to io.Writer, progress func(int, int)) error {
			_, err := w.Library.Backup(ctx, to, progress)
			return err
		})
		failed := export(w, "half", func(context.Context, io.Writer, func(int, int)) error { return errors.New("full") })
		if left, _ := storage.Exists(failed); left {
			t.Error("a failed export left its file")
		}
	})
	for file, want := range map[fyne.URI][]game.Kind{pack: {puzzle.Kind}, backup: {tiles.Kind, puzzle.Kind}} {
		uitest.Run(t, phone, func(w *uitest.Window) {
			w.Drop([]fyne.URI{file})
			w.Wait(time.Second)
			w.Tap(map[fyne.URI]string{pack: "Add to the shelf", backup: "Restore"}[file])
			levels := w.Library.Levels()
			if len(levels) != len(want) || levels[0].Kind() != want[0] || len(w.Library.MissingPhotos(levels[len(levels)-1])) > 0 {
				t.Errorf("%s brought %q", file, names(levels))
			}
		})
	}
}
