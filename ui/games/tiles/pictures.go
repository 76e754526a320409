package tiles

import (
	"image"
	"image/color"
	"math"
	"slices"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/tiles"
	"picnic/ui/paint"
)

// cover shows the heap of a level's first deal.
func cover(p *paint.Painter, preset model.Preset, size image.Point) *image.RGBA {
	level := *preset.Tiles
	const least = 150 // pixels, below which its tiles would be all edge
	if side := paint.Shorter(size); side > 0 && side < least {
		return paint.Resized(cover(p, preset, size.Mul(least/side+1)), size)
	}
	dst := paint.Washed(size, paint.Plum)
	stampHeap(dst, level, func(look tileLook, side int) *image.RGBA {
		return drawTile(p, level.Faces[look.Kind], side, max(look.Shade, shadeCovered)-1)
	})
	return dst
}

// HeapShape draws a level's heap in blank tiles, the higher ones lighter.
func HeapShape(level tiles.Level, size image.Point) *image.RGBA {
	dst := paint.Blank(size)
	stampHeap(dst, level, func(look tileLook, side int) *image.RGBA {
		tile := paint.Blank(paint.Square(side + 2*tileMargin(side)))
		body := paint.Rounded{Rectangle: tile.Rect.Inset(tileMargin(side)), Radius: float64(side) / 5}
		body.Fill(tile, paint.Plum)
		body.Inset(1).Fill(tile, paint.Mix(paint.Ivory, paint.Plum, 0.1+0.3*float64(look.Shade)))
		return tile
	})
	return dst
}

func stampHeap(dst *image.RGBA, level tiles.Level, draw func(look tileLook, side int) *image.RGBA) {
	state, err := level.Deal(1)
	if err != nil {
		return
	}
	size := dst.Rect.Size()
	cells := heapCells(state)
	cell := max(1, min(size.X/(cells.Dx()+1), size.Y/(cells.Dy()+1)))
	side := tiles.TileSize * cell
	corner := paint.Centred(cells.Size().Mul(cell), dst.Rect).Min.Sub(paint.Square(tileMargin(side)))
	for id, look := range heapLooks(state, 0, nothingFlies) {
		if look.Drawn {
			at := image.Pt(state.Position(id)).Sub(cells.Min).Mul(cell)
			paint.Stamp(dst, draw(look, side), corner.Add(at))
		}
	}
}

// trophy draws a cup in a ring of tiles, for a heap that has been cleared.
func trophy(p *paint.Painter, faces []game.Face, size image.Point) *image.RGBA {
	const around = 10
	dst, side := paint.Blank(size), paint.Shorter(size)/5
	for i := range around {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / around)
		offset := image.Pt(int(sin*1.9*float64(side)), int(-cos*1.9*float64(side)))
		paint.StampCentred(dst, drawTile(p, faces[i%len(faces)], side*9/10, shadeBright), dst.Rect.Add(offset))
	}
	paint.StampCentred(dst, p.Face(game.Face{Emoji: "🏆"}, paint.Square(2*side)), dst.Rect)
	return dst
}

// lesson shows three alike vanishing.
func lesson(p *paint.Painter, size image.Point) *image.RGBA {
	dst := paint.Washed(size, paint.Plum)
	slot, side := paint.LessonSlots(dst)
	for i := range 3 {
		paint.StampCentred(dst, drawTile(p, game.Face{Emoji: "🍓"}, side*9/10, shadeBright), slot(i))
	}
	paint.StampCentred(dst, p.Face(game.Face{Emoji: "✨"}, paint.Square(side*3/4)), slot(3))
	return dst
}

// tileShade is how deep a tile lies.
type tileShade uint8

// The shades.
const (
	shadeBright  tileShade = iota // free to pick
	shadeCovered                  // next to come free
	shadeBuried
)

// tileMargin is the room round a tile's image for its shadow.
func tileMargin(side int) int { return max(1, side/12) }

// drawTile draws a solid tile, side pixels square within its margin. With no face
// it shows its back.
func drawTile(p *paint.Painter, face game.Face, side int, shade tileShade) *image.RGBA {
	return p.Cached("tile", face, image.Pt(side, int(shade)), func() *image.RGBA {
		if shade != shadeBright {
			return darkened(drawTile(p, face, side, shadeBright), shade)
		}
		margin := tileMargin(side)
		dst := paint.Blank(paint.Square(side + 2*margin))
		body := paint.Rounded{Rectangle: dst.Rect.Inset(margin), Radius: float64(side) / 5.5}.Inset(max(1, side/60))
		body.Lowered(margin/2).Shadow(dst, 1.5*float64(margin), 0.42)

		edge := color.NRGBA{0xb9, 0x9a, 0xdd, 0xff}
		body.Fill(dst, paint.Mix(paint.Plum, paint.Ink, 0.2))
		body.Inset(1).Gradient(dst, edge, paint.Mix(edge, paint.Plum, 0.55))
		top := body.Inset(1)
		top.Max.Y -= side / 10
		if face.IsZero() {
			top.Gradient(dst, edge, paint.Mix(edge, paint.Plum, 0.3))
			paint.StampCentred(dst, paint.IconStar.Draw(side*2/5, paint.Faded(paint.Ivory, 0.75)), top.Rectangle)
			return dst
		}
		top.Gradient(dst, paint.White, paint.Mix(paint.Ivory, paint.Sunshine, 0.13))
		p.FaceOn(dst, top, face, 0.08)
		return dst
	})
}

// darkened shades a tile, and drains some of its colour so that depth shows in
// more than brightness.
func darkened(tile *image.RGBA, shade tileShade) *image.RGBA {
	light := map[tileShade][3]uint32{shadeCovered: {208, 198, 220}, shadeBuried: {182, 168, 200}}[shade]
	dst := paint.Copy(tile)
	for pixel := range slices.Chunk(dst.Pix, 4) {
		grey := (uint32(pixel[0]) + 2*uint32(pixel[1]) + uint32(pixel[2])) / 4
		for c := range light {
			pixel[c] = uint8((7*uint32(pixel[c]) + grey) / 8 * light[c] >> 8)
		}
	}
	return dst
}
