package photo

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// tone is a colour as lightness and two hues, scaled so that the eye just
// notices a distance of about 2 between large patches side by side.
type tone [3]float32

func toneAt(img *image.RGBA, i int) tone {
	r, g, b := float32(img.Pix[4*i]), float32(img.Pix[4*i+1]), float32(img.Pix[4*i+2])
	luma := 0.299*r + 0.587*g + 0.114*b
	return tone{0.39 * luma, 0.33 * (b - luma), 0.42 * (r - luma)}
}

func (t tone) plus(u tone) tone     { return tone{t[0] + u[0], t[1] + u[1], t[2] + u[2]} }
func (t tone) minus(u tone) tone    { return tone{t[0] - u[0], t[1] - u[1], t[2] - u[2]} }
func (t tone) times(f float32) tone { return tone{t[0] * f, t[1] * f, t[2] * f} }
func (t tone) length() float64      { return math.Sqrt(float64(t[0]*t[0] + t[1]*t[1] + t[2]*t[2])) }

// Two pieces look alike if they differ by less than all of these.
const (
	// spotLimit is for any one spot: a bird, a wire, the edge of a cloud.
	spotLimit = 5.5
	// grainLimit is for the spots on average: a texture.
	grainLimit = 1.2
	// toneLimit is for the overall tone.
	toneLimit = 2.3
)

// spotsAcross is how many spots the whole picture is seen as, along its longer
// side: enough to keep thin lines, and few enough to average noise away.
const spotsAcross = 320

// LookAlikes returns the class of each piece of cut, row by row: the lowest
// index among the pieces that a person cannot tell from it. Every two pieces
// of a class look alike, so a gradual sky does not chain into one class.
func LookAlikes(cut *image.RGBA, columns, rows int) []int {
	if columns <= 0 || rows <= 0 {
		return nil
	}
	pieces, weights := pieceTones(cut, columns, rows)
	type pair struct {
		a, b  int
		apart float64
	}
	var pairs []pair
	alike := map[[2]int]bool{}
	classes, members := make([]int, len(pieces)), make([][]int, len(pieces))
	for b := range pieces {
		classes[b], members[b] = b, []int{b}
		for a := range b {
			if apart := unlikeness(pieces[a], pieces[b], weights); apart < 1 {
				pairs = append(pairs, pair{a, b, apart})
				alike[[2]int{a, b}], alike[[2]int{b, a}] = true, true
			}
		}
	}
	// The closest join first: those are the ones that nobody could tell apart.
	slices.SortStableFunc(pairs, func(p, q pair) int { return cmp.Compare(p.apart, q.apart) })
	for _, p := range pairs {
		low, high := min(classes[p.a], classes[p.b]), max(classes[p.a], classes[p.b])
		standsOut := func(a int) bool {
			return slices.ContainsFunc(members[high], func(b int) bool { return !alike[[2]int{a, b}] })
		}
		if low == high || slices.ContainsFunc(members[low], standsOut) {
			continue
		}
		for _, piece := range members[high] {
			classes[piece] = low
		}
		members[low] = append(members[low], members[high]...)
	}
	return classes
}

// pieceTones returns the spots of each piece, and how much their hues count.
func pieceTones(cut *image.RGBA, columns, rows int) (pieces [][]tone, weights []float32) {
	whole := cut.Rect.Size()
	// A small picture is seen at half its size, to average its noise too.
	seen := fitted(whole, min(spotsAcross, longSide(whole)/2))
	spots := image.Pt(max(seen.X/columns, 4), max(seen.Y/rows, 4))
	piece := image.Pt(max(whole.X/columns, 1), max(whole.Y/rows, 1))
	// A sliver along the edge is lost in the seam, and may be a neighbour's.
	sliver := min(1+longSide(whole)/1000, piece.X/8, piece.Y/8)
	for i := range columns * rows {
		corner := cut.Rect.Min.Add(image.Pt(i%columns*whole.X/columns, i/columns*whole.Y/rows))
		part := image.Rectangle{corner, corner.Add(piece)}.Inset(sliver)
		small := scaled(cut.SubImage(part).(*image.RGBA), spots)
		tones := make([]tone, spots.X*spots.Y)
		for spot := range tones {
			tones[spot] = toneAt(small, spot)
		}
		pieces = append(pieces, tones)
	}
	// JPEG smears a neighbour's hues a little way in.
	const smear, smearWeight = 12, 0.25
	band := image.Pt(min(smear*spots.X/piece.X, spots.X/5), min(smear*spots.Y/piece.Y, spots.Y/5))
	clean := image.Rectangle{band, spots.Sub(band)}
	weights = slices.Repeat([]float32{1}, spots.X*spots.Y)
	for spot := range weights {
		if !image.Pt(spot%spots.X, spot/spots.X).In(clean) {
			weights[spot] = smearWeight
		}
	}
	return pieces, weights
}

