package editor_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"picnic/editor"
	"picnic/tools/uitest"
)

func TestPuzzlesOfAFolderFollowTheNumbersInItsNames(t *testing.T) {
	uitest.Run(t, uitest.Options{Editor: editor.For}, func(w *uitest.Window) {
		const days = 11
		folder := w.T.TempDir()
		widthOn := func(day int) int { return 200 + day }
		for day := 1; day <= days; day++ {
			w.Must(os.WriteFile(filepath.Join(folder, fmt.Sprintf("Day %d.jpg", day)), uitest.JPEG(uitest.Picture(uint64(day), widthOn(day), 200)), 0o600))
		}
		w.Drop([]fyne.URI{storage.NewFileURI(folder)})
		w.Wait(time.Second)
		w.Tap("A puzzle from each", "Make 11 puzzles")
		ids := w.Library.Collections.All()[0].Levels
		for day := 1; day <= days; day++ {
			level, _ := w.Library.Levels.Find(ids[day-1])
			picture, err := w.Library.Photos.Picture(level.Puzzle.Photo.ID)
			w.Must(err)
			if width := picture.Rect.Dx(); width != widthOn(day) {
				w.T.Errorf("puzzle %d has the photo of day %d", day, width-widthOn(0))
			}
		}
	})
}
