package paint

import (
	"image"
)

// lessonSlots returns four squares in a row, in the middle of a lesson.
func lessonSlots(dst *image.RGBA) (slot func(i int) image.Rectangle, side int) {
	side = min(dst.Rect.Dy()*3/4, dst.Rect.Dx()*2/9)
	return func(i int) image.Rectangle {
		return centred(square(side), dst.Rect).Add(image.Pt((2*i-3)*side/2, 0))
	}, side
}

// badge draws an icon on a disc about a point.
func badge(dst *image.RGBA, icon Icon, centre image.Point, side int) {
	disc := Rounded{centred(square(side), image.Rectangle{Min: centre, Max: centre}), float64(side)}
	disc.Fill(dst, Ivory)
	disc.Inset(max(1, side/14)).Fill(dst, Teal)
	stampCentred(dst, icon.Draw(side*2/3, White), disc.Rectangle)
}
