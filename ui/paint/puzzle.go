package paint

import (
	"image"
	"image/draw"
	"strconv"

	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/puzzle"
)

// PuzzleCover shows the picture under its grid, or keeps the surprise.
func (p *Painter) PuzzleCover(level puzzle.Level, size image.Point) *image.RGBA {
	dst := Blank(size)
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
	return dst
}

// PuzzleLesson shows two pieces changing places.
func (p *Painter) PuzzleLesson(size image.Point) *image.RGBA {
	dst := Blank(size)
	wash(dst, Teal)
	side := min(size.Y*2/5, size.X/6)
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
	return dst
}

// Piece cuts one piece out of a picture, with a bevelled edge. A number above
// zero is shown in its corner.
func (p *Painter) Piece(picture *image.RGBA, area image.Rectangle, number int) *image.RGBA {
	size := area.Size()
	dst := Blank(size)
	draw.Draw(dst, dst.Rect, picture, area.Min, draw.Src)
	bevel := max(1, shorter(size)/110)
	Rounded{Rectangle: image.Rect(0, 0, size.X, bevel)}.Fill(dst, Faded(White, 0.5))
	Rounded{Rectangle: image.Rect(0, 0, bevel, size.Y)}.Fill(dst, Faded(White, 0.5))
	Rounded{Rectangle: image.Rect(0, size.Y-bevel, size.X, size.Y)}.Fill(dst, Faded(shadow, 0.4))
	Rounded{Rectangle: image.Rect(size.X-bevel, 0, size.X, size.Y)}.Fill(dst, Faded(shadow, 0.4))
	if number > 0 {
		badge := badgeIn(dst.Rect)
		badge.Fill(dst, Faded(Ivory, 0.92))
		Stamp(dst, p.Face(game.Face{Word: strconv.Itoa(number)}, badge.Size()), badge.Min)
	}
	return dst
}

// badgeIn is a disc in the top left corner of a piece: readable on the
// smallest, and out of the way on the largest.
func badgeIn(piece image.Rectangle) Rounded {
	side := shorter(piece.Size())
	disc := min(side/2, side/6+14)
	return Rounded{image.Rectangle{Max: square(disc)}.Add(piece.Min).Add(square(side / 20)), float64(disc)}
}

// MarkLocked ticks a piece of a board as home for good.
func MarkLocked(board *image.RGBA, piece image.Rectangle) {
	badge := badgeIn(piece)
	badge.Rectangle = badge.Add(piece.Max.Sub(badge.Max)).Sub(square(shorter(piece.Size()) / 20))
	badge = badge.Inset(badge.Dx() / 8)
	badge.Fill(board, Faded(Teal, 0.85))
	stampCentred(board, IconCheck.Draw(badge.Dx()*3/4, White), badge.Rectangle)
}

// MarkEmpty shows the place of a piece that is away.
func MarkEmpty(board *image.RGBA, piece image.Rectangle) {
	draw.Draw(board, piece, image.Transparent, image.Point{}, draw.Src)
	side := shorter(piece.Size())
	Rounded{piece, float64(side) / 8}.Inset(side/16).Fill(board, Faded(Mix(Teal, White, 0.3), 0.3))
	stampCentred(board, IconPuzzle.Draw(side/3, Faded(Mix(Teal, White, 0.3), 0.8)), piece)
}

// Lifted returns a piece with a bright rim and a shadow, and the margin added on each side.
func Lifted(piece *image.RGBA) (*image.RGBA, int) {
	margin := max(6, min(shorter(piece.Rect.Size())/7, 28))
	dst := Blank(piece.Rect.Size().Add(square(2 * margin)))
	body := Rounded{dst.Rect.Inset(margin), float64(margin) / 2}
	body.Inset(-margin/3).Lowered(margin/4).Shadow(dst, 0.8*float64(margin), 0.7)
	body.Inset(-max(3, margin/2)).Fill(dst, Sunshine)
	body.Inset(-max(1, margin/6)).Fill(dst, Ivory)
	body.Picture(dst, piece)
	return dst, margin
}
