package paint

import (
	"image"
	"image/color"
	"math"

	"picnic/model/game"
)

// cardBody draws a card's shadow, and returns the shape that the card takes.
func cardBody(dst *image.RGBA) Rounded {
	side := shorter(dst.Rect.Size())
	margin := max(2, side/22)
	body := Rounded{dst.Rect.Inset(margin), float64(side) / 9}
	body.Lowered(margin/2).Shadow(dst, 1.4*float64(margin), 0.3)
	return body
}

// Card draws the front of a memory card, with its shadow.
func (p *Painter) Card(face game.Face, size image.Point) *image.RGBA {
	return p.cached(key{"card", face, size}, func() *image.RGBA {
		dst := Blank(size)
		body := cardBody(dst)
		body.Fill(dst, Mix(Ivory, Ink, 0.14))
		body.Inset(1).Fill(dst, Ivory)
		p.faceOn(dst, body, face, 0.13)
		return dst
	})
}

// CardBack draws the back of a memory card: a picnic cloth with a star.
func (p *Painter) CardBack(size image.Point) *image.RGBA {
	return p.cardBack("back", Tomato, IconStar, size)
}

// OtherBack draws the back of a partner's card, which differs in more than colour.
func (p *Painter) OtherBack(size image.Point) *image.RGBA {
	return p.cardBack("other back", Teal, IconHeart, size)
}

func (p *Painter) cardBack(name string, colour color.NRGBA, sign Icon, size image.Point) *image.RGBA {
	return p.cached(key{what: name, size: size}, func() *image.RGBA {
		dst := Blank(size)
		body := cardBody(dst)
		body.Fill(dst, Ivory)
		side := shorter(body.Size())
		cloth := body.Inset(max(2, side/20))
		cloth.Picture(dst, gingham(cloth.Size(), colour))
		medal := Rounded{centred(square(side*2/5), body.Rectangle), float64(side)}
		medal.Lowered(side/60).Shadow(dst, float64(side)/16, 0.35)
		medal.Fill(dst, Ivory)
		medal.Inset(max(1, side/36)).Fill(dst, colour)
		stampCentred(dst, sign.Draw(side/4, Sunshine), medal.Rectangle)
		return dst
	})
}

// gingham weaves a checked cloth that is symmetric about its middle.
func gingham(size image.Point, colour color.NRGBA) *image.RGBA {
	dst := Blank(size)
	Rounded{Rectangle: dst.Rect}.Fill(dst, Mix(Ivory, colour, 0.16))
	check, thread := max(1, shorter(size)/7), Faded(Mix(colour, Sunshine, 0.08), 0.55)
	for i := -max(size.X, size.Y)/check/2 - 1; i*check < max(size.X, size.Y); i++ {
		corner := size.Sub(square(check)).Div(2).Add(square(2 * i * check))
		Rounded{Rectangle: image.Rect(corner.X, 0, corner.X+check, size.Y)}.Fill(dst, thread)
		Rounded{Rectangle: image.Rect(0, corner.Y, size.X, corner.Y+check)}.Fill(dst, thread)
	}
	return dst
}

// TurnRoom is how much taller than the card a turning card's image must be.
const TurnRoom = 1.2

// Turn draws card into dst as seen in perspective, swung about its upright
// axis by an angle between -π/2 and π/2. The width of dst stands for that of
// the card, and its height for TurnRoom times the card's.
func Turn(dst, card *image.RGBA, angle float64) {
	const distance = 3.2 // from the eye to the table, in card widths
	size, from := dst.Rect.Size(), card.Rect.Size()
	sin, cos := math.Sincos(angle)
	light := uint32(256 * (1 - 0.28*sin*sin))

	// Each column of dst shows one column of the card, squeezed by its depth.
	type column struct{ x, offset, y, step int } // y and step in 65536ths
	columns := make([]column, 0, size.X)
	for x := range size.X {
		seen := (float64(x)+0.5)/float64(size.X) - 0.5
		across := seen * distance / (distance*cos - seen*sin)
		if depth := distance + across*sin; math.Abs(across) < 0.5 && depth > 0 {
			step := TurnRoom * depth / distance * float64(from.Y) / float64(size.Y)
			top := float64(from.Y)/2 + (0.5-float64(size.Y)/2)*step
			columns = append(columns, column{4 * x, 4 * int((across+0.5)*float64(from.X)), int(top * 65536), int(step * 65536)})
		}
	}
	clear(dst.Pix)
	for y := range size.Y {
		row := dst.Pix[y*dst.Stride:]
		for _, c := range columns {
			if line := (c.y + y*c.step) >> 16; line >= 0 && line < from.Y {
				s := (*[4]uint8)(card.Pix[line*card.Stride+c.offset:])
				*(*[4]uint8)(row[c.x:]) = [4]uint8{
					uint8(uint32(s[0]) * light >> 8), uint8(uint32(s[1]) * light >> 8), uint8(uint32(s[2]) * light >> 8), s[3],
				}
			}
		}
	}
}
