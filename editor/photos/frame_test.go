package photos

import (
	"image"
	"math"
	"testing"

	"picnic/model/game"
	"picnic/model/photo"
)

func TestAFrameAlwaysGivesAValidCropOfItsShape(t *testing.T) {
	random := game.Rand(1)
	for range 300 {
		stored, shape := image.Pt(800+random.IntN(1200), 800+random.IntN(1200)), float64(2+random.IntN(7))/float64(2+random.IntN(7))
		f := frameOf(photo.Crop{}, stored, shape)
		for range 8 {
			f.zoom *= 0.3 + 2*random.Float64()
			f = f.panned(4*random.Float64()-2, 4*random.Float64()-2)
			if random.IntN(2) == 0 {
				f, shape = f.turned(), 1/shape
			}
			size := f.crop().Size(stored)
			if err := (photo.Ref{ID: "scene-farm", Crop: f.crop()}).Validate(); err != nil || math.Abs(float64(size.X)/float64(size.Y)/shape-1) > 0.06 {
				t.Fatalf("%+v gives %v, %v", f, size, err)
			}
		}
	}
}
