package scan

import "math"

// Matrix says how luma and chroma stand for red, green and blue.
type Matrix struct {
	// Red and Blue are the shares of those colours in luma.
	Red, Blue float64
	// Limited is set where black is 16 and white 235, as in video.
	Limited bool
}

// BT601 is the matrix of JPEG and, in limited range, of WebP.
func BT601(limited bool) Matrix { return Matrix{0.299, 0.114, limited} }

// ToRGB returns the conversion of a row from luma and chroma.
func (m Matrix) ToRGB() func(row []Pixel) {
	// Each table holds a sample's part in all three colours. No part passes
	// 255 either way, which keeps the sums within what clamp takes.
	parts := func(r, g, b float64) (p Pixel) {
		for i, v := range []float64{r, g, b} {
			p += Pixel(int64(math.Round(min(max(v, -255), 255)*(1<<weightBits)))) << (i * lane)
		}
		return p
	}
	var fromY, fromCb, fromCr [256]Pixel
	green := 1 - m.Red - m.Blue
	for i := range 256 {
		luma, chroma := float64(i), float64(i-128)
		if m.Limited {
			luma, chroma = max(luma-16, 0)*255/219, chroma*255/224
		}
		blue, red := 2*(1-m.Blue)*chroma, 2*(1-m.Red)*chroma
		fromY[i] = parts(luma, luma, luma) + lift + rounding
		fromCb[i] = parts(0, -blue*m.Blue/green, blue)
		fromCr[i] = parts(red, -red*m.Red/green, 0)
	}
	return func(row []Pixel) {
		for x, p := range row {
			y, cb, cr := p.Split()
			row[x] = clamp(fromY[y] + fromCb[cb] + fromCr[cr])
		}
	}
}
