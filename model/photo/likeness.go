package photo

import "image"

// LookAlikes returns the class of each piece of cut, row by row: the lowest
// index among the pieces that a person cannot tell from it.
func LookAlikes(cut *image.RGBA, columns, rows int) []int {
	const side = 8
	small := scaled(cut, image.Pt(columns*side, rows*side))
	alike := func(a, b int) bool {
		for y := range side {
			p := small.Pix[small.PixOffset(a%columns*side, a/columns*side+y):]
			q := small.Pix[small.PixOffset(b%columns*side, b/columns*side+y):]
			for i := range 4 * side {
				if max(p[i], q[i])-min(p[i], q[i]) > 5 {
					return false
				}
			}
		}
		return true
	}
	classes := make([]int, columns*rows)
	for i := range classes {
		for classes[classes[i]] != classes[i] && classes[i] < i || !alike(classes[i], i) {
			classes[i]++
		}
	}
	return classes
}

// TooPlain reports whether so many pieces look alike that the picture makes a
// poor puzzle on that grid.
func TooPlain(classes []int) bool {
	distinct := 0
	for i, class := range classes {
		if class == i {
			distinct++
		}
	}
	return 3*distinct < 2*len(classes)
}

// Print sums up how a picture looks.
type Print struct{ cells [8 * 8 * 4]uint8 }

// Fingerprint returns the print of a picture. A thumbnail serves as well as
// the photo.
func Fingerprint(img *image.RGBA) Print {
	var p Print
	copy(p.cells[:], scaled(img, image.Pt(8, 8)).Pix)
	return p
}

// Near reports whether two pictures are so alike that a player would take one
// for the other, as two shots of a burst are.
func (p Print) Near(other Print) bool {
	sum := 0
	for i, a := range p.cells {
		sum += int(max(a, other.cells[i]) - min(a, other.cells[i]))
	}
	return sum < 6*len(p.cells)
}
