package board

import (
	"context"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/game"
	"picnic/model/puzzle"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Puzzle is the board of pieces. Those at rest are one image, so nothing can
// show between them; a piece that is held or sliding is a sprite above it.
type Puzzle struct {
	base
	// OnSwap reports two places to swap. The piece slides back unless Update follows.
	OnSwap func(move puzzle.Move)
	// OnLift reports that a piece was picked up.
	OnLift func()
	// Whole shows the pieces in their own places, as the editor does.
	Whole bool

	state    puzzle.State
	cut      *Cut // nil until a game is dealt
	art      *puzzleArt
	area     look.Box
	drawnFor image.Point
	hinted   []int
	arrow    *canvas.Image
	// toDeal is set until the pieces have begun to be laid out.
	toDeal bool

	still, finished *canvas.Image
	drawn           []placeLook
	seams           look.Motion
	slides          []*slide
	hand            puzzleHand
}

// NewPuzzle returns an empty board.
func NewPuzzle(painter *paint.Painter) *Puzzle {
	p := &Puzzle{still: look.Sprite(), finished: look.Sprite(), arrow: look.Sprite()}
	p.bind(p, painter)
	p.bindHand()
	p.Close()
	return p
}

// Deal shows a game, and deals a new one.
func (p *Puzzle) Deal(state puzzle.State, cut Cut) {
	p.stopMotion()
	p.drawing.Cancel()
	if p.art != nil && (len(p.art.pieces) != state.Count() || p.art.columns != state.Columns()) {
		p.art = nil
	}
	p.state, p.cut, p.hinted, p.drawnFor = state, &cut, nil, image.Point{}
	p.toDeal = !p.Preview && state.Swaps() == 0
	p.fadeSeams(oneIf(state.Outcome() == game.Won))
	p.Refresh()
}

// Update moves on to another state of the same game. Pieces slide to their new places.
func (p *Puzzle) Update(state puzzle.State) {
	before := p.state
	p.state, p.hinted = state, nil
	from := map[int]look.Box{}
	for place := range before.Count() {
		from[before.Piece(place)] = p.Where(place)
	}
	if p.hand.place != nowhere {
		from[before.Piece(p.hand.place)] = p.hand.box
		p.emptyHand()
	}
	for place := range state.Count() {
		if piece := state.Piece(place); piece != before.Piece(place) {
			p.slide(place, from[piece], func() { p.flashSeams(place) })
		}
	}
	p.redrawPlaces()
	p.seams.Stop()
	p.fadeSeams(0)
	if state.Outcome() == game.Won {
		p.seams.Start(900*time.Millisecond, func(t float32) { p.fadeSeams(max(0, 1.3*t-0.3)) })
	}
	p.Refresh()
}

// Hint shows a swap until the next move.
func (p *Puzzle) Hint(move puzzle.Move) {
	p.hinted = []int{move.A, move.B}
	from, to := p.Where(move.A), p.Where(move.B)
	pixelAt := func(at fyne.Position) image.Point { return look.Pixels(fyne.NewSize(at.X, at.Y)) }
	thickness := max(3, int(min(9, from.Width/9)*look.Scale()))
	arrow, corner := paint.Arrow(pixelAt(from.Centre()), pixelAt(to.Centre()), thickness)
	look.SetPixels(p.arrow, arrow)
	points(arrow.Rect.Add(corner)).Put(p.arrow)
	p.Refresh()
}

// PointOut rings up to three places until the next move.
func (p *Puzzle) PointOut(places []int) {
	p.hinted = places
	look.SetPixels(p.arrow, nil)
	p.Refresh()
}

func (p *Puzzle) fadeSeams(gone float32) {
	p.finished.Translucency = float64(1 - min(1, gone))
	look.SetVisible(p.finished, gone > 0)
}

// Targets returns the places.
func (p *Puzzle) Targets() (targets []Target) {
	for place := 0; p.cut != nil && p.state.Outcome() == game.Playing && place < p.state.Count(); place++ {
		targets = append(targets, Target{place, p.Where(place)})
	}
	return targets
}

// Where returns a place's box.
func (p *Puzzle) Where(place int) look.Box {
	columns := p.state.Columns()
	size := fyne.NewSize(p.area.Width/float32(columns), p.area.Height/float32(p.state.Rows()))
	return look.Box{Position: p.area.AddXY(float32(place%columns)*size.Width, float32(place/columns)*size.Height), Size: size}
}

// redrawPlaces draws again each place whose piece has changed, come or gone.
func (p *Puzzle) redrawPlaces() {
	if p.art == nil {
		return
	}
	changed := false
	for place, was := range p.drawn {
		now := placeLook{p.state.Piece(place), p.state.Locked(place), seamsOf(p.state, place)}
		if p.Whole {
			now = placeLook{piece: place, seams: paint.AllSeams}
		}
		if place == p.hand.place || slices.ContainsFunc(p.slides, func(s *slide) bool { return s.place == place }) {
			now = placeLook{piece: nowhere}
		}
		if now == was {
			continue
		}
		p.drawn[place], changed = now, true
		p.art.drawPlace(place, now)
	}
	if changed {
		p.still.Refresh()
	}
}

func (p *Puzzle) stopMotion() {
	p.seams.Stop()
	p.emptyHand()
	p.Cancel()
	for len(p.slides) > 0 {
		p.endSlide(p.slides[0].place)
	}
}

// Close stops the board and frees its pictures.
func (p *Puzzle) Close() {
	p.stopMotion()
	p.drawing.Cancel()
	p.art, p.cut = nil, nil
	look.SetPixels(p.still, nil)
	look.SetPixels(p.finished, nil)
}

// CreateRenderer implements fyne.Widget.
func (p *Puzzle) CreateRenderer() fyne.WidgetRenderer { return look.Render(p) }

// Parts implements look.Composite.
func (p *Puzzle) Parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{p.still}
	for _, s := range p.slides {
		parts = append(parts, s.sprite)
	}
	return append(append(parts, p.finished, p.arrow, p.hand.glow, p.hand.sprite), p.overlays()...)
}

