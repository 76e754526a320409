package play_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/tools/uitest"
)

func TestTheLargePictureGivesWayToATapToBackAndToAHint(t *testing.T) {
	for _, level := range []func(*uitest.Window) model.Preset{smallPuzzle, func(w *uitest.Window) model.Preset { return w.Jigsaw(3) }} {
		uitest.Playing(t, level, func(w *uitest.Window) {
			for _, leave := range []func(){func() { w.Tap("Close") }, func() { w.Press(fyne.KeyEscape) }, func() { w.Tap("Hint") }} {
				w.Tap("The whole picture")
				if large, small := w.Find("Close").Box, w.Find("The whole picture").Box; large.Width <= small.Width {
					t.Errorf("the large picture is %v, and the small one %v", large.Size, small.Size)
				}
				leave()
				w.ExpectNo("Close")
				w.Expect(" of 9 home")
			}
		})
	}
}

func TestADoubleTapOnTheSmallPictureLeavesTheLargeOneOpen(t *testing.T) {
	uitest.Playing(t, smallPuzzle, func(w *uitest.Window) {
		w.DoubleTap("The whole picture")
		if _, isOpen := w.Screen().Find("Close"); !isOpen {
			t.Error("the second tap closed it")
		}
	})
}
