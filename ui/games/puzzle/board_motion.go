package puzzle

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/look"
)

// slide is a piece on its way to a place.
type slide struct {
	place  int
	sprite *canvas.Image
	motion look.Motion
}

// loosen takes the piece at a place out of the still image, and returns it as a sprite.
func (p *Board) loosen(place int) *slide {
	p.endSlide(place)
	s := &slide{place: place, sprite: look.Sprite()}
	look.SetPixels(s.sprite, p.art.loose[p.state.Piece(place)])
	p.Where(place).Put(s.sprite)
	p.slides = append(p.slides, s)
	return s
}

// settle draws a loose piece at rest again.
func (p *Board) settle(place int) {
	p.endSlide(place)
	p.redrawPlaces()
}

// slide sends the piece that belongs at a place there, and then calls landed.
func (p *Board) slide(place int, from look.Box, landed func()) {
	if p.art == nil {
		return
	}
	s := p.loosen(place)
	s.motion.Start(board.SlideTime, func(t float32) {
		s.sprite.Move(from.Toward(p.Where(place), look.EaseOut(t)).Position)
		if t == 1 {
			p.settle(place)
			landed()
		}
	})
}

// endSlide ends the slide to a place, if there is one.
func (p *Board) endSlide(place int) {
	p.slides = slices.DeleteFunc(p.slides, func(s *slide) bool {
		if s.place == place {
			s.motion.Stop()
			look.SetPixels(s.sprite, nil) // Fyne holds on to a sprite for a minute
		}
		return s.place == place
	})
}

// dealOut spreads the pieces from a stack in the middle.
func (p *Board) dealOut() {
	p.toDeal = false
	count := p.state.Count()
	stack := p.area.Centre().SubtractXY(p.Where(0).Width/2, p.Where(0).Height/2)
	for place := range count {
		s := p.loosen(place)
		s.motion.Start(board.DealTime, func(t float32) {
			s.sprite.Move(board.DealtTo(p.Where(place), stack, t, place, count))
			if t == 1 {
				p.settle(place)
			}
		})
	}
}

// wiggle draws the eye to a piece.
func (p *Board) wiggle(place int) {
	if p.art != nil && p.hand.place == board.Nowhere {
		s := p.loosen(place)
		board.Wiggle(&s.motion, s.sprite, func() { p.settle(place) })
		p.redrawPlaces()
	}
}

// seamsOf returns the sides on which the piece at a place is not joined in a state.
func seamsOf(state puzzle.State, place int) seamSides {
	columns := state.Columns()
	return seamSides{
		Left: !state.Joined(place-1, place), Right: !state.Joined(place, place+1),
		Top: !state.Joined(place-columns, place), Bottom: !state.Joined(place, place+columns),
	}
}

// flashSeams lights each side of a piece that has just landed, on which it has joined another.
func (p *Board) flashSeams(place int) {
	const width = 8
	box, seams := p.Where(place), seamsOf(p.state, place)
	upright, flat := fyne.NewSize(width, box.Height), fyne.NewSize(box.Width, width)
	for _, side := range []struct {
		isSeam bool
		look.Box
	}{
		{seams.Left, look.Box{Position: box.AddXY(-width/2, 0), Size: upright}},
		{seams.Right, look.Box{Position: box.AddXY(box.Width-width/2, 0), Size: upright}},
		{seams.Top, look.Box{Position: box.AddXY(0, -width/2), Size: flat}},
		{seams.Bottom, look.Box{Position: box.AddXY(0, box.Height-width/2), Size: flat}},
	} {
		if !side.isSeam {
			p.Sparks.Flash(side.Box)
			p.Sparks.Burst(side.Centre(), box.Width/3)
		}
	}
}