// Arrange implements look.Composite.
func (p *Puzzle) Arrange(size fyne.Size) {
	if p.cut == nil || min(size.Width, size.Height) < puzzle.MaxSide {
		return
	}
	if room := look.Pixels(size); room != p.drawnFor {
		p.drawnFor = room
		p.Cancel()
		p.hinted = nil
		// Whole pixels for every piece; the picture is trimmed to them, not stretched.
		fit := look.Pixels(p.cut.Fit(size))
		piece := image.Pt(max(1, fit.X/p.state.Columns()), max(1, fit.Y/p.state.Rows()))
		whole := image.Pt(piece.X*p.state.Columns(), piece.Y*p.state.Rows())
		p.area = points(rectAt(room.Sub(whole).Div(2), whole))
		p.area.Put(p.still)
		p.area.Put(p.finished)
		p.paintArt(piece)
	}
	var hinted []look.Box
	for _, place := range p.hinted {
		hinted = append(hinted, p.Where(place).Grown(-2))
	}
	p.showHints(hinted, 4)
	look.SetVisible(p.arrow, len(hinted) > 0)
	p.showCursor(p.Targets, 4)
}

func (p *Puzzle) paintArt(piece image.Point) {
	state := p.state
	p.drawing.Start(func(context.Context) func() {
		art := newPuzzleArt(p.painter, state, piece)
		return func() {
			undrawn := placeLook{piece: nowhere, locked: true} // no place ever looks so
			p.art, p.drawn = art, slices.Repeat([]placeLook{undrawn}, state.Count())
			look.SetPixels(p.still, art.board)
			look.SetPixels(p.finished, art.picture)
			if place := p.hand.place; place != nowhere {
				p.lift(place)
			} else if p.toDeal && p.state.Swaps() == 0 {
				p.dealOut()
			}
			p.redrawPlaces()
		}
	})
}
