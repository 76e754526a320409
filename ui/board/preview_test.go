package board_test

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/tools/uitest"
	"picnic/ui/board"
)

// dealWhileDrawing deals a small game, and a larger one before that is drawn. By then the
// board has no room, as when a phone's keyboard comes up over the editor.
func dealWhileDrawing(w *uitest.Window, preview fyne.Widget, deal func(size int)) {
	deal(2)
	preview.Resize(fyne.NewSize(300, 300))
	preview.Resize(fyne.NewSize(300, 1))
	deal(4)
	w.Wait(time.Second)
	preview.Resize(fyne.NewSize(300, 300))
	w.Wait(time.Second)
}

func TestCardsDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview := board.NewMemory(w.Painter)
		preview.Preview = true
		dealWhileDrawing(w, preview, func(size int) {
			state, err := uitest.Memory(size * size).Memory.Deal(1)
			w.Must(err)
			preview.Deal(state)
		})
		if !preview.Ready() {
			t.Error("the later cards were not drawn")
		}
	})
}

func TestPiecesDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview, level := board.NewPuzzle(w.Painter), w.Puzzle(2).Puzzle
		preview.Preview = true
		dealWhileDrawing(w, preview, func(size int) {
			level.Columns, level.Rows = size, size
			state, err := level.Deal(1, nil)
			w.Must(err)
			preview.Deal(state, board.Cut{Pixels: image.Pt(100, 100)})
		})
		if pieces := len(preview.Targets()); pieces != 16 {
			t.Errorf("it shows %d pieces", pieces)
		}
	})
}

func TestTilesDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview, level := board.NewTiles(w.Painter), uitest.Tiles().Tiles
		preview.Preview = true
		dealWhileDrawing(w, preview, func(size int) {
			level.Layers = size
			state, err := level.Deal(1)
			w.Must(err)
			preview.Deal(state, level.Faces)
		})
		if len(preview.Targets()) == 0 {
			t.Error("it shows no tiles")
		}
	})
}
