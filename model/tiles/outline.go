package tiles

import (
	"image"
	"slices"
	"strings"

	"picnic/model/problem"
)

// Outline is a mask of the board: Grid rows of Grid cells, '#' inside and '.'
// outside. Its methods never change it.
type Outline []string

const inside, blank = '#', '.'

// Blank returns an outline with no cell inside, to paint on.
func Blank() Outline { return draw(func(_, _ int) bool { return false }) }

// Square returns a square outline.
func Square() Outline {
	return draw(func(x, y int) bool { return min(x, y) >= 2 && max(x, y) < Grid-2 })
}

// Ring returns a round outline with a hole.
func Ring() Outline {
	return draw(func(x, y int) bool {
		dx, dy := 2*x+1-Grid, 2*y+1-Grid // from the centre, in half cells
		return !outside(dx*dx+dy*dy, 12*12, Grid*Grid)
	})
}

// Heart returns a heart-shaped outline.
func Heart() Outline {
	return mirrored([Grid][2]int{
		{}, {3, 8}, {2, 9}, {1, 10}, {0, 11}, {0, 11}, {0, 12}, {0, 12},
		{0, 12}, {0, 12}, {0, 12}, {1, 12}, {1, 12}, {2, 12}, {3, 12}, {4, 12},
		{5, 12}, {6, 12}, {7, 12}, {8, 12}, {9, 12}, {10, 12}, {10, 12}, {},
	})
}

// Star returns a five-pointed outline.
func Star() Outline {
	return mirrored([Grid][2]int{
		{10, 12}, {10, 12}, {10, 12}, {10, 12}, {9, 12}, {9, 12}, {8, 12}, {0, 12},
		{0, 12}, {0, 12}, {2, 12}, {3, 12}, {5, 12}, {6, 12}, {6, 12}, {5, 12},
		{5, 12}, {4, 12}, {4, 11}, {4, 10}, {3, 9}, {3, 8}, {3, 7}, {3, 6},
	})
}

// mirrored draws a shape from where each row of its left half starts and ends.
func mirrored(rows [Grid][2]int) Outline {
	return draw(func(x, y int) bool {
		x = min(x, Grid-1-x)
		return x >= rows[y][0] && x < rows[y][1]
	})
}

func draw(isInside func(x, y int) bool) Outline {
	outline := make(Outline, Grid)
	for y := range outline {
		row := slices.Repeat([]byte{blank}, Grid)
		for x := range row {
			if isInside(x, y) {
				row[x] = inside
			}
		}
		outline[y] = string(row)
	}
	return outline
}

// Inside reports whether a cell belongs to the outline.
func (o Outline) Inside(x, y int) bool {
	return y >= 0 && y < len(o) && x >= 0 && x < len(o[y]) && o[y][x] == inside
}

// WithBrush returns a copy with a tile-sized square around a cell set or
// cleared. At the edge the brush stays whole on the board, so a tile fits
// wherever it has painted.
func (o Outline) WithBrush(x, y int, set bool) Outline {
	corner := func(centre int) int { return min(max(centre-TileSize/2, 0), span-1) }
	brush := image.Rect(0, 0, TileSize, TileSize).Add(image.Pt(corner(x), corner(y)))
	return draw(func(x, y int) bool {
		if image.Pt(x, y).In(brush) {
			return set
		}
		return o.Inside(x, y)
	})
}

// WithStroke is WithBrush along a line.
func (o Outline) WithStroke(from, to image.Point, set bool) Outline {
	way := to.Sub(from)
	steps := max(1, abs(way.X), abs(way.Y))
	for i := range steps + 1 {
		at := from.Mul(2 * steps).Add(way.Mul(2 * i)).Add(image.Pt(steps, steps)).Div(2 * steps)
		o = o.WithBrush(at.X, at.Y, set)
	}
	return o
}

func (o Outline) validate() error {
	malformed := func(row string) bool {
		return len(row) != Grid || strings.Trim(row, string([]byte{inside, blank})) != ""
	}
	if len(o) != 0 && (len(o) != Grid || slices.ContainsFunc(o, malformed)) {
		return problem.In("outline", "A shape needs %d rows of %d cells, each # or a full stop.", Grid, Grid)
	}
	return nil
}

// corners lists where a whole tile fits: anywhere, if there is no outline.
func (o Outline) corners() []spot {
	corners := make([]spot, 0, span*span)
	for y := range int8(span) {
		for x := range int8(span) {
			if corner := (spot{x, y}); len(o) == 0 || o.holds(corner) {
				corners = append(corners, corner)
			}
		}
	}
	return corners
}

func (o Outline) holds(corner spot) bool {
	for _, cell := range corner.cells() {
		if !o.Inside(cell%Grid, cell/Grid) {
			return false
		}
	}
	return true
}
