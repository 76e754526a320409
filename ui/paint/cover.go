package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

// Cover draws the picture that stands for a level on the shelf.
func (p *Painter) Cover(level model.Preset, size image.Point) *image.RGBA {
	dst := Blank(size)
	switch {
	case level.Puzzle != nil:
		p.puzzleCover(dst, *level.Puzzle)
	case level.Memory != nil:
		p.memoryCover(dst, *level.Memory)
	case level.Tiles != nil:
		p.tilesCover(dst, *level.Tiles)
	}
	return dst
}

// Wrapped draws the cover of a gift that has not been won yet.
func (p *Painter) Wrapped(size image.Point) *image.RGBA {
	dst := gingham(size)
	ribbon := shorter(size) / 6
	for _, band := range []image.Point{{ribbon, size.Y}, {size.X, ribbon}} {
		Rounded{Rectangle: centred(band, dst.Rect)}.Shadow(dst, float64(ribbon)/4, 0.4)
		Rounded{Rectangle: centred(band, dst.Rect)}.Fill(dst, Sunshine)
	}
	p.medal(dst, "🎁")
	return dst
}

// medal puts an emoji on a disc in the middle of a cover.
func (p *Painter) medal(dst *image.RGBA, picture string) {
	side := shorter(dst.Rect.Size()) * 5 / 9
	disc := Rounded{centred(square(side), dst.Rect), float64(side)}
	disc.Lowered(side/30).Shadow(dst, float64(side)/8, 0.35)
	disc.Fill(dst, Ivory)
	p.faceOn(dst, disc, game.Face{Emoji: picture}, 0.18)
}

func wash(dst *image.RGBA, c color.NRGBA) {
	Rounded{Rectangle: dst.Rect}.Gradient(dst, Mix(c, Ivory, 0.8), Mix(c, Ivory, 0.6))
}

func (p *Painter) puzzleCover(dst *image.RGBA, level puzzle.Level) {
	size := dst.Rect.Size()
	if level.Surprise {
		wash(dst, Teal)
	} else {
		draw.Draw(dst, dst.Rect, p.Photo(level.Photo, size), image.Point{}, draw.Src)
	}
	line, seam := max(1, shorter(size)/150), Faded(White, 0.6)
	for i := 1; i < level.Columns; i++ {
		x := size.X * i / level.Columns
		Rounded{Rectangle: image.Rect(x, 0, x+line, size.Y)}.Fill(dst, seam)
	}
	for i := 1; i < level.Rows; i++ {
		y := size.Y * i / level.Rows
		Rounded{Rectangle: image.Rect(0, y, size.X, y+line)}.Fill(dst, seam)
	}
	if level.Surprise {
		p.medal(dst, "❓")
	}
}

// memoryCover shows a corner of a game, with more cards for a larger one.
func (p *Painter) memoryCover(dst *image.RGBA, level memory.Level) {
	wash(dst, Mix(Tomato, Sunshine, 0.55))
	const back = -1
	across, shown := 2, []int{0, back, 2, 1}
	if level.Cards > 16 {
		across, shown = 3, []int{0, back, 2, back, 4, 6, 8, 1, back}
	}
	side := shorter(dst.Rect.Size()) * 9 / 10 / across
	table := centred(square(side*across), dst.Rect)
	for i, n := range shown {
		card := p.CardBack(square(side))
		if n != back && n/2 < len(level.Pairs) {
			pair := level.Pairs[n/2]
			if n%2 == 1 && !pair.Partner.IsZero() {
				pair.Face = pair.Partner
			}
			card = p.Card(pair.Face, square(side))
		}
		Stamp(dst, card, table.Min.Add(image.Pt(i%across, i/across).Mul(side)))
	}
}

// tilesCover shows a small pyramid, with more tiles for a larger level.
func (p *Painter) tilesCover(dst *image.RGBA, level tiles.Level) {
	wash(dst, Plum)
	if len(level.Faces) == 0 {
		return
	}
	base := 3
	if level.Layers > 7 {
		base = 4
	}
	side := shorter(dst.Rect.Size()) * 7 / 8 / base
	kind := 0
	for across, shade := base, Covered; across >= base-1; across, shade = across-1, Bright {
		corner := centred(square(side*across), dst.Rect).Min.Sub(square(TileMargin(side)))
		for i := across*across - 1; i >= 0; i-- {
			face := level.Faces[kind%max(1, min(level.Kinds, len(level.Faces)))]
			Stamp(dst, p.Tile(face, side, shade), corner.Add(image.Pt(i%across, i/across).Mul(side)))
			kind++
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

// Framed returns a picture with round corners, on a clear ground.
func Framed(picture *image.RGBA, radius float64) *image.RGBA {
	dst := Blank(picture.Rect.Size())
	Rounded{dst.Rect, radius}.Picture(dst, picture)
	return dst
}
