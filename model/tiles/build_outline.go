package tiles

import (
	"iter"
	"slices"
)

// site returns where a heap is built within the outline, or within a smaller copy of it.
func (o Outline) site(small bool) site {
	allowed := new(cornerSet)
	for _, at := range o.corners() {
		if small {
			at = spot{shrunkCorner(at.x), shrunkCorner(at.y)}
		}
		allowed[at.y][at.x] = true
	}
	s := site{allowed: allowed}
	if allowed.isMirrored() {
		s.axis = span - 1
	}
	if len(s.rowsIn(allowed)) == 0 { // it is too narrow for a tile and its mirror image
		s.axis = 0
	}
	s.rows = func(tier int) []spot { return s.rowsIn(allowed.inset(int8(TileSize * tier))) }
	return s
}

// shrunkCorner brings the board's 22 corners along a side to the middle 16.
func shrunkCorner(corner int8) int8 {
	const last, margin = span - 1, 3
	if 2*corner > last {
		return last - shrunkCorner(last-corner)
	}
	return margin + int8((int(corner)*(last-2*margin)+last/2)/last)
}

func (c *cornerSet) isMirrored() bool {
	for _, row := range c {
		for x, allowed := range row {
			if allowed != row[span-1-x] {
				return false
			}
		}
	}
	return true
}

// inset returns the corners that lie so many cells within the edge.
func (c *cornerSet) inset(cells int8) *cornerSet {
	inner := new(cornerSet)
	for y := range int8(span) {
		for x := range int8(span) {
			inner[y][x] = c[y][x] && c.has(x-cells, y) && c.has(x+cells, y) && c.has(x, y-cells) && c.has(x, y+cells)
		}
	}
	return inner
}

// rowsIn fills some corners with rows of tiles, from the top down.
func (s site) rowsIn(corners *cornerSet) []spot {
	var spots []spot
	for y := int8(0); y < span; y++ {
		row := s.rowIn(corners, y)
		if len(row) > 0 {
			spots = append(spots, row...)
			y += TileSize - 1
		}
	}
	return spots
}

// rowIn sets tiles side by side from the left, or from both sides to the middle.
func (s site) rowIn(corners *cornerSet, y int8) []spot {
	var row []spot
	for x := int8(0); x < span; x++ {
		at := spot{x, y}
		twin := s.mirror(at)
		switch {
		case !corners[y][x]:
			continue
		case s.axis == 0:
			row = append(row, at)
		case twin.x-x >= TileSize:
			row = append(row, at, twin)
		}
		x += TileSize - 1
	}
	return row
}

// rim returns tiles to lie beneath a tier and peep out where it leaves the outline bare.
func (s site) rim(tier []spot) []spot {
	const leastShowing = TileSize // cells
	var covered cellSet
	covered.add(tier...)
	var rim []spot
	for wanted := TileSize * TileSize; wanted >= leastShowing; wanted-- {
		for at := range s.allowed.all() {
			if covered.bareUnder(at) >= wanted {
				pair := slices.Compact([]spot{at, s.mirror(at)})
				covered.add(pair...)
				rim = append(rim, pair...)
			}
		}
	}
	return rim
}

func (c *cornerSet) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for y := range int8(span) {
			for x := range int8(span) {
				if c[y][x] && !yield(spot{x, y}) {
					return
				}
			}
		}
	}
}

// Filling returns the level in an outline, with enough layers to show all of the outline.
// A fine outline, such as several letters, must not be shrunk, so it gets more than fewTiles.
func (l Level) Filling(outline Outline, isFine bool) Level {
	l.Outline, l.Pattern = outline, AnyPattern
	least := l.Total()
	l.PerLayer = max(MinPerLayer, min(l.PerLayer, l.MostPerLayer()))
	for ; l.Layers < MaxLayers; l.Layers++ {
		isSmall := l.Total() <= fewTiles
		if l.Total() < least || isFine && isSmall {
			continue
		}
		s := outline.site(isSmall)
		if rows := s.rows(0); l.heapSize() >= len(rows)+len(s.rim(rows)) {
			break
		}
	}
	return l
}
