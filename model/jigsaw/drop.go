package jigsaw

import (
	"image"
	"slices"
)

// Drop is a player letting go of a piece, with all that are joined to it.
type Drop struct {
	Piece int
	// Offset is how far from its home it is let go.
	Offset image.Point
	// Reach is from how far it snaps, in hundredths of a cell.
	Reach int
	// Table is where the player can see it lie.
	Table image.Rectangle
}

// Drop returns the move that follows from a drop. The group snaps into the frame or onto right
// neighbours if it is near enough, and whatever would then lie under or over it makes room.
func (s State) Drop(d Drop) Move {
	grid, group := s.Grid(), s.Group(d.Piece)
	homes := grid.Homes(group)
	table := d.Table.Union(grid.Frame()).Intersect(grid.widestTable())
	onTable := keptWithin(homes, d.Offset, table)

	offset, snaps := s.snap(group, d.Offset, d.Reach)
	if !snaps {
		offset, snaps = s.snap(group, onTable, d.Reach)
	}
	var after State
	if snaps {
		after = s.laid(group, spot{true, offset}).joinNeighbours(d.Piece, d.Reach)
	} else {
		after = s.laid(group, spot{true, grid.nudgedOffGrid(homes, onTable)})
	}
	return s.MoveTo(after.makeRoom(d.Piece, table))
}

// joinNeighbours pulls every loose neighbour within reach onto the group of a piece.
func (s State) joinNeighbours(piece, reach int) State {
	offset := s.Offset(piece)
	for {
		neighbour, found := s.nearestNeighbour(s.Group(piece), offset, reach)
		if !found {
			return s
		}
		s = s.laid(s.Group(neighbour), spot{true, offset})
	}
}

// Snaps reports whether a drop joins anything.
func (s State) Snaps(d Drop) bool {
	_, snaps := s.snap(s.Group(d.Piece), d.Offset, d.Reach)
	return snaps
}

// snap returns the offset that a group near another takes on. The frame comes before any neighbour.
func (s State) snap(group []int, offset image.Point, reach int) (image.Point, bool) {
	if s.Grid().distance(offset, image.Point{}) <= reach {
		return image.Point{}, true
	}
	neighbour, found := s.nearestNeighbour(group, offset, reach)
	return s.Offset(neighbour), found
}

// nearestNeighbour returns a loose piece within reach that interlocks with a group at an offset.
func (s State) nearestNeighbour(group []int, offset image.Point, reach int) (nearest int, found bool) {
	grid := s.Grid()
	for _, piece := range group {
		for _, other := range grid.Neighbours(piece) {
			distance := grid.distance(offset, s.Offset(other))
			if distance <= reach && s.OnTable(other) && !s.IsHome(other) && !s.Together(piece, other) {
				nearest, found, reach = other, true, distance
			}
		}
	}
	return nearest, found
}

// distance is how far apart two points are, across or down, in hundredths of a cell.
func (g Grid) distance(a, b image.Point) int {
	return max(abs(a.X-b.X)*100/g.Cell.X, abs(a.Y-b.Y)*100/g.Cell.Y)
}

// nudgedOffGrid keeps pieces from lying squarely in the wrong cells, where they would look done.
func (g Grid) nudgedOffGrid(cells image.Rectangle, offset image.Point) image.Point {
	const looksSquare, nudge = 10, 14 // hundredths of a cell
	offGrid := offset.Mod(image.Rectangle{Max: g.Cell}.Sub(g.Cell.Div(2)))
	onGrid := offset.Sub(offGrid)
	if g.distance(offGrid, image.Point{}) > looksSquare || !cells.Add(onGrid).In(g.Frame()) {
		return offset
	}
	step := g.Cell.Mul(nudge).Div(100)
	if cells.Max.X+onGrid.X == g.Frame().Max.X {
		step.X = -step.X
	}
	if cells.Max.Y+onGrid.Y == g.Frame().Max.Y {
		step.Y = -step.Y
	}
	return keptWithin(cells, onGrid.Add(step), g.Frame())
}

// laid returns the position with a group at another spot.
func (s State) laid(group []int, at spot) State {
	spots := slices.Clone(s.spots)
	for _, piece := range group {
		spots[piece] = at
	}
	return s.with(spots)
}

// keptWithin returns the offset nearest to one that leaves some cells on a table.
func keptWithin(cells image.Rectangle, offset image.Point, table image.Rectangle) image.Point {
	least, most := table.Min.Sub(cells.Min), table.Max.Sub(cells.Max)
	return image.Pt(max(least.X, min(most.X, offset.X)), max(least.Y, min(most.Y, offset.Y)))
}
