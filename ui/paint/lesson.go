package paint

import (
	"image"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
)

// Lesson draws the rule of a game in one picture, for those who cannot read.
func (p *Painter) Lesson(kind model.Kind, size image.Point) *image.RGBA {
	dst := Blank(size)
	side := min(size.Y*3/4, size.X*2/9)
	slot := func(i int) image.Rectangle {
		return centred(square(side), dst.Rect).Add(image.Pt((2*i-3)*side/2, 0))
	}
	switch kind {
	case model.Memory:
		wash(dst, Mix(Tomato, Sunshine, 0.55))
		for i, card := range []*image.RGBA{p.CardBack(square(side)), p.Card(game.Face{Emoji: "🐶"}, square(side))} {
			stampCentred(dst, card, slot(3*i))
			stampCentred(dst, card, slot(2-i))
		}
		badge(dst, IconCheck, image.Pt(slot(3).Min.X+side, slot(3).Min.Y), side/3)
		badge(dst, IconCheck, image.Pt(slot(1).Min.X+side, slot(1).Min.Y), side/3)
	case model.Tiles:
		wash(dst, Plum)
		for i := range 3 {
			stampCentred(dst, p.Tile(game.Face{Emoji: "🍓"}, side*9/10, Bright), slot(i))
		}
		stampCentred(dst, p.Face(game.Face{Emoji: "✨"}, square(side*3/4)), slot(3))
	case model.Puzzle:
		wash(dst, Teal)
		side = min(size.Y*2/5, size.X/6)
		picture := p.Photo(photo.Ref{ID: "scene-picnic"}, square(2*side))
		whole := centred(square(2*side), dst.Rect)
		for place, piece := range []int{0, 1, 3, 2} {
			cell := func(i int) image.Point { return image.Pt(i%2, i/2).Mul(side) }
			cut := p.Piece(picture, image.Rectangle{Max: square(side)}.Add(cell(piece)), 0)
			Stamp(dst, cut, whole.Min.Add(cell(place)).Sub(image.Pt(side*3/2, 0)))
		}
		Stamp(dst, picture, whole.Min.Add(image.Pt(side*3/2, 0)))
		badge(dst, IconSwap, whole.Min.Add(image.Pt(-side/2, side*3/2)), side*2/3)
		stampCentred(dst, IconNext.Draw(side*2/3, Ink), dst.Rect)
	}
	return Framed(dst, float64(size.Y)/8)
}

// badge draws an icon on a disc about a point.
func badge(dst *image.RGBA, icon Icon, centre image.Point, side int) {
	disc := Rounded{centred(square(side), image.Rectangle{Min: centre, Max: centre}), float64(side)}
	disc.Fill(dst, Ivory)
	disc.Inset(max(1, side/14)).Fill(dst, Teal)
	stampCentred(dst, icon.Draw(side*2/3, White), disc.Rectangle)
}
