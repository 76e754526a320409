package puzzle_test

import (
	"image"
	"testing"

	"picnic/tools/uitest"
	puzzleui "picnic/ui/games/puzzle"
)

func TestPiecesDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview, level := puzzleui.NewBoard(w.Painter), w.Puzzle(2).Puzzle
		preview.Preview = true
		w.DealWhileDrawing(preview, func(size int) {
			level.Columns, level.Rows = size, size
			state, err := level.Deal(1, nil)
			w.Must(err)
			preview.Deal(state, puzzleui.Cut{Pixels: image.Pt(100, 100)})
		})
		if pieces := len(preview.Targets()); pieces != 16 {
			t.Errorf("it shows %d pieces", pieces)
		}
	})
}
