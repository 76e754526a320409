package photo

import (
	"image"
	"image/color"
	"math"
)

// FirstCrop returns the largest crop of src that is aspect times as wide as
// it is tall, placed to keep the subject. Where not all of it fits, the feet
// go before the head.
func FirstCrop(src *image.RGBA, aspect float64) Crop {
	if src.Rect.Empty() || aspect <= 0 || math.IsNaN(aspect) || math.IsInf(aspect, 0) {
		return Crop{}
	}
	shape := float64(src.Rect.Dx()) / float64(src.Rect.Dy())
	c := Crop{W: min(aspect/shape, 1), H: min(shape/aspect, 1)}
	columns, rows := interest(src)
	const headOverFeet = 3.5
	c.X, c.Y = place(columns, c.W, 1), place(rows, c.H, headOverFeet)
	return c
}

// sampleSide is the side of the square that a photo is scaled to, to look for its subject.
const sampleSide = 64

// place returns where a window should start, as a fraction, so that the least
// interest falls outside it. What lies before it counts bias times.
func place(interest [sampleSide]float64, window, bias float64) float64 {
	const steps = 100
	best, least := 0.0, math.Inf(1)
	for step := range steps + 1 {
		start, lost := (1-window)*float64(step)/steps, 0.0
		for i, worth := range interest {
			// What is just inside the edge is partly lost, which leaves a margin.
			outside := func(by float64) float64 { return 1 / (1 + math.Exp(-by/window*25-1)) }
			at := (float64(i) + 0.5) / sampleSide
			lost += worth * (bias*outside(start-at) + outside(at-start-window))
		}
		if lost < least {
			best, least = start, lost
		}
	}
	return best
}

// interest returns how much of the subject lies in each column and row: what
// stands out from the background, above all near the middle and if it is skin.
func interest(src *image.RGBA) (columns, rows [sampleSide]float64) {
	small := scaled(src, image.Pt(sampleSide, sampleSide))
	var planes [3][sampleSide * sampleSide]uint8
	for i := range sampleSide * sampleSide {
		p := small.Pix[4*i:]
		planes[0][i], planes[1][i], planes[2][i] = color.RGBToYCbCr(p[0], p[1], p[2])
	}
	luma, blue, red := barriers(&planes[0]), barriers(&planes[1]), barriers(&planes[2])
	middle := func(i int) float64 { return math.Sin(math.Pi * (float64(i) + 0.5) / sampleSide) }
	skin := func(i int) bool { return isSkin(planes[0][i], planes[1][i], planes[2][i]) }
	// Wood, sand and dead leaves pass for skin too, but they reach the edges.
	skinWorth := 10.0
	for i := range sampleSide {
		for _, edge := range []int{i, i * sampleSide, i*sampleSide + sampleSide - 1} {
			if skin(edge) {
				skinWorth *= 0.96
			}
		}
	}
	for i := range sampleSide * sampleSide {
		x, y := i%sampleSide, i/sampleSide
		standsOut := 1 + float64(luma[i]) + 3*float64(blue[i]) + 3*float64(red[i])
		worth := standsOut * standsOut
		columns[x] += worth * middle(x)
		rows[y] += worth * middle(x) * math.Sqrt(middle(y))
		if skin(i) {
			// The highest skin is a face, and there is hair above it.
			const hair = sampleSide / 9
			columns[x] += skinWorth * worth * math.Sqrt(middle(x))
			for above := range hair {
				rows[max(y-above, 0)] += 2 * skinWorth * worth * middle(x) * float64(sampleSide-y) / sampleSide / hair
			}
		}
	}
	return columns, rows
}

// isSkin reports whether a colour could be skin. All complexions have much
// the same hue, and differ in lightness.
func isSkin(luma, cb, cr uint8) bool {
	red, yellow := float64(cr)-128, 128-float64(cb)
	strength := red / float64(max(luma, 1))
	return luma > 30 && strength > 0.05 && strength < 0.4 && yellow > 0.2*red && yellow < 1.25*red
}

// barriers returns, for each pixel, the least range of values on any path to
// it from the top or a side: small for background, great for what it encloses.
// People reach the bottom edge, so that is not taken for background. This is
// the minimum barrier distance, approximated by sweeps to and fro.
func barriers(plane *[sampleSide * sampleSide]uint8) (distance [sampleSide * sampleSide]uint8) {
	low, high := *plane, *plane
	for i := sampleSide; i < len(distance); i++ {
		if x := i % sampleSide; x > 0 && x < sampleSide-1 {
			distance[i] = math.MaxUint8
		}
	}
	reach := func(i, from int) {
		if from < 0 || from >= len(plane) {
			return
		}
		if lo, hi := min(low[from], plane[i]), max(high[from], plane[i]); hi-lo < distance[i] {
			low[i], high[i], distance[i] = lo, hi, hi-lo
		}
	}
	for _, step := range []int{1, -1, 1} {
		for n := range plane {
			i := n
			if step < 0 {
				i = len(plane) - 1 - n
			}
			reach(i, i-step)
			reach(i, i-step*sampleSide)
		}
	}
	return distance
}
