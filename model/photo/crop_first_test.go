package photo

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAFirstCropIsToldFromOneThatWasMovedOrTurned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img := speckled(rapid.IntRange(300, 400).Draw(t, "width"), rapid.IntRange(60, 100).Draw(t, "height"), 1)
		first := FirstCrop(img, rapid.SampledFrom([]float64{0.75, 1, 4.0 / 3}).Draw(t, "aspect"))
		moved := first
		moved.X += first.W / 20
		if !first.IsFirst(img) || moved.IsFirst(img) || first.Turned().IsFirst(img) || !(Crop{}).IsFirst(img) {
			t.Fatalf("%+v is mistaken, or a change to it", first)
		}
	})
}
