package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"io"
)

// decodeShortJPEG opens a file that lacks so few bytes that nobody would see it. It is decoded
// with two different made-up endings, and where the pictures differ is what it lacks.
func decodeShortJPEG(file *source, size image.Point) (image.Image, error) {
	const (
		madeUpBytes = 2048
		// The most that may be lacking is one row of blocks, in pixels, and one part in so many of the picture.
		highest, widest, oneIn = 32, 96, 300
	)
	bottom := image.Rect(0, max(0, size.Y-3*highest), size.X, size.Y)
	var img image.Image
	var bottoms [2]*image.RGBA
	for i, filler := range []byte{0x00, 0xaa} {
		ending := bytes.NewReader(bytes.Repeat([]byte{filler}, madeUpBytes))
		var err error
		img, err = decodeJPEG(io.MultiReader(file.buffered(), ending))
		if err != nil {
			return nil, io.ErrUnexpectedEOF
		}
		bottoms[i] = image.NewRGBA(bottom)
		draw.Draw(bottoms[i], bottom, img, bottom.Min, draw.Src)
	}
	lacking := differing(bottoms[0], bottoms[1])
	if lacking.Empty() {
		return img, nil
	}
	lacking.Max = size
	if lacking.Dy() > highest || lacking.Dx() > widest || lacking.Dx()*lacking.Dy() > size.X*size.Y/oneIn {
		return nil, io.ErrUnexpectedEOF
	}
	return patched{img, lacking}, nil
}

// differing returns the smallest rectangle outside which two pictures of one size are the same.
func differing(a, b *image.RGBA) (area image.Rectangle) {
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// patched is a picture in which a hole shows the row above it.
type patched struct {
	image.Image
	hole image.Rectangle
}

func (p patched) At(x, y int) color.Color {
	if image.Pt(x, y).In(p.hole) {
		y = max(0, p.hole.Min.Y-1)
	}
	return p.Image.At(x, y)
}
