package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"picnic/model/game"
	"picnic/model/tiles"
)

// TilesCover shows the heap of a level's first deal.
func (p *Painter) TilesCover(level tiles.Level, size image.Point) *image.RGBA {
	const least = 150 // pixels, below which its tiles would be all edge
	if side := shorter(size); side > 0 && side < least {
		return resized(p.TilesCover(level, size.Mul(least/side+1)), size)
	}
	dst := Blank(size)
	wash(dst, Plum)
	stampHeap(dst, level, func(look TileLook, side int) *image.RGBA {
		return p.Tile(level.Faces[look.Kind], side, max(look.Shade, Covered)-1)
	})
	return dst
}

// HeapShape draws a level's heap in blank tiles, the higher ones lighter.
func HeapShape(level tiles.Level, size image.Point) *image.RGBA {
	dst := Blank(size)
	stampHeap(dst, level, func(look TileLook, side int) *image.RGBA {
		tile := Blank(square(side + 2*TileMargin(side)))
		body := Rounded{tile.Rect.Inset(TileMargin(side)), float64(side) / 5}
		body.Fill(tile, Plum)
		body.Inset(1).Fill(tile, Mix(Ivory, Plum, 0.1+0.3*float64(look.Shade)))
		return tile
	})
	return dst
}

func stampHeap(dst *image.RGBA, level tiles.Level, draw func(look TileLook, side int) *image.RGBA) {
	state, err := level.Deal(1)
	if err != nil {
		return
	}
	size := dst.Rect.Size()
	cells := HeapCells(state)
	cell := max(1, min(size.X/(cells.Dx()+1), size.Y/(cells.Dy()+1)))
	side := tiles.TileSize * cell
	corner := centred(cells.Size().Mul(cell), dst.Rect).Min.Sub(square(TileMargin(side)))
	for id, look := range HeapLooks(state, 0, func(int) bool { return false }) {
		if look.Drawn {
			at := image.Pt(state.Position(id)).Sub(cells.Min).Mul(cell)
			Stamp(dst, draw(look, side), corner.Add(at))
		}
	}
}

// Trophy draws a cup in a ring of tiles, for a heap that has been cleared.
func (p *Painter) Trophy(faces []game.Face, size image.Point) *image.RGBA {
	const around = 10
	dst, side := Blank(size), shorter(size)/5
	for i := range around {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / around)
		offset := image.Pt(int(sin*1.9*float64(side)), int(-cos*1.9*float64(side)))
		stampCentred(dst, p.Tile(faces[i%len(faces)], side*9/10, Bright), dst.Rect.Add(offset))
	}
	stampCentred(dst, p.Face(game.Face{Emoji: "🏆"}, square(2*side)), dst.Rect)
	return dst
}

// TilesLesson shows three alike vanishing.
func (p *Painter) TilesLesson(size image.Point) *image.RGBA {
	dst := Blank(size)
	slot, side := lessonSlots(dst)
	wash(dst, Plum)
	for i := range 3 {
		stampCentred(dst, p.Tile(game.Face{Emoji: "🍓"}, side*9/10, Bright), slot(i))
	}
	stampCentred(dst, p.Face(game.Face{Emoji: "✨"}, square(side*3/4)), slot(3))
	return dst
}

// Shade is how deep a tile lies.
type Shade uint8

// The shades.
const (
	Bright  Shade = iota // free to pick
	Covered              // next to come free
	Buried
)

// TileMargin is the room round a tile's image for its shadow.
func TileMargin(side int) int { return max(1, side/12) }

// Tile draws a solid tile, side pixels square within its margin. With no face
// it shows its back.
func (p *Painter) Tile(face game.Face, side int, shade Shade) *image.RGBA {
	return p.cached(key{"tile", face, image.Pt(side, int(shade))}, func() *image.RGBA {
		if shade != Bright {
			return darkened(p.Tile(face, side, Bright), shade)
		}
		margin := TileMargin(side)
		dst := Blank(square(side + 2*margin))
		body := Rounded{dst.Rect.Inset(margin), float64(side) / 5.5}.Inset(max(1, side/60))
		body.Lowered(margin/2).Shadow(dst, 1.5*float64(margin), 0.42)

		edge := color.NRGBA{0xb9, 0x9a, 0xdd, 0xff}
		body.Fill(dst, Mix(Plum, Ink, 0.2))
		body.Inset(1).Gradient(dst, edge, Mix(edge, Plum, 0.55))
		top := body.Inset(1)
		top.Max.Y -= side / 10
		if face.IsZero() {
			top.Gradient(dst, edge, Mix(edge, Plum, 0.3))
			stampCentred(dst, IconStar.Draw(side*2/5, Faded(Ivory, 0.75)), top.Rectangle)
			return dst
		}
		top.Gradient(dst, White, Mix(Ivory, Sunshine, 0.13))
		p.faceOn(dst, top, face, 0.08)
		return dst
	})
}

// darkened shades a tile, and drains some of its colour so that depth shows in
// more than brightness.
func darkened(tile *image.RGBA, shade Shade) *image.RGBA {
	light := map[Shade][3]uint32{Covered: {208, 198, 220}, Buried: {182, 168, 200}}[shade]
	dst := Copy(tile)
	for pixel := range slices.Chunk(dst.Pix, 4) {
		grey := (uint32(pixel[0]) + 2*uint32(pixel[1]) + uint32(pixel[2])) / 4
		for c := range light {
			pixel[c] = uint8((7*uint32(pixel[c]) + grey) / 8 * light[c] >> 8)
		}
	}
	return dst
}
