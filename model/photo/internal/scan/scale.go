package scan

import (
	"image"
	"math"
)

// Area is a part of a picture in pixels, which need not be whole.
type Area struct{ X, Y, W, H float64 }

// Shrunk returns a size divided by k and rounded up.
func Shrunk(size image.Point, k int) image.Point { return size.Add(image.Pt(k-1, k-1)).Div(k) }

// Scale returns the whole picture at another size.
func (r Rows) Scale(size image.Point) Rows {
	if k := (r.Size.X + size.X - 1) / size.X; k <= maxBox && size == Shrunk(r.Size, k) {
		return r.box(k)
	}
	return r.Zoom(Area{W: float64(r.Size.X), H: float64(r.Size.Y)}, size)
}

// Zoom returns an area of the picture at the given size. Whole blocks are
// averaged first, which is cheap, and a cubic filter does the rest.
func (r Rows) Zoom(a Area, size image.Point) Rows {
	for {
		k := min(int(min(a.W/float64(size.X), a.H/float64(size.Y))/boxMargin), maxBox)
		if k < 2 {
			return r.cubic(a, size)
		}
		by := float64(k)
		r, a = r.box(k), Area{a.X / by, a.Y / by, a.W / by, a.H / by}
	}
}

const (
	// maxBox is the widest block whose sum fits a lane.
	maxBox = 64
	// boxMargin is the least shrinking left to the filter, which hides the blocks.
	boxMargin = 1.5
)

// box averages blocks of k×k pixels. Blocks that overhang repeat the edge.
func (r Rows) box(k int) Rows {
	if k == 1 {
		return r
	}
	size := Shrunk(r.Size, k)
	line, sum := make([]Pixel, size.X*k), r.summer(k)
	return Rows{Size: size, Read: func(y int, row []Pixel) error {
		if err := sum(y*k, line[:r.Size.X]); err != nil {
			return err
		}
		for x := r.Size.X; x < len(line); x++ {
			line[x] = line[x-1]
		}
		clear(row)
		addBlocks(row, line, k)
		divide(row, k*k)
		return nil
	}}
}

// summer returns a function that adds up k rows, from y on.
func (r Rows) summer(k int) func(y int, sums []Pixel) error {
	if r.sum != nil {
		return func(y int, sums []Pixel) error {
			r.sum(y, k, sums)
			return nil
		}
	}
	line := make([]Pixel, r.Size.X)
	return func(y int, sums []Pixel) error {
		clear(sums)
		for from := y; from < y+k; from++ {
			if from < r.Size.Y {
				if err := r.Read(from, line); err != nil {
					return err
				}
			}
			addBlocks(sums, line, 1)
		}
		return nil
	}
}

func addBlocks(sums, line []Pixel, k int) {
	for offset := range k {
		for x, at := 0, offset; x < len(sums) && at < len(line); x, at = x+1, at+k {
			sums[x] += line[at]
		}
	}
}

func divide(sums []Pixel, n int) {
	const point = 40
	inverse, half := 1<<point/Pixel(n)+1, Pixel(n/2)*ones
	for x, s := range sums {
		s += half
		sums[x] = s&laneMask*inverse>>point | s>>lane&laneMask*inverse>>point<<lane | s>>(2*lane)*inverse>>point<<(2*lane)
	}
}

// The filter's weights have weightBits after the point. They can be negative,
// so each sum is lifted to keep its lanes from borrowing.
const (
	weightBits = 11
	lift       = 256 << weightBits * ones
	rounding   = 1 << (weightBits - 1) * ones
	sumMask    = 1<<(lane-weightBits) - 1
)

// kernel says which pixels make each new one: taps of them, from first on.
type kernel struct {
	taps    int
	first   []int
	weights []Pixel
}

func catmullRom(x float64) float64 {
	x = math.Abs(x)
	switch {
	case x < 1:
		return (1.5*x-2.5)*x*x + 1
	case x < 2:
		return ((2.5-0.5*x)*x-4)*x + 2
	}
	return 0
}

// newKernel maps the stretch from start, of a line of have pixels, onto want.
func newKernel(start, length float64, have, want int) kernel {
	step := length / float64(want)
	spread := max(step, 1)
	taps := min(int(math.Ceil(4*spread)), have)
	k := kernel{taps, make([]int, want), make([]Pixel, want*taps)}
	exact := make([]float64, taps)
	for i := range want {
		centre := min(max(start+(float64(i)+0.5)*step-0.5, 0), float64(have-1))
		k.first[i] = min(max(int(math.Floor(centre-2*spread))+1, 0), have-taps)
		total := 0.0
		for t := range exact {
			exact[t] = catmullRom((float64(k.first[i]+t) - centre) / spread)
			total += exact[t]
		}
		// Rounding the running sum makes the weights add up to exactly one.
		sum, given := 0.0, 0
		for t, w := range exact {
			sum += w
			due := int(math.Round(sum / total * (1 << weightBits)))
			k.weights[i*taps+t], given = Pixel(due-given), due
		}
	}
	return k
}

func (r Rows) cubic(a Area, size image.Point) Rows {
	across, down := newKernel(a.X, a.W, r.Size.X, size.X), newKernel(a.Y, a.H, r.Size.Y, size.Y)
	line := make([]Pixel, r.Size.X)
	ring := make([]Pixel, down.taps*size.X) // the latest rows, already scaled across
	slot := func(y int) []Pixel { return ring[y%down.taps*size.X:][:size.X] }
	next := 0
	return Rows{Size: size, Read: func(y int, row []Pixel) error {
		first := down.first[y]
		for next = max(next, first); next < first+down.taps; next++ {
			if err := r.Read(next, line); err != nil {
				return err
			}
			across.filter(slot(next), line)
		}
		clear(row)
		weights := down.weights[y*down.taps:][:down.taps]
		for t := 0; t < len(weights); t += 2 {
			if t+1 < len(weights) {
				addWeighted(row, slot(first+t), slot(first+t+1), weights[t], weights[t+1])
			} else {
				addWeighted(row, slot(first+t), row, weights[t], 0)
			}
		}
		for x, sum := range row {
			row[x] = clamp(sum + rounding)
		}
		return nil
	}}
}

// filter scales one row. The result is lifted and not yet clamped.
func (k kernel) filter(out, line []Pixel) {
	weights := k.weights
	for x, first := range k.first[:len(out)] {
		sum := Pixel(lift + rounding)
		w, p := weights[:k.taps], line[first:first+k.taps]
		weights = weights[k.taps:]
		for len(w) >= 4 && len(p) >= 4 {
			sum += w[0]*p[0] + w[1]*p[1] + w[2]*p[2] + w[3]*p[3]
			w, p = w[4:], p[4:]
		}
		for t := range w {
			sum += w[t] * p[t]
		}
		out[x] = sum >> weightBits & (sumMask * ones)
	}
}

func addWeighted(sums, a, b []Pixel, wa, wb Pixel) {
	a, b = a[:len(sums)], b[:len(sums)]
	for x := range sums {
		sums[x] += a[x]*wa + b[x]*wb
	}
}

// clamp turns a lifted sum into a pixel. As the lift is 256, bit 8 of a lane
// is set if its value is in range, and bit 9 if it is too great.
func clamp(sum Pixel) Pixel {
	sum >>= weightBits
	return sum&(sum>>8&ones*0xff) | sum>>9&ones*0xff
}
