package jigsaw_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/jigsaw"
	"picnic/tools/uitest"
)

func jigsawOf(side int) func(w *uitest.Window) model.Preset {
	return func(w *uitest.Window) model.Preset { return w.Jigsaw(side) }
}

func jigsawNow(w *uitest.Window) jigsaw.State { return uitest.Now(w.Saved().Record.(*jigsaw.Record)) }

// pieceAt and homeOf return the middle of a piece, and of its place.
func pieceAt(w *uitest.Window, piece int) fyne.Position { return w.Target(2 * piece) }
func homeOf(w *uitest.Window, piece int) fyne.Position  { return w.Target(2*piece + 1) }

func carry(w *uitest.Window, piece int, to fyne.Position) {
	w.Drag(pieceAt(w, piece), to)
	w.Wait(250 * time.Millisecond)
}

// piecesInView returns those that can be moved, in order.
func piecesInView(w *uitest.Window) (pieces []int) {
	for _, id := range slices.Sorted(maps.Keys(w.Screen().Targets)) {
		if id%2 == 0 {
			pieces = append(pieces, id/2)
		}
	}
	return pieces
}

func TestAJigsawIsWonByClumsyDrags(t *testing.T) {
	uitest.Playing(t, jigsawOf(3), func(w *uitest.Window) {
		carry(w, 0, homeOf(w, 6))
		carry(w, 1, homeOf(w, 7).AddXY(25, -20))
		w.Expect("0 of 9 home")
		carry(w, 1, homeOf(w, 1).AddXY(-30, 30))
		w.Expect("2 of 9 home")
		w.Tap("Undo")
		w.Wait(time.Second)
		if group := jigsawNow(w).Group(0); !slices.Equal(group, []int{0, 1}) {
			t.Fatalf("the group is %v", group)
		}
		for pieces := piecesInView(w); len(pieces) > 0; pieces = piecesInView(w) {
			carry(w, pieces[0], homeOf(w, pieces[0]).AddXY(20, 20))
		}
		w.Wait(time.Second)
		w.Expect("Well done!")
		if stars := w.Library.Results.Won(w.Library.Players.Current().ID)[w.Library.Levels.All()[0].ID]; stars != 3 {
			t.Errorf("it won %d stars", stars)
		}
	})
}

func TestTwoTapsPlaceAPieceOrPutItBackInTheStrip(t *testing.T) {
	uitest.Playing(t, jigsawOf(3), func(w *uitest.Window) {
		tap := func(points ...fyne.Position) {
			for _, at := range points {
				w.Drag(at)
				w.Wait(250 * time.Millisecond)
			}
		}
		tap(pieceAt(w, 8), pieceAt(w, 4), homeOf(w, 0)) // a change of mind, and a wrong place
		tap(pieceAt(w, 0), homeOf(w, 0).AddXY(40, 40))  // which is on the wrong piece
		if state := jigsawNow(w); !slices.Equal(state.AtHome(), []int{0}) || !reflect.DeepEqual(state.Loose(), [][]int{{4}}) {
			t.Fatalf("%v are home, and %v loose", state.AtHome(), state.Loose())
		}
		tap(pieceAt(w, 4), fyne.NewPos(8, pieceAt(w, 8).Y))
		if jigsawNow(w).OnTable(4) {
			t.Error("the piece did not go back")
		}
	})
}

func TestTheKeyboardAloneWinsAJigsaw(t *testing.T) {
	uitest.Playing(t, jigsawOf(2), func(w *uitest.Window) {
		w.Press(fyne.KeyRight)
		for left := 4; left > 0; left-- {
			before := w.Screen().Targets
			w.Press(fyne.KeySpace, fyne.KeyLeft, fyne.KeyUp)
			held := slices.IndexFunc([]int{0, 1, 2, 3}, func(piece int) bool { return w.Screen().Targets[2*piece] != before[2*piece] })
			for range 4 {
				switch way := homeOf(w, held).Subtract(pieceAt(w, held)); {
				case way.X > 20:
					w.Press(fyne.KeyRight)
				case way.Y > 20:
					w.Press(fyne.KeyDown)
				}
			}
			w.Press(fyne.KeyReturn)
			w.Wait(time.Second)
		}
		w.Expect("Well done!")
	})
}

