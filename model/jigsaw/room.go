package jigsaw

import (
	"image"
	"slices"
)

// makeRoom moves groups apart where that of a dropped piece overlaps them, or they it. The smaller gives way.
func (s State) makeRoom(dropped int, table image.Rectangle) State {
	landed := s.corners(func(piece int) bool { return s.Together(piece, dropped) })
	groups := slices.DeleteFunc(s.Loose(), func(group []int) bool {
		return !s.overlaps(group, s.Offset(group[0]), landed)
	})
	rank := func(group []int) int {
		if s.Together(group[0], dropped) {
			return 2*len(group) - 1
		}
		return 2 * len(group)
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return rank(a) - rank(b) })
	for _, group := range groups {
		s = s.giveWay(s.Group(group[0]), table)
	}
	return s
}

// giveWay moves a group to free room close by. Failing that, a single piece goes back to
// the strip, and a larger group stays unless none of it can be seen.
func (s State) giveWay(group []int, table image.Rectangle) State {
	const closeBy = 3 // cells
	offset := s.Offset(group[0])
	isOther := func(piece int) bool { return !s.Together(piece, group[0]) }
	others := s.corners(isOther)
	if s.IsHome(group[0]) || !s.overlaps(group, offset, others) {
		return s
	}
	if free, found := s.freeRoom(group, others, table, closeBy); found {
		return s.laid(group, spot{true, free})
	}
	if len(group) == 1 {
		return s.laid(group, spot{})
	}
	if s.isBuried(group) {
		grid := s.Grid()
		if free, found := s.freeRoom(group, others, grid.widestTable(), 2*max(grid.Columns, grid.Rows)); found {
			return s.laid(group, spot{true, free})
		}
	}
	return s
}

// isBuried reports whether each piece of a loose group has one of a group that is no larger on it.
func (s State) isBuried(group []int) bool {
	above := s.corners(func(piece int) bool {
		return !s.Together(piece, group[0]) && !s.IsHome(piece) && len(s.Group(piece)) <= len(group)
	})
	return !slices.ContainsFunc(group, func(piece int) bool { return !s.overlaps([]int{piece}, s.Offset(piece), above) })
}

// freeRoom looks round a group, ring by ring and so many cells far, for an offset at which it overlaps nothing.
func (s State) freeRoom(group []int, others []image.Point, table image.Rectangle, cells int) (image.Point, bool) {
	const stepsToACell, closeEnough = 4, 30
	grid, from := s.Grid(), s.Offset(group[0])
	homes, step := grid.Homes(group), grid.Cell.Div(stepsToACell)
	for ring := 1; ring <= cells*stepsToACell; ring++ {
		for aside := 0; aside <= ring; aside++ {
			for _, way := range [...]image.Point{
				{ring, aside}, {ring, -aside}, {-ring, aside}, {-ring, -aside}, {aside, ring}, {-aside, ring}, {aside, -ring}, {-aside, -ring},
			} {
				offset := from.Add(image.Pt(way.X*step.X, way.Y*step.Y))
				if !homes.Add(offset).In(table) || s.comesWithin(100, group, offset, others) {
					continue
				}
				if _, looksJoined := s.snap(group, offset, closeEnough); !looksJoined {
					return offset, true
				}
			}
		}
	}
	return from, false
}

// corners returns where the cells of some of the pieces on the table lie.
func (s State) corners(wanted func(piece int) bool) (corners []image.Point) {
	grid := s.Grid()
	for piece, at := range s.spots {
		if at.onTable && wanted(piece) {
			corners = append(corners, grid.Home(piece).Min.Add(at.offset))
		}
	}
	return corners
}

// overlaps reports whether pieces at an offset would cover more than the rim of a cell at one of some corners.
func (s State) overlaps(pieces []int, offset image.Point, corners []image.Point) bool {
	return s.comesWithin(85, pieces, offset, corners)
}

// comesWithin reports whether the corner of one of some pieces would be within so many hundredths of a cell of another.
func (s State) comesWithin(hundredths int, pieces []int, offset image.Point, corners []image.Point) bool {
	grid := s.Grid()
	least := grid.Cell.Mul(hundredths).Div(100)
	for _, piece := range pieces {
		own := grid.Home(piece).Min.Add(offset)
		for _, other := range corners {
			if abs(own.X-other.X) < least.X && abs(own.Y-other.Y) < least.Y {
				return true
			}
		}
	}
	return false
}
