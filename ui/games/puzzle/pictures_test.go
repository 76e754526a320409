package puzzle

import (
	"slices"
	"testing"

	"picnic/ui/paint"
)

func TestLargerTextEnlargesPieceNumbers(t *testing.T) {
	p, picture := paint.New(nil, nil), paint.Blank(paint.Square(120))
	inked := func() (pixels int) {
		for pixel := range slices.Chunk(cutPiece(p, picture, picture.Rect, 7).Pix, 4) {
			if pixel[3] > 32 {
				pixels++
			}
		}
		return pixels
	}
	usual := inked()
	p.SetLargerText(true)
	if larger := inked(); larger <= usual {
		t.Errorf("a number of %d pixels became one of %d", usual, larger)
	}
}

// A piece that is joined on its left has a shape that begins out of sight.
func BenchmarkLayAJoinedPiece(b *testing.B) {
	piece, board := paint.Blank(paint.Square(280)), paint.Blank(paint.Square(280))
	paint.Rounded{Rectangle: piece.Rect}.Fill(piece, paint.Teal)
	for b.Loop() {
		layPiece(board, board.Rect, piece, seamSides{Top: true, Right: true})
	}
}