func TestTheStripScrollsAndCanShowOnlyEdges(t *testing.T) {
	uitest.Playing(t, jigsawOf(8), func(w *uitest.Window) {
		seenWhileScrolling := func() (seen []int) {
			for range 14 {
				pieces := piecesInView(w)
				seen = append(seen, pieces...)
				y := pieceAt(w, pieces[0]).Y
				w.Drag(fyne.NewPos(300, y), fyne.NewPos(280, y+4), fyne.NewPos(60, y-9))
				w.Wait(25 * time.Millisecond)
			}
			return slices.Compact(slices.Sorted(slices.Values(seen)))
		}
		w.ChangeSettings(func(s *model.Settings) { s.LessMotion = true }) // or it would fling past some
		if seen := seenWhileScrolling(); len(seen) != 64 || len(w.Library.Games.Of(w.Library.Players.Current().ID)) > 0 {
			t.Errorf("scrolling showed %d pieces, or moved one", len(seen))
		}
		w.Tap("Edges")
		isInner := func(piece int) bool { return !jigsaw.Grid{Columns: 8, Rows: 8}.IsEdge(piece) }
		if seen := seenWhileScrolling(); len(seen) != 28 || slices.ContainsFunc(seen, isInner) {
			t.Errorf("the edges are %v", seen)
		}
	})
}

func TestNoPieceIsOffScreenAfterZoomingAndTurningThePhone(t *testing.T) {
	uitest.Playing(t, jigsawOf(10), func(w *uitest.Window) {
		w.Resize(1100, 400)
		var laid []int
		for _, corner := range []fyne.Position{{X: 2, Y: 2}, homeOf(w, 9).AddXY(30, -20), {X: 2, Y: 398}, homeOf(w, 99).AddXY(30, 20)} {
			waiting := slices.DeleteFunc(piecesInView(w), func(piece int) bool { return slices.Contains(laid, piece) })
			laid = append(laid, waiting[0])
			carry(w, waiting[0], corner)
		}
		allInView := func() bool {
			return !slices.ContainsFunc(laid, func(piece int) bool { return !slices.Contains(piecesInView(w), piece) })
		}
		whole := w.Screen().Targets
		w.Tap("Zoom in", "Zoom in")
		w.Wait(time.Second)
		before := homeOf(w, 55)
		w.Drag(before, before.AddXY(60, 30))
		if moved := homeOf(w, 55).Subtract(before); allInView() || moved != fyne.NewPos(60, 30) {
			t.Errorf("zoomed in, a drag pans by %v", moved)
		}
		w.Tap("Zoom out", "Zoom out")
		w.Wait(time.Second)
		if !maps.Equal(w.Screen().Targets, whole) || !allInView() {
			t.Error("zooming out does not show it all again")
		}
		w.Tap("Zoom in")
		w.Resize(400, 900)
		if len(jigsawNow(w).Loose()) != 4 || !allInView() {
			t.Errorf("of %v, %v are in view", jigsawNow(w).Loose(), piecesInView(w))
		}
	})
}

func TestAJigsawsHintBringsItsPieceIntoViewAndIsChargedOnce(t *testing.T) {
	uitest.Playing(t, jigsawOf(10), func(w *uitest.Window) {
		first := piecesInView(w)[0]
		carry(w, first, homeOf(w, first))
		w.Tap("Zoom in", "Zoom in", "Zoom in", "Hint", "Hint")
		w.Wait(time.Second)
		piece, _ := jigsawNow(w).Hint()
		carry(w, piece, homeOf(w, piece))
		w.Expect("2 of 100 home")
		if hints := w.Saved().Record.(*jigsaw.Record).Hints; hints != 1 {
			t.Errorf("%d hints were counted", hints)
		}
	})
}

func TestInASmallJigsawTheWaitingPiecesStayWhereTheyAre(t *testing.T) {
	uitest.Playing(t, jigsawOf(2), func(w *uitest.Window) {
		before := pieceAt(w, 3)
		carry(w, 0, homeOf(w, 0))
		carry(w, 1, homeOf(w, 1))
		if pieceAt(w, 3) != before {
			t.Error("a piece moved from under the child's hand")
		}
	})
}

func TestTheKeyboardTakesAPieceThatShowsOrWasHinted(t *testing.T) {
	uitest.Playing(t, jigsawOf(10), func(w *uitest.Window) {
		shown := piecesInView(w)
		w.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeySpace)
		w.Wait(time.Second)
		if !slices.ContainsFunc(shown, jigsawNow(w).OnTable) {
			t.Errorf("it took none of %v", shown)
		}
		hinted, _ := jigsawNow(w).Hint()
		w.Tap("Hint")
		w.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
		if !jigsawNow(w).OnTable(hinted) {
			t.Error("it did not take the hinted piece")
		}
	})
}

func TestTheKeyboardTakesTheGroupOfAHintedPiece(t *testing.T) {
	uitest.Playing(t, jigsawOf(3), func(w *uitest.Window) {
		carry(w, 8, homeOf(w, 0))
		carry(w, 0, homeOf(w, 7))
		carry(w, 1, homeOf(w, 8))
		w.Drag(pieceAt(w, 1))
		w.Tap("Hint")
		before := jigsawNow(w)
		w.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeyUp, fyne.KeySpace)
		if !before.Together(0, 1) || jigsawNow(w).Offset(1) == before.Offset(1) {
			t.Errorf("of %v, it did not take the hinted group", before.Loose())
		}
	})
}
