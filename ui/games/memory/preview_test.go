package memory_test

import (
	"testing"

	"picnic/tools/uitest"
	memoryui "picnic/ui/games/memory"
)

func TestCardsDrawnForAnEarlierDealAreDropped(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		preview := memoryui.NewBoard(w.Painter)
		preview.Preview = true
		w.DealWhileDrawing(preview, func(size int) {
			state, err := uitest.Memory(size * size).Memory.Deal(1)
			w.Must(err)
			preview.Deal(state)
		})
		if !preview.Ready() {
			t.Error("the later cards were not drawn")
		}
	})
}
