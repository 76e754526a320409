package puzzle

import (
	"context"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/game"
	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Board is the board of pieces. Those at rest are one image, so nothing can
// show between them; a piece that is held or sliding is a sprite above it.
type Board struct {
	board.Base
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
	drawn           map[int]placeLook // by place, once that is drawn
	seams           look.Motion
	slides          []*slide
	hand            hand
}

// NewBoard returns an empty board.
func NewBoard(painter *paint.Painter) *Board {
	p := &Board{still: look.Sprite(), finished: look.Sprite(), arrow: look.Sprite()}
	p.Init(p, painter)
	p.bindHand()
	p.Close()
	return p
}

// Deal shows a game, and deals a new one.
func (p *Board) Deal(state puzzle.State, cut Cut) {
	p.stopMotion()
	p.Drawing.Cancel()
	if p.art != nil && (len(p.art.pieces) != state.Count() || p.art.columns != state.Columns()) {
		p.art = nil
	}
	p.state, p.cut, p.hinted, p.drawnFor = state, &cut, nil, image.Point{}
	p.toDeal = !p.Preview && state.Swaps() == 0
	p.fadeSeams(board.OneIf(state.Outcome() == game.Won))
	p.Refresh()
}

// Update moves on to another state of the same game. Pieces slide to their new places.
func (p *Board) Update(state puzzle.State) {
	before := p.state
	p.state, p.hinted = state, nil
	from := map[int]look.Box{}
	for place := range before.Count() {
		from[before.Piece(place)] = p.Where(place)
	}
	if p.hand.place != board.Nowhere {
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

// hint shows a swap until the next move.
func (p *Board) hint(move puzzle.Move) {
	p.hinted = []int{move.A, move.B}
	from, to := p.Where(move.A), p.Where(move.B)
	pixelAt := func(at fyne.Position) image.Point { return look.Pixels(fyne.NewSize(at.X, at.Y)) }
	thickness := max(3, int(min(9, from.Width/9)*look.Scale()))
	arrow, corner := drawArrow(pixelAt(from.Centre()), pixelAt(to.Centre()), thickness)
	look.SetPixels(p.arrow, arrow)
	board.Points(arrow.Rect.Add(corner)).Put(p.arrow)
	p.Refresh()
}

// pointOut rings up to three places until the next move.
func (p *Board) pointOut(places []int) {
	p.hinted = places
	look.SetPixels(p.arrow, nil)
	p.Refresh()
}

func (p *Board) fadeSeams(gone float32) {
	p.finished.Translucency = float64(1 - min(1, gone))
	look.SetVisible(p.finished, gone > 0)
}

// Targets returns the places.
func (p *Board) Targets() (targets []board.Target) {
	for place := 0; p.cut != nil && p.state.Outcome() == game.Playing && place < p.state.Count(); place++ {
		targets = append(targets, board.Target{ID: place, Box: p.Where(place)})
	}
	return targets
}

// Where returns a place's box.
func (p *Board) Where(place int) look.Box {
	columns := p.state.Columns()
	size := fyne.NewSize(p.area.Width/float32(columns), p.area.Height/float32(p.state.Rows()))
	return look.Box{Position: p.area.AddXY(float32(place%columns)*size.Width, float32(place/columns)*size.Height), Size: size}
}

// redrawPlaces draws again each place whose piece has changed, come or gone.
func (p *Board) redrawPlaces() {
	if p.art == nil {
		return
	}
	changed := false
	for place := range p.state.Count() {
		now := placeLook{piece: p.state.Piece(place), locked: p.state.Locked(place), seams: seamsOf(p.state, place)}
		if p.Whole {
			now = placeLook{piece: place, seams: allSeams}
		}
		if place == p.hand.place || slices.ContainsFunc(p.slides, func(s *slide) bool { return s.place == place }) {
			now = placeLook{isEmpty: true}
		}
		if was, isDrawn := p.drawn[place]; isDrawn && now == was {
			continue
		}
		p.drawn[place], changed = now, true
		p.art.drawPlace(place, now)
	}
	if changed {
		p.still.Refresh()
	}
}

func (p *Board) stopMotion() {
	p.seams.Stop()
	p.emptyHand()
	p.Cancel()
	for len(p.slides) > 0 {
		p.endSlide(p.slides[0].place)
	}
}

// Close stops the board and frees its pictures.
func (p *Board) Close() {
	p.stopMotion()
	p.Drawing.Cancel()
	p.art, p.cut = nil, nil
	look.SetPixels(p.still, nil)
	look.SetPixels(p.finished, nil)
}

// Parts implements look.Composite.
func (p *Board) Parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{p.still}
	for _, s := range p.slides {
		parts = append(parts, s.sprite)
	}
	return append(append(parts, p.finished, p.arrow, p.hand.glow, p.hand.sprite), p.Overlays()...)
}

// Arrange implements look.Composite.
func (p *Board) Arrange(size fyne.Size) {
	if p.cut == nil || min(size.Width, size.Height) < puzzle.MaxSide {
		return
	}
	if room := look.Pixels(size); room != p.drawnFor {
		p.drawnFor = room
		p.Cancel()
		p.hinted = nil
		// Whole pixels for every piece; the picture is trimmed to them, not stretched.
		fit := look.Pixels(board.Fit(p.cut.Pixels, size))
		piece := image.Pt(max(1, fit.X/p.state.Columns()), max(1, fit.Y/p.state.Rows()))
		whole := image.Pt(piece.X*p.state.Columns(), piece.Y*p.state.Rows())
		p.area = board.Points(paint.At(room.Sub(whole).Div(2), whole))
		p.area.Put(p.still)
		p.area.Put(p.finished)
		p.paintArt(piece)
	}
	var hinted []look.Box
	for _, place := range p.hinted {
		hinted = append(hinted, p.Where(place).Grown(-2))
	}
	p.ShowHints(hinted, 4)
	look.SetVisible(p.arrow, len(hinted) > 0)
	p.ShowCursor(p.Targets, 4)
}

func (p *Board) paintArt(piece image.Point) {
	state := p.state
	p.Drawing.Start(func(context.Context) func() {
		art := newPuzzleArt(p.Painter, state, piece)
		return func() {
			p.art, p.drawn = art, map[int]placeLook{}
			look.SetPixels(p.still, art.board)
			look.SetPixels(p.finished, art.picture)
			if place := p.hand.place; place != board.Nowhere {
				p.lift(place)
			} else if p.toDeal && p.state.Swaps() == 0 {
				p.dealOut()
			}
			p.redrawPlaces()
		}
	})
}
