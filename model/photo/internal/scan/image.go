package scan

import (
	"image"
	"image/draw"
)

// RGB returns the rows of a picture, with anything transparent laid on white.
func RGB(img image.Image) Rows {
	b := img.Bounds()
	if rgba, ok := img.(*image.RGBA); ok {
		return Rows{b.Size(), func(y int, row []Pixel) error {
			onWhite(row, rgba.Pix[rgba.PixOffset(b.Min.X, b.Min.Y+y):])
			return nil
		}}
	}
	line := image.NewRGBA(image.Rect(0, 0, b.Dx(), 1))
	return Rows{b.Size(), func(y int, row []Pixel) error {
		draw.Draw(line, line.Rect, img, image.Pt(b.Min.X, b.Min.Y+y), draw.Src)
		onWhite(row, line.Pix)
		return nil
	}}
}

func onWhite(row []Pixel, premultiplied []byte) {
	for x := range row {
		p := premultiplied[4*x : 4*x+4 : 4*x+4]
		white := ^p[3]
		row[x] = Pack(p[0]+white, p[1]+white, p[2]+white)
	}
}

// YCbCr returns the rows of a picture as luma and chroma, so that it can be
// made small before the dearer conversion to red, green and blue.
func YCbCr(img *image.YCbCr) Rows {
	b := img.Rect
	// Chroma is stored once for 1, 2 or 4 pixels across.
	shift := uint(2 - (img.COffset(4, 0)-img.COffset(0, 0))/2)
	return Rows{b.Size(), func(y int, row []Pixel) error {
		c := img.COffset(b.Min.X, b.Min.Y+y)
		Join(row, img.Y[img.YOffset(b.Min.X, b.Min.Y+y):], img.Cb[c:], img.Cr[c:], shift)
		return nil
	}}
}

// Join fills a row from three planes, of which the last two have one sample
// for every 1<<shift pixels.
func Join(row []Pixel, luma, cb, cr []byte, shift uint) {
	shift &= 3
	for x, l := range luma[:len(row)] {
		row[x] = Pack(l, cb[x>>shift], cr[x>>shift])
	}
}
