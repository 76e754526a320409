package puzzle

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/paint"
)

// cover shows the picture under its grid, or keeps the surprise.
func cover(p *paint.Painter, preset model.Preset, size image.Point) *image.RGBA {
	level := *preset.Puzzle
	dst := paint.Washed(size, paint.Teal)
	if !level.Surprise {
		draw.Draw(dst, dst.Rect, p.Photo(level.Photo, size), image.Point{}, draw.Src)
	}
	line, seam := max(1, paint.Shorter(size)/150), paint.Faded(paint.White, 0.6)
	for i := 1; i < level.Columns; i++ {
		x := size.X * i / level.Columns
		paint.Rounded{Rectangle: image.Rect(x, 0, x+line, size.Y)}.Fill(dst, seam)
	}
	for i := 1; i < level.Rows; i++ {
		y := size.Y * i / level.Rows
		paint.Rounded{Rectangle: image.Rect(0, y, size.X, y+line)}.Fill(dst, seam)
	}
	if level.Surprise {
		p.MarkSurprise(dst)
	}
	return dst
}

// lesson shows two pieces changing places.
func lesson(p *paint.Painter, size image.Point) *image.RGBA {
	return p.MendingLesson(size, paint.Teal, func(picture *image.RGBA) *image.RGBA {
		dst, side := paint.Blank(picture.Rect.Size()), picture.Rect.Dx()/2
		cell := func(i int) image.Rectangle { return paint.At(image.Pt(i%2, i/2).Mul(side), paint.Square(side)) }
		for place, piece := range []int{0, 1, 3, 2} {
			layPiece(dst, cell(place), cutPiece(p, picture, cell(piece), 0), allSeams)
		}
		paint.Badge(dst, paint.IconSwap, image.Pt(side, side*3/2), side*2/3)
		return dst
	})
}

// cutPiece cuts one piece out of a picture. A number above zero is shown in its corner.
func cutPiece(p *paint.Painter, picture *image.RGBA, area image.Rectangle, number int) *image.RGBA {
	dst := paint.Blank(area.Size())
	draw.Draw(dst, dst.Rect, picture, area.Min, draw.Src)
	if number > 0 {
		badge := badgeIn(dst.Rect, p.HasLargerText())
		badge.Fill(dst, paint.Faded(paint.Ivory, 0.92))
		paint.Stamp(dst, p.Face(game.Face{Word: strconv.Itoa(number)}, badge.Size()), badge.Min)
	}
	return dst
}

// seamSides says on which sides a piece has a seam, as it is not joined to what lies there.
type seamSides struct{ Left, Top, Right, Bottom bool }

// allSeams are those of a piece on its own.
var allSeams = seamSides{true, true, true, true}

// layPiece draws a piece in a cell of a board. Along a seam it stands back from the
// cell's edge, with a rim and round corners.
func layPiece(board *image.RGBA, cell image.Rectangle, piece *image.RGBA, seams seamSides) {
	side := paint.Shorter(cell.Size())
	gap, rim := max(1, min(side/45, 5)), max(1, min(side/70, 3))
	edge := func(isSeam bool) int {
		if isSeam {
			return gap
		}
		return -side // out of sight
	}
	shape := image.Rect(cell.Min.X+edge(seams.Left), cell.Min.Y+edge(seams.Top), cell.Max.X-edge(seams.Right), cell.Max.Y-edge(seams.Bottom))
	body := paint.Rounded{Rectangle: shape, Radius: float64(side) / 12}
	within, _ := board.SubImage(cell).(*image.RGBA)
	draw.Draw(within, cell, image.Transparent, image.Point{}, draw.Src)
	body.Inset(-gap/2).Lowered(gap/2).Fill(within, paint.Faded(paint.ShadowInk, 0.35))
	body.Fill(within, paint.Ivory)
	body.Inset(rim).PictureAt(within, piece, cell.Min)
}

// loosePiece draws a piece on its own.
func loosePiece(piece *image.RGBA) *image.RGBA {
	dst := paint.Blank(piece.Rect.Size())
	layPiece(dst, dst.Rect, piece, allSeams)
	return dst
}

// badgeIn is a disc in the top left corner of a piece: readable on the
// smallest, and out of the way on the largest.
func badgeIn(piece image.Rectangle, larger bool) paint.Rounded {
	side := paint.Shorter(piece.Size())
	disc := min(side/2, side/6+14)
	if larger {
		disc = min(side*2/3, disc*7/5)
	}
	return paint.Rounded{Rectangle: paint.At(piece.Min, paint.Square(disc)).Add(paint.Square(side / 20)), Radius: float64(disc)}
}

// markLocked ticks a piece of a board as home for good.
func markLocked(board *image.RGBA, piece image.Rectangle) {
	badge := badgeIn(piece, false)
	badge.Rectangle = badge.Add(piece.Max.Sub(badge.Max)).Sub(paint.Square(paint.Shorter(piece.Size()) / 20))
	badge = badge.Inset(badge.Dx() / 8)
	badge.Fill(board, paint.Faded(paint.Teal, 0.85))
	paint.StampCentred(board, paint.IconCheck.Draw(badge.Dx()*3/4, paint.White), badge.Rectangle)
}

// emptyPlace draws the place of a piece that is away.
func emptyPlace(size image.Point) *image.RGBA {
	dst, side, tint := paint.Blank(size), paint.Shorter(size), paint.Mix(paint.Teal, paint.White, 0.3)
	paint.Rounded{Rectangle: dst.Rect, Radius: float64(side) / 8}.Inset(side/16).Fill(dst, paint.Faded(tint, 0.3))
	paint.StampCentred(dst, paint.IconPuzzle.Draw(side/3, paint.Faded(tint, 0.8)), dst.Rect)
	return dst
}

// drawLifted returns a piece with a bright rim and a shadow, and the margin added on each side.
func drawLifted(piece *image.RGBA) (*image.RGBA, int) {
	margin := max(6, min(paint.Shorter(piece.Rect.Size())/7, 28))
	dst := paint.Blank(piece.Rect.Size().Add(paint.Square(2 * margin)))
	body := paint.Rounded{Rectangle: dst.Rect.Inset(margin), Radius: float64(margin) / 2}
	body.Inset(-margin/3).Lowered(margin/4).Shadow(dst, 0.8*float64(margin), 0.7)
	body.Inset(-max(3, margin/2)).Fill(dst, paint.Sunshine)
	body.Inset(-max(1, margin/6)).Fill(dst, paint.Ivory)
	body.Picture(dst, piece)
	return dst, margin
}

// drawArrow draws an arrow with two heads between two points, and returns it with where its corner lies.
func drawArrow(from, to image.Point, thickness int) (*image.RGBA, image.Point) {
	area := image.Rectangle{from, to}.Canon().Inset(-3 * thickness)
	dst := paint.Blank(area.Size())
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
	for i, colour := range []color.NRGBA{paint.Ink, paint.Sunshine} {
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
