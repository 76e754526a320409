package paint

import (
	"image"
	"image/color"

	"picnic/model/photo"
)

// LessonSlots returns four squares in a row, in the middle of a lesson.
func LessonSlots(dst *image.RGBA) (slot func(i int) image.Rectangle, side int) {
	side = min(dst.Rect.Dy()*3/4, dst.Rect.Dx()*2/9)
	return func(i int) image.Rectangle {
		return Centred(Square(side), dst.Rect).Add(image.Pt((2*i-3)*side/2, 0))
	}, side
}

// Badge draws an icon on a disc about a point.
func Badge(dst *image.RGBA, icon Icon, centre image.Point, side int) {
	disc := Rounded{Centred(Square(side), image.Rectangle{Min: centre, Max: centre}), float64(side)}
	disc.Fill(dst, Ivory)
	disc.Inset(max(1, side/14)).Fill(dst, Teal)
	StampCentred(dst, icon.Draw(side*2/3, White), disc.Rectangle)
}

// MendingLesson shows a square picture as a game has taken it apart, and then whole.
func (p *Painter) MendingLesson(size image.Point, colour color.NRGBA, apart func(picture *image.RGBA) *image.RGBA) *image.RGBA {
	dst, side := Washed(size, colour), min(size.Y*2/5, size.X/6)*2
	picture, aside := p.Photo(photo.Ref{ID: "scene-picnic"}, Square(side)), image.Pt(side*3/4, 0)
	StampCentred(dst, apart(picture), dst.Rect.Sub(aside))
	StampCentred(dst, picture, dst.Rect.Add(aside))
	StampCentred(dst, IconNext.Draw(side/3, Ink), dst.Rect)
	return dst
}
