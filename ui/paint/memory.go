package paint

import (
	"image"
	"image/color"
	"strconv"

	"picnic/model/game"
	"picnic/model/memory"
)

// MemoryCover shows a corner of a game, with more cards for a larger one.
func (p *Painter) MemoryCover(level memory.Level, size image.Point) *image.RGBA {
	dst := Blank(size)
	wash(dst, Mix(Tomato, Sunshine, 0.55))
	const back = -1
	across, shown := 2, []int{0, back, 2, 1}
	if level.Cards > 16 {
		across, shown = 3, []int{0, back, 2, back, 4, 6, 8, 1, back}
	}
	side := shorter(size) * 9 / 10 / across
	table := centred(square(side*across), dst.Rect)
	for i, n := range shown {
		card := p.CardBack(square(side))
		if n != back && n/2 < len(level.Pairs) {
			pair := level.Pairs[n/2]
			if n%2 == 1 && !pair.Partner.IsZero() {
				pair.Face = pair.Partner
			}
			card = p.Card(pair.Face, square(side))
		}
		Stamp(dst, card, table.Min.Add(image.Pt(i%across, i/across).Mul(side)))
	}
	return dst
}

// MemoryLesson shows a pair that has been found.
func (p *Painter) MemoryLesson(size image.Point) *image.RGBA {
	dst := Blank(size)
	slot, side := lessonSlots(dst)
	wash(dst, Mix(Tomato, Sunshine, 0.55))
	for i, card := range []*image.RGBA{p.CardBack(square(side)), p.Card(game.Face{Emoji: "🐶"}, square(side))} {
		stampCentred(dst, card, slot(3*i))
		stampCentred(dst, card, slot(2-i))
	}
	badge(dst, IconCheck, image.Pt(slot(3).Min.X+side, slot(3).Min.Y), side/3)
	badge(dst, IconCheck, image.Pt(slot(1).Min.X+side, slot(1).Min.Y), side/3)
	return dst
}

// Pile draws a player's pairs as a small stack of cards, with their number on top.
func (p *Painter) Pile(pairs int, size image.Point) *image.RGBA {
	dst, card := Blank(size), size.Mul(4).Div(5)
	beneath := min(pairs, 3)
	for i := range beneath {
		Stamp(dst, p.CardBack(card), size.Sub(card).Mul(3-i).Div(3))
	}
	Stamp(dst, p.Card(game.Face{Word: strconv.Itoa(pairs)}, card), size.Sub(card).Mul(3-beneath).Div(3))
	return dst
}

// PairsCover shows two pairs side by side, to stand for a kind of memory game.
func (p *Painter) PairsCover(pairs [2]memory.Pair, colour color.NRGBA, size image.Point) *image.RGBA {
	dst := Blank(size)
	wash(dst, colour)
	card := image.Pt(min(size.X*9/20, size.Y*2/3), size.Y*9/20)
	table := centred(card.Mul(2), dst.Rect)
	for row, pair := range pairs {
		Stamp(dst, p.Card(pair.Face, card), table.Min.Add(image.Pt(0, row*card.Y)))
		Stamp(dst, p.Card(pair.Partner, card), table.Min.Add(image.Pt(card.X, row*card.Y)))
	}
	return dst
}
