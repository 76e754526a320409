package photo

import (
	"image"
	"math"

	"picnic/model/photo/internal/scan"
)

// explicit returns the crop with "all of it" written out as fractions.
func (c Crop) explicit() Crop {
	if c.W <= 0 || c.H <= 0 {
		return Crop{W: 1, H: 1, Turns: c.Turns}
	}
	return c
}

// Turned returns the crop of the same region after one more quarter turn
// clockwise.
func (c Crop) Turned() Crop {
	turns := (c.Turns + 1) & 3
	if c.W == 0 && c.H == 0 {
		return Crop{Turns: turns}
	}
	return Crop{X: max(1-c.Y-c.H, 0), Y: c.X, W: c.H, H: c.W, Turns: turns}
}

// Near reports whether two crops show the same, as far as anyone could tell.
func (c Crop) Near(other Crop) bool {
	const unseen = 0.005 // of the crop
	c, other = c.explicit(), other.explicit()
	across := max(math.Abs(c.X-other.X), math.Abs(c.W-other.W)) / c.W
	down := max(math.Abs(c.Y-other.Y), math.Abs(c.H-other.H)) / c.H
	return c.Turns == other.Turns && max(across, down) < unseen
}

// IsFirst reports whether the crop is the FirstCrop of its own shape. Any other was placed by a person.
func (c Crop) IsFirst(src *image.RGBA) bool {
	c = c.explicit()
	aspect := c.W * float64(src.Rect.Dx()) / (c.H * float64(src.Rect.Dy()))
	return c.Near(FirstCrop(src, aspect))
}

func (c Crop) pose() scan.Pose { return scan.Pose{Turns: c.Turns} }

// region returns the pixels that the crop covers in the photo as it is stored.
// There is at least one, unless the photo is empty.
func (c Crop) region(size image.Point) image.Rectangle {
	for c = c.explicit(); c.Turns&3 != 0; {
		c = c.Turned()
	}
	span := func(start, length float64, of int) (from, to int) {
		n := min(max(int(math.Round(length*float64(of))), 1), of)
		from = min(max(int(math.Round(start*float64(of))), 0), of-n)
		return from, from + n
	}
	left, right := span(c.X, c.W, size.X)
	top, bottom := span(c.Y, c.H, size.Y)
	return image.Rect(left, top, right, bottom)
}

// view returns the cropped part of src, not turned and not copied.
func (c Crop) view(src *image.RGBA) *image.RGBA {
	return src.SubImage(c.region(src.Rect.Size()).Add(src.Rect.Min)).(*image.RGBA)
}

// Size returns the size in pixels of the cut from a photo of the given size.
func (c Crop) Size(srcSize image.Point) image.Point {
	return c.pose().Size(c.region(srcSize).Size())
}

// Cut returns the cropped part of src, turned, at full resolution. That may be src itself.
func (c Crop) Cut(src *image.RGBA) *image.RGBA {
	if src.Rect.Min == (image.Point{}) && c.Turns == 0 && c.Size(src.Rect.Size()) == src.Rect.Size() {
		return src
	}
	return collect(scan.RGB(c.view(src)), c.pose())
}

// Render returns a picture of w×h filled with the crop of src. A crop of
// another shape is trimmed about its centre, never stretched.
func Render(src *image.RGBA, crop Crop, w, h int) *image.RGBA {
	if w <= 0 || h <= 0 || src.Rect.Empty() {
		return image.NewRGBA(image.Rect(0, 0, max(w, 0), max(h, 0)))
	}
	rows, size := scan.RGB(crop.view(src)), crop.pose().Size(image.Pt(w, h))
	haveW, haveH := float64(rows.Size.X), float64(rows.Size.Y)
	step := min(haveW/float64(size.X), haveH/float64(size.Y))
	useW, useH := step*float64(size.X), step*float64(size.Y)
	area := scan.Area{X: (haveW - useW) / 2, Y: (haveH - useH) / 2, W: useW, H: useH}
	return collect(rows.Zoom(area, size), crop.pose())
}

// Fit returns img scaled down so that neither side passes maxSide. A picture
// that fits already is returned as it is.
func Fit(img *image.RGBA, maxSide int) *image.RGBA {
	size := fitted(img.Rect.Size(), maxSide)
	if size == img.Rect.Size() {
		return img
	}
	return scaled(img, size)
}

func longSide(size image.Point) int { return max(size.X, size.Y) }

// fitted returns a size of the same shape, and no larger, within maxSide.
func fitted(size image.Point, maxSide int) image.Point {
	long := longSide(size)
	if long <= maxSide {
		return size
	}
	shrink := func(side int) int { return max(int(math.Round(float64(side)*float64(maxSide)/float64(long))), 1) }
	return image.Pt(shrink(size.X), shrink(size.Y))
}

// scaled returns all of img at the given size, stretched if need be.
func scaled(img *image.RGBA, size image.Point) *image.RGBA {
	if img.Rect.Empty() {
		return image.NewRGBA(image.Rectangle{Max: size})
	}
	all := scan.Area{W: float64(img.Rect.Dx()), H: float64(img.Rect.Dy())}
	return collect(scan.RGB(img).Zoom(all, size), scan.Pose{})
}

// collect gathers rows that come from memory, and so cannot fail.
func collect(rows scan.Rows, pose scan.Pose) *image.RGBA {
	img, _ := rows.Collect(pose)
	return img
}
