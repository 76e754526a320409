package main

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// A mask is a shape as pixels, with running sums that make any blur of it cheap.
type mask struct {
	image.Rectangle
	sums      []float64
	thickness float64 // the radius of a disc, the width of a strip
}

// newMask rasterises the part of a shape, given in pixels, that lies within limit.
func newMask(s shape, limit image.Rectangle) *mask {
	m := &mask{}
	var area, perimeter float64
	for _, line := range s {
		var signed float64
		for i, a := range line {
			b := line[(i+1)%len(line)]
			signed += a.X*b.Y - b.X*a.Y
			perimeter += a.Distance(b)
			m.Rectangle = m.Union(image.Rect(int(a.X)-1, int(a.Y)-1, int(a.X)+2, int(a.Y)+2))
		}
		if signed < 0 { // Outlines wound opposite ways would cancel where they overlap.
			slices.Reverse(line)
		}
		area += math.Abs(signed)
	}
	m.Rectangle, m.thickness = m.Intersect(limit), area/perimeter

	w, h := m.Dx(), m.Dy()
	pixels := image.NewRGBA(image.Rect(0, 0, w, h))
	dc := gg.NewContextForRGBA(pixels)
	for _, line := range s {
		dc.NewSubPath()
		for _, p := range line {
			dc.LineTo(p.X-float64(m.Min.X), p.Y-float64(m.Min.Y))
		}
		dc.ClosePath()
	}
	dc.SetRGB(1, 1, 1)
	dc.Fill()

	m.sums = make([]float64, (w+1)*(h+1))
	for y := range h {
		var row float64
		for x := range w {
			row += float64(pixels.Pix[(y*w+x)*4+3])
			m.sums[(y+1)*(w+1)+x+1] = m.sums[y*(w+1)+x+1] + row
		}
	}
	return m
}

// cover is how much the shape fills of the square reaching r pixels from x, y.
func (m *mask) cover(x, y, r int) float64 {
	x, y = x-m.Min.X, y-m.Min.Y
	w := m.Dx()
	x0, x1, y0, y1 := max(x-r, 0), min(x+r+1, w), max(y-r, 0), min(y+r+1, m.Dy())
	if x0 >= x1 || y0 >= y1 {
		return 0
	}
	y0, y1 = y0*(w+1), y1*(w+1)
	return (m.sums[y1+x1] - m.sums[y1+x0] - m.sums[y0+x1] + m.sums[y0+x0]) / float64(255*(2*r+1)*(2*r+1))
}
