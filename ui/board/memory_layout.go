package board

import "image"

// layCards returns where cards lie, as large as the room allows. A full
// rectangle is worth a somewhat smaller card than a ragged last row.
func layCards(count int, room image.Point) []image.Rectangle {
	var columns, best int
	var card image.Point
	for across := 1; across <= count; across++ {
		size := image.Pt(room.X/across, room.Y/((count+across-1)/across))
		size = image.Pt(min(size.X, size.Y*9/8), min(size.Y, size.X*4/3))
		// The shorter side decides how large a face is.
		worth := 10*min(size.X, size.Y) + max(size.X, size.Y)
		if count%across != 0 {
			worth = worth * 3 / 4
		}
		if worth > best {
			columns, card, best = across, size, worth
		}
	}
	rows := (count + columns - 1) / columns
	places := make([]image.Rectangle, count)
	for i := range places {
		row := i / columns
		inRow := min(columns, count-row*columns)
		places[i] = rectAt(image.Pt((room.X-inRow*card.X)/2+i%columns*card.X, (room.Y-rows*card.Y)/2+row*card.Y), card)
	}
	return places
}
