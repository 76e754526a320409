package tiles

import (
	"image"

	"picnic/model/tiles"
	"picnic/ui/paint"
)

// tileLook is how one tile of the heap is drawn. The zero value is not at all.
type tileLook struct {
	Drawn bool
	Shade tileShade
	Kind  int
}

// heapLooks works out how the tiles of the heap are drawn. A tile
// under two others all over cannot be seen, not even past their round corners.
func heapLooks(state tiles.State, peeled float64, flying func(id int) bool) []tileLook {
	var above, depth [tiles.Grid][tiles.Grid]uint8
	looks := make([]tileLook, state.HeapCount())
	for id := unpeeled(state, peeled) - 1; id >= 0; id-- {
		if state.Place(id) != tiles.InHeap {
			continue
		}
		left, top := state.Position(id)
		thinnest, deepest := uint8(2), uint8(0)
		for y := top; y < top+tiles.TileSize; y++ {
			for x := left; x < left+tiles.TileSize; x++ {
				thinnest, deepest = min(thinnest, above[y][x]), max(deepest, depth[y][x])
			}
		}
		for y := top; y < top+tiles.TileSize; y++ {
			for x := left; x < left+tiles.TileSize; x++ {
				above[y][x], depth[y][x] = min(2, above[y][x]+1), min(uint8(shadeBuried), deepest+1)
			}
		}
		if state.Reaching() {
			deepest = 0
		}
		if thinnest < 2 && !flying(id) {
			looks[id] = tileLook{true, tileShade(deepest), state.Kind(id)}
		}
	}
	return looks
}

// unpeeled returns how many tiles of the heap are left when a share is taken off its top.
func unpeeled(state tiles.State, peeled float64) int {
	return int((1-peeled)*float64(state.HeapCount()) + 0.5)
}

// heapCells returns the part of the grid that a deal's heap takes. It is never so small
// that a few tiles would be huge.
func heapCells(state tiles.State) image.Rectangle {
	const least = 9
	var cells image.Rectangle
	for id := range state.HeapCount() {
		cells = cells.Union(paint.At(image.Pt(state.Position(id)), paint.Square(tiles.TileSize)))
	}
	return cells.Union(paint.Centred(paint.Square(least), cells))
}
