package paint

import (
	"image"
	"image/color"

	"picnic/model/game"
)

// CardBody draws a card's shadow, and returns the shape that the card takes.
func CardBody(dst *image.RGBA) Rounded {
	side := Shorter(dst.Rect.Size())
	margin := max(2, side/22)
	body := Rounded{dst.Rect.Inset(margin), float64(side) / 9}
	body.Lowered(margin/2).Shadow(dst, 1.4*float64(margin), 0.3)
	return body
}

// Card draws the front of a card, with its shadow.
func (p *Painter) Card(face game.Face, size image.Point) *image.RGBA {
	return p.Cached("card", face, size, func() *image.RGBA {
		dst := Blank(size)
		body := CardBody(dst)
		body.Fill(dst, Mix(Ivory, Ink, 0.14))
		body.Inset(1).Fill(dst, Ivory)
		p.FaceOn(dst, body, face, 0.13)
		return dst
	})
}

// Gingham weaves a checked cloth that is symmetric about its middle.
func Gingham(size image.Point, colour color.NRGBA) *image.RGBA {
	dst := Blank(size)
	Rounded{Rectangle: dst.Rect}.Fill(dst, Mix(Ivory, colour, 0.16))
	check, thread := max(1, Shorter(size)/7), Faded(Mix(colour, Sunshine, 0.08), 0.55)
	for i := -max(size.X, size.Y)/check/2 - 1; i*check < max(size.X, size.Y); i++ {
		corner := size.Sub(Square(check)).Div(2).Add(Square(2 * i * check))
		Rounded{Rectangle: image.Rect(corner.X, 0, corner.X+check, size.Y)}.Fill(dst, thread)
		Rounded{Rectangle: image.Rect(0, corner.Y, size.X, corner.Y+check)}.Fill(dst, thread)
	}
	return dst
}
