package board

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
	"picnic/ui/paint"
)

// celebrate bursts on a card of a new pair, once that has turned.
func (m *Memory) celebrate(c *card) {
	c.shake.Start(time.Duration(float32(TurnTime)*(1-c.turned)), func(t float32) {
		if place := points(c.place); t == 1 {
			m.sparks.Burst(place.Centre(), place.Width*0.8)
		}
	})
}

// Wiggle draws the eye to a card.
func (m *Memory) Wiggle(card int) {
	c := m.cards[card]
	m.draw(c)
	wiggle(&c.shake, c.sprite, func() { m.draw(c) })
}

// dealOut slides the cards to their places from a deck at the foot of the table.
func (m *Memory) dealOut() {
	m.toDeal = false
	card := points(m.cards[0].place).Size
	deck := fyne.NewPos((m.Size().Width-card.Width)/2, m.Size().Height-card.Height)
	m.dealing.Start(dealTime, func(t float32) {
		for i, c := range m.cards {
			place := points(c.place)
			c.sprite.Move(look.Box{Position: deck}.Toward(place, staggered(t, i, len(m.cards))).Position)
		}
	})
}

func (m *Memory) animateToState() {
	for i, c := range m.cards {
		up, taken := m.goalOf(i)
		if up != c.up {
			c.up = up
			m.animate(c, &c.turn, &c.turned, oneIf(up), TurnTime)
		}
		if taken == c.taken {
			continue
		}
		c.taken = taken
		fade := func() {
			if taken {
				c.pile = m.PileOf(m.state.MatchedBy(i))
			}
			m.animate(c, &c.fade, &c.faded, oneIf(taken), leaveTime)
		}
		c.linger.Stop()
		if taken {
			c.linger.After(TurnTime+matchShows, fade)
		} else {
			fade()
		}
	}
	m.Refresh()
}

// animate takes one of a card's values to a goal at a steady speed.
func (m *Memory) animate(c *card, motion *look.Motion, value *float32, goal float32, whole time.Duration) {
	from := *value
	motion.Start(time.Duration(float64(whole)*math.Abs(float64(goal-from))), func(t float32) {
		*value = look.Lerp(from, goal, t)
		m.draw(c)
		if t == 1 && motion == &c.fade && c.taken {
			m.OnPiled()
		}
	})
}

// draw shows a card as far as it has turned, and flown to its pile.
func (m *Memory) draw(c *card) {
	side, angle := c.back, math.Pi*float64(c.turned)
	if c.turned > 0.5 {
		side, angle = c.front, angle-math.Pi
	}
	look.SetVisible(c.sprite, c.faded < 1)
	place := points(c.place)
	if c.turned == 0 || c.turned == 1 || side == nil {
		c.frame = nil
		look.SetPixels(c.sprite, side)
		place.Toward(c.pile, c.faded*c.faded).Put(c.sprite)
		return
	}
	if c.frame == nil {
		// A turning card is seen too briefly for its sharpness to matter, and a
		// whole table of them must fit in one frame.
		most := 360
		if m.turning() > 3 {
			most = 128
		}
		width := max(1, min(c.place.Dx(), most))
		c.frame = paint.Blank(image.Pt(width, int(paint.TurnRoom*float64(width*c.place.Dy()/max(1, c.place.Dx())))+1))
	}
	paint.Turn(c.frame, side, angle)
	c.sprite.Image = c.frame
	c.sprite.Refresh()
	extra := place.Height * (paint.TurnRoom - 1)
	look.Place(c.sprite, place.X, place.Y-extra/2, place.Width, place.Height+extra)
}

func (m *Memory) turning() (count int) {
	for _, c := range m.cards {
		if c.turned != oneIf(c.up) {
			count++
		}
	}
	return count
}

func (m *Memory) stopMotion() {
	for _, c := range m.cards {
		c.turn.Stop()
		c.fade.Stop()
		c.shake.Stop()
		c.linger.Stop()
	}
	m.dealing.Stop()
}
