package board

import (
	"image"
	"image/draw"

	"picnic/model/game"
	"picnic/model/tiles"
	"picnic/ui/paint"
)

// tileArt is a tile game's pictures for one layout. The whole heap is one
// image, of which a move redraws only the part that has changed.
type tileArt struct {
	layout tileLayout
	large  [][3]*image.RGBA // by kind and shade, for the heap
	small  []*image.RGBA    // by kind, for everywhere else
	peeked []*image.RGBA    // by kind, while peeking
	back   *image.RGBA

	heap  *image.RGBA
	looks []tileLook // as drawn in heap
}

// tileLook is how one tile of the heap is drawn. The zero value is not at all.
type tileLook struct {
	drawn bool
	shade paint.Shade
	kind  int
}

func newTileArt(painter *paint.Painter, faces []game.Face, state tiles.State, layout tileLayout) *tileArt {
	side := tiles.TileSize * layout.cell
	a := &tileArt{layout: layout, back: painter.Tile(game.Face{}, layout.side, paint.Bright), looks: make([]tileLook, state.HeapCount())}
	a.heap = paint.Blank(layout.heap.Inset(-paint.TileMargin(side)).Size())
	longest := 0
	for pile := range state.Piles() {
		longest = max(longest, len(state.Pile(pile)))
	}
	for _, face := range faces[:state.Kinds()] {
		a.large = append(a.large, [3]*image.RGBA{
			painter.Tile(face, side, paint.Bright), painter.Tile(face, side, paint.Covered), painter.Tile(face, side, paint.Buried),
		})
		a.small = append(a.small, painter.Tile(face, layout.side, paint.Bright))
		if layout.peeking && state.Piles() > 0 {
			a.peeked = append(a.peeked, painter.Tile(face, layout.peekSide(longest), paint.Bright))
		}
	}
	return a
}

// heapLooks works out how the tiles of the heap are drawn. A tile
// under two others all over cannot be seen, not even past their round corners.
func heapLooks(state tiles.State, peeled float64, flying func(id int) bool) []tileLook {
	var above, depth [tiles.Grid][tiles.Grid]uint8
	looks := make([]tileLook, state.HeapCount())
	for id := int((1-peeled)*float64(len(looks))+0.5) - 1; id >= 0; id-- {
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
				above[y][x], depth[y][x] = min(2, above[y][x]+1), min(uint8(paint.Buried), deepest+1)
			}
		}
		if state.Reaching() {
			deepest = 0
		}
		if thinnest < 2 && !flying(id) {
			looks[id] = tileLook{true, paint.Shade(deepest), state.Kind(id)}
		}
	}
	return looks
}

// redraw brings the heap's image up to date, and reports whether it changed.
func (a *tileArt) redraw(state tiles.State, looks []tileLook) bool {
	margin := paint.TileMargin(tiles.TileSize * a.layout.cell)
	origin := a.layout.heap.Inset(-margin).Min
	area := func(id int) image.Rectangle { return a.layout.heapTile(state, id).Inset(-margin).Sub(origin) }
	var dirty image.Rectangle
	for id := range looks {
		if looks[id] != a.looks[id] {
			dirty = dirty.Union(area(id))
		}
	}
	a.looks = looks
	part, _ := a.heap.SubImage(dirty).(*image.RGBA)
	draw.Draw(part, part.Rect, image.Transparent, image.Point{}, draw.Src)
	for id, look := range looks {
		if look.drawn && !dirty.Empty() {
			paint.Stamp(part, a.large[look.kind][look.shade], area(id).Min)
		}
	}
	return !dirty.Empty()
}

// pile draws a side pile, given the kinds in it from the top: one tile face up
// over a fan of backs, or beside the others' faces while peeking.
func (a *tileArt) pile(kinds []int) *image.RGBA {
	l, margin := a.layout, paint.TileMargin(a.layout.side)
	dst := paint.Blank(l.piles[0].Inset(-margin).Size())
	if len(kinds) == 0 {
		return dst
	}
	first := l.pileTop(0).Min.Sub(l.piles[0].Min)
	room := l.piles[0].Dx() - l.side*6/5
	for i := len(kinds) - 1; i > 0; i-- {
		if a.peeked == nil {
			paint.Stamp(dst, a.back, first.Add(image.Pt(i*min(l.side*4, room*16/(len(kinds)-1))/16, 0)))
			continue
		}
		small := a.peeked[kinds[i]]
		side := small.Rect.Dx() * 6 / 7 // less its margin
		across := max(1, room/max(1, side))
		paint.Stamp(dst, small, first.Add(image.Pt(l.side+margin+(i-1)%across*side, margin/2+(i-1)/across*side)))
	}
	paint.Stamp(dst, a.small[kinds[0]], first)
	return dst
}

// stack draws the spare tiles of one kind, a little higher for each.
func (a *tileArt) stack(kind, count int) *image.RGBA {
	if count == 1 {
		return a.small[kind]
	}
	rise := max(2, a.layout.side/12)
	count = min(count, 4)
	dst := paint.Blank(a.small[kind].Rect.Size().Add(image.Pt(0, (count-1)*rise)))
	for i := count - 1; i >= 0; i-- {
		paint.Stamp(dst, a.small[kind], image.Pt(0, i*rise))
	}
	return dst
}

// trayPlate draws the tray with a hollow for each place.
func trayPlate(l tileLayout) *image.RGBA {
	dst := paint.Blank(l.plate.Size())
	plate := paint.Rounded{Rectangle: dst.Rect, Radius: float64(l.side) / 4}
	plate.Gradient(dst, paint.Mix(paint.Plum, paint.Ink, 0.25), paint.Plum)
	for _, slot := range l.tray {
		hollow := paint.Rounded{Rectangle: slot.Sub(l.plate.Min), Radius: float64(l.side) / 4.5}.Inset(max(1, l.side/16))
		hollow.Gradient(dst, paint.Faded(paint.Ink, 0.6), paint.Faded(paint.Ink, 0.3))
	}
	return dst
}
