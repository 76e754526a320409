package paint

import (
	"image"
	"slices"

	"picnic/model/jigsaw"
	"picnic/model/photo"
)

// The jigsaw's icons.
const (
	IconJigsaw Icon = "M4 8H8.5A2.8 2.8 0 1 1 12.5 8H17V12.5A2.8 2.8 0 1 1 17 16.5V21H4V16.5A2.6 2.6 0 1 0 4 12.5Z"
	IconEdges  Icon = "M4 4H20V20H4ZM9.5 9.5H14.5V14.5H9.5Z"
)

// JigsawCover shows the picture in pieces, or keeps the surprise. A large jigsaw is drawn with fewer.
func (p *Painter) JigsawCover(level jigsaw.Level, size image.Point) *image.RGBA {
	const most = 70
	level = level.WithPieces(min(most, level.Count()), size)
	if !level.Surprise {
		return nearlyDone(level, p.Photo(level.Photo, size), Aids{})
	}
	plain := Blank(size)
	wash(plain, Sky)
	dst := nearlyDone(level, plain, Aids{})
	p.medal(dst, "❓")
	return dst
}

// JigsawLesson shows a piece on its way to its place.
func (p *Painter) JigsawLesson(size image.Point) *image.RGBA {
	dst, scene := Blank(size), photo.Ref{ID: "scene-picnic"}
	wash(dst, Sky)
	side := min(size.Y*4/5, size.X/3)
	picture := p.Photo(scene, square(side))
	whole := centred(square(side), dst.Rect)
	Stamp(dst, nearlyDone(jigsaw.Level{Photo: scene, Columns: 2, Rows: 2}, picture, Aids{Ghost: true}), whole.Min.Sub(image.Pt(side*3/4, 0)))
	Stamp(dst, picture, whole.Min.Add(image.Pt(side*3/4, 0)))
	stampCentred(dst, IconNext.Draw(side/3, Ink), dst.Rect)
	return dst
}

// nearlyDone draws a jigsaw of a picture with its last piece beside its place.
func nearlyDone(level jigsaw.Level, picture *image.RGBA, aids Aids) *image.RGBA {
	dst := Blank(picture.Rect.Size())
	wash(dst, Sky)
	state, err := level.Deal(1, dst.Rect.Size())
	if err != nil {
		return picture
	}
	j := Jigsaw{state.Cut(), Pyramid{picture}}
	frame := j.Cut.Frame()
	scale := max(float64(dst.Rect.Dx())/float64(frame.Dx()), float64(dst.Rect.Dy())/float64(frame.Dy()))
	last := j.Cut.Count() - 1
	if j.Cut.Rows > 2 && j.Cut.Columns > 2 { // then one with four sides
		last -= j.Cut.Columns + 1
	}
	home := slices.DeleteFunc(state.Strip(), func(piece int) bool { return piece == last })
	Stamp(dst, j.Frame(dst.Rect, scale, home, aids), image.Point{})
	loose, area := j.Loose([]int{last}, scale, false)
	Stamp(dst, loose, area.Min.Sub(square(int(jigsaw.Unit*scale/4))))
	return dst
}
