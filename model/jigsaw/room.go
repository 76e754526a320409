package jigsaw

import (
	"image"
	"slices"
)

// makeRoom separates the group of a dropped piece from the loose groups that it overlaps.
// The smallest moves first. Of two that are equally large, that is the dropped one.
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
		s = s.moveAside(s.Group(group[0]), table)
	}
	return s
}

// moveAside moves a group to free room close by. Failing that, a single piece goes back to
// the strip, and a larger group stays unless none of it can be seen.
func (s State) moveAside(group []int, table image.Rectangle) State {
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
	if s.isHidden(group) {
		grid := s.Grid()
		if free, found := s.freeRoom(group, others, grid.widestTable(), 2*max(grid.Columns, grid.Rows)); found {
			return s.laid(group, spot{true, free})
		}
	}
	return s
}

// isHidden reports whether every piece of a loose group is covered. Smaller groups lie
// on larger ones, so only those of its size or less can cover it.
func (s State) isHidden(group []int) bool {
	above := s.corners(func(piece int) bool {
		return !s.Together(piece, group[0]) && !s.IsHome(piece) && len(s.Group(piece)) <= len(group)
	})
	return !slices.ContainsFunc(group, func(piece int) bool { return !s.overlaps([]int{piece}, s.Offset(piece), above) })
}

// freeRoom looks round a group, ring by ring and so many cells far, for an offset at which it overlaps nothing.
func (s State) freeRoom(group []int, others []image.Point, table image.Rectangle, cells int) (image.Point, bool) {
	const (
		stepsToACell = 4
		wholeCell    = 100 // hundredths
		joinedWithin = 30  // hundredths of a cell
	)
	grid, from := s.Grid(), s.Offset(group[0])
	homes, step := grid.Homes(group), grid.Cell.Div(stepsToACell)
	for ring := 1; ring <= cells*stepsToACell; ring++ {
		for aside := 0; aside <= ring; aside++ {
			for _, way := range [...]image.Point{
				{ring, aside}, {ring, -aside}, {-ring, aside}, {-ring, -aside}, {aside, ring}, {-aside, ring}, {aside, -ring}, {-aside, -ring},
			} {
				offset := from.Add(image.Pt(way.X*step.X, way.Y*step.Y))
				if !homes.Add(offset).In(table) || s.comesWithin(wholeCell, group, offset, others) {
					continue
				}
				if _, looksJoined := s.snap(group, offset, joinedWithin); !looksJoined {
					return offset, true
				}
			}
		}
	}
	return from, false
}

// corners returns the top left corner of each wanted piece that is on the table.
func (s State) corners(wanted func(piece int) bool) (corners []image.Point) {
	grid := s.Grid()
	for piece, at := range s.spots {
		if at.onTable && wanted(piece) {
			corners = append(corners, grid.Home(piece).Min.Add(at.offset))
		}
	}
	return corners
}

// overlaps reports whether pieces at an offset would cover more than the rim of another piece.
// The others are given by their corners.
func (s State) overlaps(pieces []int, offset image.Point, corners []image.Point) bool {
	return s.comesWithin(85, pieces, offset, corners)
}

// comesWithin reports whether any piece, at an offset, would have its corner nearer to one of
// the corners than so many hundredths of a cell.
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
