package photo

import "image"

// FirstCrop returns the largest crop of src that is aspect times as wide as
// it is tall, placed to keep the subject.
func FirstCrop(src *image.RGBA, aspect float64) Crop {
	if src.Rect.Empty() || !(aspect > 0) {
		return Crop{}
	}
	shape := float64(src.Rect.Dx()) / float64(src.Rect.Dy())
	w, h := min(aspect/shape, 1), min(shape/aspect, 1)
	return Crop{X: (1 - w) / 2, Y: (1 - h) / 4, W: w, H: h}
}
