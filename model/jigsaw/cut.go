package jigsaw

import (
	"image"
	"slices"

	"picnic/model/game"
)

// Cut is the shape of every piece. Two neighbours share the line between them, point for
// point. It is worked out in whole numbers, so it is the same on every processor.
type Cut struct {
	Grid
	// The lines from each corner to the next on its right, and to the next below it.
	// Corners are numbered in reading order.
	across, down [][]image.Point
}

func newCut(grid Grid, seed uint32) Cut {
	const mostShift = Unit * 3 / 100 // of a corner, from its place on the grid
	random, perRow := game.Rand(uint64(seed)), grid.Columns+1
	corners := make([]image.Point, perRow*(grid.Rows+1))
	for i := range corners {
		column, row := i%perRow, i/perRow
		corners[i] = image.Pt(column*grid.Cell.X, row*grid.Cell.Y)
		if column > 0 && column < grid.Columns {
			corners[i].X += random.IntN(2*mostShift+1) - mostShift
		}
		if row > 0 && row < grid.Rows {
			corners[i].Y += random.IntN(2*mostShift+1) - mostShift
		}
	}

	// No knob is used twice in one direction, so each fits only its own socket.
	acrossKnobs, downKnobs := random.Perm(knobCount), random.Perm(knobCount)
	c := Cut{Grid: grid, across: make([][]image.Point, len(corners)), down: make([][]image.Point, len(corners))}
	for i, corner := range corners {
		column, row := i%perRow, i/perRow
		if column < grid.Columns {
			c.across[i] = []image.Point{corner, corners[i+1]}
			if row > 0 && row < grid.Rows {
				c.across[i] = knobNumber(acrossKnobs[i]).line(corner, corners[i+1], image.Pt(0, 1))
			}
		}
		if row < grid.Rows {
			c.down[i] = []image.Point{corner, corners[i+perRow]}
			if column > 0 && column < grid.Columns {
				c.down[i] = knobNumber(downKnobs[i]).line(corner, corners[i+perRow], image.Pt(1, 0))
			}
		}
	}
	return c
}

// Outline returns the points round a piece in the frame, clockwise from its top left corner.
func (c Cut) Outline(piece int) []image.Point {
	corner := piece + piece/c.Columns
	top, right := c.across[corner], c.down[corner+1]
	bottom, left := reversed(c.across[corner+c.Columns+1]), reversed(c.down[corner])
	return slices.Concat(top, right[1:], bottom[1:], left[1:len(left)-1])
}

func reversed(line []image.Point) []image.Point {
	line = slices.Clone(line)
	slices.Reverse(line)
	return line
}
