package memory

import (
	"image"

	"picnic/ui/paint"
)

// cardGrid is the rows and columns of a table of cards.
type cardGrid struct {
	count, across int
	// isTurned lays the rows as columns, which keeps each card's neighbours.
	isTurned bool
}

func (g cardGrid) cells() image.Point {
	rows := (g.count + g.across - 1) / g.across
	if g.isTurned {
		return image.Pt(rows, g.across)
	}
	return image.Pt(g.across, rows)
}

func (g cardGrid) card(room image.Point) image.Point {
	size := image.Pt(room.X/g.cells().X, room.Y/g.cells().Y)
	return image.Pt(min(size.X, size.Y*9/8), min(size.Y, size.X*4/3))
}

// worth scores the size of the cards. Their shorter side counts most, as it limits a face.
func (g cardGrid) worth(room image.Point) int {
	card := g.card(room)
	return 10*min(card.X, card.Y) + max(card.X, card.Y)
}

// bestGrid makes cards as large as the room allows. It accepts somewhat smaller ones
// to avoid a short last row.
func bestGrid(count int, room image.Point) (best cardGrid) {
	most := -1
	for across := 1; across <= count; across++ {
		grid := cardGrid{count: count, across: across}
		worth := grid.worth(room)
		if count%across != 0 {
			worth = worth * 3 / 4
		}
		if worth > most {
			best, most = grid, worth
		}
	}
	return best
}

// refitted keeps the grid of a game under way, whose places the player has learnt. It is
// turned with the phone only if that makes the cards much larger.
func (g cardGrid) refitted(room image.Point) cardGrid {
	upright, turned := cardGrid{g.count, g.across, false}, cardGrid{g.count, g.across, true}
	if 4*turned.worth(room) > 5*upright.worth(room) {
		return turned
	}
	return upright
}

func (g cardGrid) places(room image.Point) []image.Rectangle {
	card, cells := g.card(room), g.cells()
	corner := room.Sub(image.Pt(cells.X*card.X, cells.Y*card.Y)).Div(2)
	places := make([]image.Rectangle, g.count)
	for i := range places {
		row := i / g.across
		halves := 2*(i%g.across) + g.across - min(g.across, g.count-row*g.across) // a short row is centred
		at := image.Pt(halves*card.X/2, row*card.Y)
		if g.isTurned {
			at = image.Pt(row*card.X, (2*g.across-2-halves)*card.Y/2)
		}
		places[i] = paint.At(corner.Add(at), card)
	}
	return places
}
