package uitest

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/puzzle"
)

// Playing runs a test on the play screen of a level.
func Playing(t *testing.T, level func(w *Window) model.Preset, use func(w *Window)) {
	t.Helper()
	Run(t, Options{}, func(w *Window) {
		w.Tap(w.Shelve(level(w)).Name)
		use(w)
	})
}

// SolvePuzzle wins the puzzle on the screen.
func (w *Window) SolvePuzzle() {
	w.Touch(0, 1)
	state := Now(w.Saved().Record.(*puzzle.Record))
	for move, ok := state.Hint(); ok; move, ok = state.Hint() {
		w.Drag(w.Target(move.A), w.Target(move.B))
		var err error
		state, err = state.Apply(move)
		w.Must(err)
	}
	w.Wait(time.Second)
}

// DealWhileDrawing deals a small game on a board, and a larger one before that is drawn. By then the
// board has no room, as when a phone's keyboard comes up over the editor.
func (w *Window) DealWhileDrawing(preview fyne.Widget, deal func(size int)) {
	deal(2)
	preview.Resize(fyne.NewSize(300, 300))
	preview.Resize(fyne.NewSize(300, 1))
	deal(4)
	w.Wait(time.Second)
	preview.Resize(fyne.NewSize(300, 300))
	w.Wait(time.Second)
}
