package board

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/work"
)

const (
	// TurnTime is how long a card takes to turn over.
	TurnTime = 250 * time.Millisecond
	// matchShows is how long a pair stays after it has turned.
	matchShows = 450 * time.Millisecond
	leaveTime  = 220 * time.Millisecond
)

// Memory is the table of cards.
type Memory struct {
	base
	// OnTurn reports a tap on a card.
	OnTurn func(card int)

	state    memory.State
	faceUp   bool // every card shows, whatever the state says
	hinted   []int
	cards    []*card
	parts    []fyne.CanvasObject
	back     *image.RGBA
	drawnFor image.Point
}

// card is one card's picture and motion.
type card struct {
	sprite *canvas.Image
	place  image.Rectangle
	front  *image.RGBA
	frame  *image.RGBA // what a turning card is drawn into

	up, taken     bool    // what it is heading for
	turned, faded float32 // how far it has come, from 0 to 1
	turn, fade    look.Motion
	linger        work.Timer
}

// NewMemory returns an empty table.
func NewMemory(painter *paint.Painter) *Memory {
	m := &Memory{}
	m.bind(m, painter)
	m.OnPress = func(at fyne.Position) {
		for _, target := range m.Targets() {
			if target.Holds(at) {
				m.choose(target.ID)
			}
		}
	}
	m.OnKey = func(key fyne.KeyName) bool { return m.handleKey(key, m.Targets(), m.choose) }
	return m
}

func (m *Memory) choose(card int) {
	m.cursor = card
	if !m.Preview {
		m.OnTurn(card)
	}
}

// Targets returns the cards still on the table.
func (m *Memory) Targets() (targets []Target) {
	for i, c := range m.cards {
		if !c.taken {
			targets = append(targets, Target{i, points(c.place)})
		}
	}
	return targets
}

// Deal shows a new game, with no motion. A preview shows its cards face up.
func (m *Memory) Deal(state memory.State) {
	m.stopMotion()
	// Fronts that are drawn already stand in until they are drawn at the new size.
	fronts := map[game.Face]*image.RGBA{}
	for i, c := range m.cards {
		fronts[m.state.Face(i)] = c.front
	}
	if len(m.cards) != state.Count() {
		m.cards, m.parts = make([]*card, state.Count()), nil
		for i := range m.cards {
			m.cards[i] = &card{sprite: look.Sprite()}
			m.parts = append(m.parts, m.cards[i].sprite)
		}
		m.parts = append(m.parts, m.rings()...)
	}
	m.state, m.faceUp, m.hinted, m.drawnFor = state, m.Preview, nil, image.Point{}
	for i, c := range m.cards {
		c.up, c.taken = m.goalOf(i)
		c.front, c.turned, c.faded = fronts[state.Face(i)], oneIf(c.up), oneIf(c.taken)
	}
	m.Refresh()
}

func oneIf(whole bool) float32 {
	if whole {
		return 1
	}
	return 0
}

func (m *Memory) goalOf(card int) (up, taken bool) {
	matched := m.state.Matched(card)
	return m.faceUp || matched || m.state.IsUp(card), matched && !m.faceUp
}

// Update moves on to a later state of the same game.
func (m *Memory) Update(state memory.State) {
	m.state, m.hinted = state, nil
	// The finished game lays all its pictures out again.
	m.faceUp = state.Outcome() != game.Playing
	m.animateToState()
}

// ShowAll turns every card up, or back as the state has it.
func (m *Memory) ShowAll(up bool) {
	m.faceUp = up
	m.animateToState()
}

// Ready reports whether the cards' faces have been drawn.
func (m *Memory) Ready() bool {
	return !slices.ContainsFunc(m.cards, func(c *card) bool { return c.front == nil })
}

// Hint lights some cards until the next move.
func (m *Memory) Hint(cards []int) {
	m.hinted = cards
	m.Refresh()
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
		fade := func() { m.animate(c, &c.fade, &c.faded, oneIf(taken), leaveTime) }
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
	})
}

// draw shows a card as far as it has turned and faded.
func (m *Memory) draw(c *card) {
	side, angle := m.back, math.Pi*float64(c.turned)
	if c.turned > 0.5 {
		side, angle = c.front, angle-math.Pi
	}
	look.SetVisible(c.sprite, c.faded < 1)
	place := points(c.place)
	c.sprite.Translucency = float64(c.faded)
	if c.turned == 0 || c.turned == 1 || side == nil {
		c.frame = nil
		look.SetPixels(c.sprite, side)
		place.Grown(-c.faded * min(place.Width, place.Height) / 4).Put(c.sprite)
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
		c.linger.Stop()
	}
}

// Close stops the board and frees its pictures.
func (m *Memory) Close() {
	m.stopMotion()
	m.drawing.Cancel()
	m.cards, m.parts, m.back = nil, nil, nil
}

// CreateRenderer implements fyne.Widget.
func (m *Memory) CreateRenderer() fyne.WidgetRenderer { return look.Render(m) }

// Parts implements look.Composite.
func (m *Memory) Parts() []fyne.CanvasObject { return m.parts }

// Arrange implements look.Composite.
func (m *Memory) Arrange(size fyne.Size) {
	room := look.Pixels(size)
	if len(m.cards) == 0 || min(room.X, room.Y) < memory.MaxCards {
		return
	}
	if room != m.drawnFor {
		m.drawnFor = room
		for i, place := range layCards(len(m.cards), room) {
			m.cards[i].place, m.cards[i].frame = place, nil
			m.draw(m.cards[i])
		}
		m.paintCards()
	}
	var hinted []look.Box
	for _, card := range m.hinted {
		hinted = append(hinted, points(m.cards[card].place))
	}
	radius := points(m.cards[0].place).Width / 9
	m.showHints(hinted, radius)
	m.showCursor(m.Targets, radius)
}

// paintCards draws the back first, so that the table is laid while photos are read.
func (m *Memory) paintCards() {
	state, size := m.state, m.cards[0].place.Size()
	redraw := func() {
		for _, c := range m.cards {
			m.draw(c)
		}
	}
	m.drawing.Start(func(ctx context.Context) func() {
		back := m.painter.CardBack(size)
		work.Post(func() {
			if ctx.Err() == nil {
				m.back = back
				redraw()
			}
		})
		fronts := make([]*image.RGBA, state.Count())
		for i := 0; i < len(fronts) && ctx.Err() == nil; i++ {
			fronts[i] = m.painter.Card(state.Face(i), size)
		}
		return func() {
			m.back = back
			for i, c := range m.cards {
				c.front = fronts[i]
			}
			redraw()
		}
	})
}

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
