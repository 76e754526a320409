package main

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
)

// A shape is the union of closed outlines. As on a screen, y runs downwards.
type shape [][]gg.Point

func points(xy []float64) (out []gg.Point) {
	for pair := range slices.Chunk(xy, 2) {
		out = append(out, gg.Point{X: pair[0], Y: pair[1]})
	}
	return out
}

// polar is the offset at a distance and an angle in degrees, clockwise from the right.
func polar(r, degrees float64) (x, y float64) {
	sin, cos := math.Sincos(gg.Radians(degrees))
	return r * cos, r * sin
}

func arc(x, y, rx, ry, from, to float64) (out []gg.Point) {
	for i := range 65 {
		dx, dy := polar(1, lerp(from, to, float64(i)/64))
		out = append(out, gg.Point{X: x + dx*rx, Y: y + dy*ry})
	}
	return out
}

func poly(xy ...float64) shape { return shape{points(xy)} }

func oval(x, y, rx, ry float64) shape { return shape{arc(x, y, rx, ry, 0, 360)} }

func dome(x, y, rx, ry float64) shape { return shape{arc(x, y, rx, ry, 180, 360)} }

// band is the rim of a dome: a handle, or one colour of a rainbow.
func band(y, rx, ry, width float64) shape {
	return shape{append(arc(0, y, rx, ry, 180, 360), arc(0, y, rx-width, ry-width, 360, 180)...)}
}

func disc(x, y, r float64) shape { return oval(x, y, r, r) }

// discs takes x, y and radius for each.
func discs(xyr ...float64) (out shape) {
	for d := range slices.Chunk(xyr, 3) {
		out = append(out, disc(d[0], d[1], d[2])...)
	}
	return out
}

func box(x, y, w, h, r float64) shape {
	return shape{slices.Concat(arc(x+r, y+r, r, r, 180, 270), arc(x+w-r, y+r, r, r, 270, 360),
		arc(x+w-r, y+h-r, r, r, 0, 90), arc(x+r, y+h-r, r, r, 90, 180))}
}

// arch is a doorway standing on x, y.
func arch(x, y, w, h float64) shape {
	return shape{append(arc(x, y-h+w/2, w/2, w/2, 180, 360), gg.Point{X: x + w/2, Y: y}, gg.Point{X: x - w/2, Y: y})}
}

func heart() shape { return path("M0 17 C-30 -3 -13 -25 0 -9 C13 -25 30 -3 0 17") }

func star(tips int, outer, inner float64) shape {
	var xy []float64
	for i := range tips * 2 {
		x, y := polar([]float64{outer, inner}[i%2], float64(i)*180/float64(tips)-90)
		xy = append(xy, x, y)
	}
	return poly(xy...)
}

// path reads SVG's absolute commands M, L, Q and C, each with its own letter.
func path(d string) (out shape) {
	for d != "" {
		end := strings.IndexAny(d[1:]+"M", "MLQC") + 1
		var xy []float64
		for _, word := range strings.Fields(d[1:end]) {
			v, err := strconv.ParseFloat(word, 64)
			if err != nil {
				panic(err)
			}
			xy = append(xy, v)
		}
		if d[0] == 'M' {
			out = append(out, nil)
		}
		line, next := out[len(out)-1], points(xy)
		if d[0] == 'Q' || d[0] == 'C' {
			next = bezier(append([]gg.Point{line[len(line)-1]}, next...))
		}
		out[len(out)-1], d = append(line, next...), d[end:]
	}
	return out
}

// bezier flattens a curve of any degree finely enough to be enlarged, which gg's own do not.
func bezier(controls []gg.Point) (out []gg.Point) {
	for step := 1.0; step <= 40; step++ {
		c := slices.Clone(controls)
		for n := len(c) - 1; n > 0; n-- {
			for i := range n {
				c[i] = c[i].Interpolate(c[i+1], step/40)
			}
		}
		out = append(out, c[0])
	}
	return out
}

// spline is a smooth line through every point.
func spline(xy []float64) []gg.Point {
	p := points(xy)
	out := []gg.Point{p[0]}
	for i := range len(p) - 1 {
		a, b, c, d := p[max(i-1, 0)], p[i], p[i+1], p[min(i+2, len(p)-1)]
		out = append(out, bezier([]gg.Point{b, {X: b.X + (c.X-a.X)/6, Y: b.Y + (c.Y-a.Y)/6},
			{X: c.X - (d.X-b.X)/6, Y: c.Y - (d.Y-b.Y)/6}, c})...)
	}
	return out
}

// limb is a round-ended brush stroke through the points, tapering from one width to another.
func limb(from, to float64, xy ...float64) shape {
	line := spline(xy)
	var left, right []gg.Point
	for i, p := range line {
		a, b := line[max(i-1, 0)], line[min(i+1, len(line)-1)]
		k := lerp(from, to, float64(i)/float64(len(line)-1)) / 2 / a.Distance(b)
		dx, dy := (b.Y-a.Y)*k, (a.X-b.X)*k
		left, right = append(left, gg.Point{X: p.X + dx, Y: p.Y + dy}), append(right, gg.Point{X: p.X - dx, Y: p.Y - dy})
	}
	slices.Reverse(right)
	return join(shape{append(left, right...)}, discs(xy[0], xy[1], from/2, xy[len(xy)-2], xy[len(xy)-1], to/2))
}

// land is everything below a smooth skyline, down to the given depth.
func land(bottom float64, xy ...float64) shape {
	return shape{append(spline(xy), gg.Point{X: xy[len(xy)-2], Y: bottom}, gg.Point{X: xy[0], Y: bottom})}
}

func join(shapes ...shape) shape { return slices.Concat(shapes...) }

func (s shape) through(m gg.Matrix) shape {
	out := make(shape, len(s))
	for i, line := range s {
		for _, p := range line {
			x, y := m.TransformPoint(p.X, p.Y)
			out[i] = append(out[i], gg.Point{X: x, Y: y})
		}
	}
	return out
}

func (s shape) moved(dx, dy float64) shape { return s.through(gg.Translate(dx, dy)) }

// paired adds the shape's mirror image: two ears from one.
func (s shape) paired() shape { return join(s, s.through(gg.Scale(-1, 1))) }

// around repeats the shape about the origin: a flower from a petal.
func (s shape) around(n int) (out shape) {
	for i := range n {
		out = append(out, s.through(gg.Rotate(2*math.Pi*float64(i)/float64(n)))...)
	}
	return out
}

// row repeats the shape in steps: a fence from a post.
func (s shape) row(n int, dx, dy float64) (out shape) {
	for i := range n {
		out = append(out, s.moved(dx*float64(i), dy*float64(i))...)
	}
	return out
}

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