// unlikeness is less than 1 for pieces that look alike.
func unlikeness(a, b []tone, weights []float32) float64 {
	var shift tone
	var total float32
	for i, weight := range weights {
		shift, total = shift.plus(a[i].minus(b[i]).times(weight)), total+weight
	}
	shift = shift.times(1 / total)
	if shift.length() >= toneLimit {
		return 1
	}
	var worst, squares float64
	for i, weight := range weights {
		apart := a[i].minus(b[i]).minus(shift)
		// The eye sees fine detail in lightness far better than in hue.
		spot := tone{apart[0], apart[1] * weight / 2, apart[2] * weight / 2}.length()
		worst, squares = max(worst, spot), squares+spot*spot
	}
	return max(worst/spotLimit, math.Sqrt(squares/float64(len(a)))/grainLimit, shift.length()/toneLimit)
}

// TooPlain reports whether so many pieces look alike that the picture makes a
// poor puzzle on that grid: a third of them or more repeat another.
func TooPlain(classes []int) bool {
	repeats := 0
	for piece, class := range classes {
		if class != piece {
			repeats++
		}
	}
	return repeats > 0 && 3*repeats >= len(classes)
}

// printSide is how many cells a print has each way.
const printSide = 24

// Print sums up how a picture looks.
type Print struct{ cells [printSide * printSide]tone }

// Fingerprint returns the print of a picture. A thumbnail serves as well as
// the photo.
func Fingerprint(img *image.RGBA) Print {
	var p Print
	small := scaled(img, image.Pt(printSide, printSide))
	for i := range p.cells {
		p.cells[i] = toneAt(small, i)
	}
	return p
}

// Near reports whether two pictures are so alike that a player would take one
// for the other, as two shots of a burst are. The camera may have moved by a
// twelfth of the picture, and the exposure changed a little.
func (p Print) Near(other Print) bool {
	const reach = printSide / 12
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if matches(&p, &other, image.Pt(dx, dy)) {
				return true
			}
		}
	}
	return false
}

// matches compares two prints where they overlap, the other being moved. Both
// their colours and their outlines must agree: many views share a blue top and
// a green bottom.
func matches(p, other *Print, moved image.Point) bool {
	const (
		colourLimit  = 10  // mean distance between tones
		outlineLimit = 0.4 // share of the outlines' strength that disagrees
		faintOutline = 1.0 // strength that plain pictures are taken to share
	)
	// Outlines are steps to the cell two on, which a slight shift hardly changes.
	const span = 2
	all := image.Rect(0, 0, printSide-span, printSide-span)
	shared := all.Intersect(all.Sub(moved))
	var colour, disagreement, strength float64
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		for x := shared.Min.X; x < shared.Max.X; x++ {
			a, b := p.cells[y*printSide+x:], other.cells[(y+moved.Y)*printSide+x+moved.X:]
			colour += a[0].minus(b[0]).length()
			for _, next := range [...]int{span, span * printSide} {
				stepA, stepB := a[next].minus(a[0]), b[next].minus(b[0])
				disagreement += stepA.minus(stepB).length()
				strength += stepA.length() + stepB.length() + faintOutline
			}
		}
	}
	return colour < colourLimit*float64(shared.Dx()*shared.Dy()) && disagreement < outlineLimit*strength
}
