package tiles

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

func newTileArt(painter *paint.Painter, faces []game.Face, state tiles.State, layout tileLayout) *tileArt {
	side := tiles.TileSize * layout.cell
	a := &tileArt{layout: layout, back: drawTile(painter, game.Face{}, layout.side, shadeBright), looks: make([]tileLook, state.HeapCount())}
	a.heap = paint.Blank(layout.heap.Inset(-tileMargin(side)).Size())
	longest := 0
	for pile := range state.Piles() {
		longest = max(longest, len(state.Pile(pile)))
	}
	for _, face := range faces[:state.Kinds()] {
		a.large = append(a.large, [3]*image.RGBA{
			drawTile(painter, face, side, shadeBright), drawTile(painter, face, side, shadeCovered), drawTile(painter, face, side, shadeBuried),
		})
		a.small = append(a.small, drawTile(painter, face, layout.side, shadeBright))
		if layout.peeking && state.Piles() > 0 {
			a.peeked = append(a.peeked, drawTile(painter, face, layout.peekSide(longest), shadeBright))
		}
	}
	return a
}

func nothingFlies(int) bool { return false }

// stages returns the heap as it is while it is built.
func (a *tileArt) stages(state tiles.State) (stages []*image.RGBA) {
	for _, peeled := range []float64{0.75, 0.5, 0.25} {
		a.redraw(state, heapLooks(state, peeled, nothingFlies))
		stages = append(stages, paint.Copy(a.heap))
	}
	return stages
}

// redraw brings the heap's image up to date, and reports whether it changed.
func (a *tileArt) redraw(state tiles.State, looks []tileLook) bool {
	margin := tileMargin(tiles.TileSize * a.layout.cell)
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
		if look.Drawn && !dirty.Empty() {
			paint.Stamp(part, a.large[look.Kind][look.Shade], area(id).Min)
		}
	}
	return !dirty.Empty()
}

// pile draws a side pile, given the kinds in it from the top: one tile face up
// over a fan of backs, or beside the others' faces while peeking.
func (a *tileArt) pile(kinds []int) *image.RGBA {
	l, margin := a.layout, tileMargin(a.layout.side)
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
