package tiles_test

import (
	"testing"

	"picnic/tools/uitest"
	tilesui "picnic/ui/games/tiles"
)

func TestTilesDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview, level := tilesui.NewBoard(w.Painter), uitest.Tiles().Tiles
		preview.Preview = true
		w.DealWhileDrawing(preview, func(size int) {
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
