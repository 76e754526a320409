package photo

import "image"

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
