package puzzle_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/tools/formtest"
	"picnic/tools/uitest"
	"picnic/ui/look"
)

func TestAPlainOrTinyPhotoIsPointedOut(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		formtest.Drop(w, image.NewGray(image.Rect(0, 0, 200, 200)))
		w.Expect("Many pieces look the same", "too small to look sharp")
		w.Tap("Number the pieces")
		w.ExpectNo("Many pieces look the same")
		if !formtest.Save(w).Puzzle.Numbers {
			t.Error("the pieces have no numbers")
		}
	})
}

func TestTheGridInUseIsLit(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		formtest.Drop(w, uitest.Picture(1, 300, 400))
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

func TestASaveRightAfterAnotherGridStoresTheCropOfThatGrid(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		formtest.Drop(w, uitest.Picture(1, 640, 480))
		formtest.PressAtOnce(w, "4 × 4", "Save")
		w.Wait(time.Second)
		level := w.Library.Levels.All()[0].Puzzle
		if size := level.Photo.Crop.Size(image.Pt(640, 480)); level.Rows != 4 || size != image.Pt(480, 480) || len(w.Library.Drafts.All()) > 0 {
			t.Errorf("the level is %+v, cropped to %v", level, size)
		}
	})
}
