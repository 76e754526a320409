package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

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
		Stamp(dst, LoosePiece(cut), whole.Min.Add(cell(place)).Sub(image.Pt(side*3/2, 0)))
	}
	Stamp(dst, picture, whole.Min.Add(image.Pt(side*3/2, 0)))
	badge(dst, IconSwap, whole.Min.Add(image.Pt(-side/2, side*3/2)), side*2/3)
	stampCentred(dst, IconNext.Draw(side*2/3, Ink), dst.Rect)
	return dst
}

// Piece cuts one piece out of a picture. A number above zero is shown in its corner.
func (p *Painter) Piece(picture *image.RGBA, area image.Rectangle, number int) *image.RGBA {
	dst := Blank(area.Size())
	draw.Draw(dst, dst.Rect, picture, area.Min, draw.Src)
	if number > 0 {
		badge := badgeIn(dst.Rect, p.larger.Load())
		badge.Fill(dst, Faded(Ivory, 0.92))
		Stamp(dst, p.Face(game.Face{Word: strconv.Itoa(number)}, badge.Size()), badge.Min)
	}
	return dst
}

// Seams says on which sides a piece has a seam, as it is not joined to what lies there.
type Seams struct{ Left, Top, Right, Bottom bool }

// AllSeams are those of a piece on its own.
var AllSeams = Seams{true, true, true, true}

// LayPiece draws a piece in a cell of a board. Along a seam it stands back from the
// cell's edge, with a rim and round corners.
func LayPiece(board *image.RGBA, cell image.Rectangle, piece *image.RGBA, seams Seams) {
	side := shorter(cell.Size())
	gap, rim := max(1, min(side/45, 5)), max(1, min(side/70, 3))
	edge := func(isSeam bool) int {
		if isSeam {
			return gap
		}
		return -side // out of sight
	}
	shape := image.Rect(cell.Min.X+edge(seams.Left), cell.Min.Y+edge(seams.Top), cell.Max.X-edge(seams.Right), cell.Max.Y-edge(seams.Bottom))
	body := Rounded{shape, float64(side) / 12}
	within, _ := board.SubImage(cell).(*image.RGBA)
	draw.Draw(within, cell, image.Transparent, image.Point{}, draw.Src)
	body.Inset(-gap/2).Lowered(gap/2).Fill(within, Faded(shadow, 0.35))
	body.Fill(within, Ivory)
	body.Inset(rim).pictureAt(within, piece, cell.Min)
}

// LoosePiece draws a piece on its own.
func LoosePiece(piece *image.RGBA) *image.RGBA {
	dst := Blank(piece.Rect.Size())
	LayPiece(dst, dst.Rect, piece, AllSeams)
	return dst
}

// badgeIn is a disc in the top left corner of a piece: readable on the
// smallest, and out of the way on the largest.
func badgeIn(piece image.Rectangle, larger bool) Rounded {
	side := shorter(piece.Size())
	disc := min(side/2, side/6+14)
	if larger {
		disc = min(side*2/3, disc*7/5)
	}
	return Rounded{image.Rectangle{Max: square(disc)}.Add(piece.Min).Add(square(side / 20)), float64(disc)}
}

// MarkLocked ticks a piece of a board as home for good.
func MarkLocked(board *image.RGBA, piece image.Rectangle) {
	badge := badgeIn(piece, false)
	badge.Rectangle = badge.Add(piece.Max.Sub(badge.Max)).Sub(square(shorter(piece.Size()) / 20))
	badge = badge.Inset(badge.Dx() / 8)
	badge.Fill(board, Faded(Teal, 0.85))
	stampCentred(board, IconCheck.Draw(badge.Dx()*3/4, White), badge.Rectangle)
}

// EmptyPlace draws the place of a piece that is away.
func EmptyPlace(size image.Point) *image.RGBA {
	dst, side, tint := Blank(size), shorter(size), Mix(Teal, White, 0.3)
	Rounded{dst.Rect, float64(side) / 8}.Inset(side/16).Fill(dst, Faded(tint, 0.3))
	stampCentred(dst, IconPuzzle.Draw(side/3, Faded(tint, 0.8)), dst.Rect)
	return dst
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

// Arrow draws an arrow with two heads between two points, and returns it with where its corner lies.
func Arrow(from, to image.Point, thickness int) (*image.RGBA, image.Point) {
	area := image.Rectangle{from, to}.Canon().Inset(-3 * thickness)
	dst := Blank(area.Size())
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	length := math.Hypot(dx, dy)
	// at returns the point so far along the arrow and so far to its side.
	at := func(along, aside float64) fixed.Point26_6 {
		return rasterx.ToFixedP(float64(from.X-area.Min.X)+(along*dx-aside*dy)/length, float64(from.Y-area.Min.Y)+(along*dy+aside*dx)/length)
	}
	head := 1.8 * float64(thickness)
	lines := [][]fixed.Point26_6{
		{at(0, 0), at(length, 0)},
		{at(head, -head), at(0, 0), at(head, head)},
		{at(length-head, -head), at(length, 0), at(length-head, head)},
	}
	scanner := rasterx.NewScannerGV(area.Dx(), area.Dy(), dst, dst.Rect)
	pen := rasterx.NewStroker(area.Dx(), area.Dy(), scanner)
	for i, colour := range []color.NRGBA{Ink, Sunshine} {
		scanner.SetColor(colour)
		pen.SetStroke(fixed.I(thickness*(8-3*i)/5), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
		for _, line := range lines {
			pen.Start(line[0])
			for _, point := range line[1:] {
				pen.Line(point)
			}
			pen.Stop(false)
		}
		pen.Draw()
		pen.Clear()
	}
	return dst, area.Min
}
