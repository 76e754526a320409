package scan

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// RGB returns the rows of a picture, with anything transparent laid on white.
func RGB(img image.Image) Rows {
	b := img.Bounds()
	if rgba, ok := img.(*image.RGBA); ok {
		return Rows{Size: b.Size(), Read: func(y int, row []Pixel) error {
			onWhite(row, rgba.Pix[rgba.PixOffset(b.Min.X, b.Min.Y+y):])
			return nil
		}}
	}
	line := image.NewRGBA(image.Rect(0, 0, b.Dx(), 1))
	return Rows{Size: b.Size(), Read: func(y int, row []Pixel) error {
		draw.Draw(line, line.Rect, img, image.Pt(b.Min.X, b.Min.Y+y), draw.Src)
		onWhite(row, line.Pix)
		return nil
	}}
}

// FromChannels joins three grey pictures of one size, as red, green and blue.
func FromChannels(channels [3]Rows) Rows {
	line := make([]Pixel, channels[0].Size.X)
	return Rows{Size: channels[0].Size, Read: func(y int, row []Pixel) error {
		clear(row)
		for i, channel := range channels {
			if err := channel.Read(y, line); err != nil {
				return err
			}
			for x, grey := range line {
				row[x] |= grey & 0xff << (i * lane)
			}
		}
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
	read := func(y int, row []Pixel) error {
		c := img.COffset(b.Min.X, b.Min.Y+y)
		Join(row, img.Y[img.YOffset(b.Min.X, b.Min.Y+y):], img.Cb[c:], img.Cr[c:], shift)
		return nil
	}
	chromaWidth := (b.Dx()-1)>>shift + 1
	luma, cb, cr := make([]uint16, b.Dx()), make([]uint16, chromaWidth), make([]uint16, chromaWidth)
	sum := func(y, k int, row []Pixel) {
		var lumaRows, chromaRows [maxBox]int
		for i := range k {
			from := b.Min.Y + min(y+i, b.Dy()-1)
			lumaRows[i], chromaRows[i] = img.YOffset(b.Min.X, from), img.COffset(b.Min.X, from)
		}
		sumColumns(luma, img.Y, lumaRows[:k])
		sumColumns(cb, img.Cb, chromaRows[:k])
		sumColumns(cr, img.Cr, chromaRows[:k])
		Join(row, luma, cb, cr, shift)
	}
	return Rows{Size: b.Size(), Read: read, sum: sum}
}

// sumColumns adds up the rows of a plane that begin at the given offsets. It
// takes eight samples at a time, the even and the odd ones in a word each.
func sumColumns(sums []uint16, plane []byte, rows []int) {
	const everyOther = 0x00ff_00ff_00ff_00ff
	x := 0
	for ; x+8 <= len(sums); x += 8 {
		var even, odd uint64
		for _, start := range rows {
			eight := binary.LittleEndian.Uint64(plane[start+x : start+x+8])
			even, odd = even+eight&everyOther, odd+eight>>8&everyOther
		}
		s := sums[x : x+8]
		s[0], s[2], s[4], s[6] = uint16(even), uint16(even>>16), uint16(even>>32), uint16(even>>48)
		s[1], s[3], s[5], s[7] = uint16(odd), uint16(odd>>16), uint16(odd>>32), uint16(odd>>48)
	}
	for ; x < len(sums); x++ {
		sums[x] = 0
		for _, start := range rows {
			sums[x] += uint16(plane[start+x])
		}
	}
}

// Join fills a row from three planes, of which the last two have one sample
// for every 1<<shift pixels.
func Join[S uint8 | uint16](row []Pixel, luma, cb, cr []S, shift uint) {
	shift &= 3
	for x, l := range luma[:len(row)] {
		row[x] = Pixel(l) | Pixel(cb[x>>shift])<<lane | Pixel(cr[x>>shift])<<(2*lane)
	}
}
