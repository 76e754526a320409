package puzzle

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// hand is the piece that the player holds. A press lifts it. A drag carries it;
// after a tap it stays up until another piece is tapped.
type hand struct {
	place   int // where it came from, or nowhere
	box     look.Box
	grip    fyne.Position // of the finger within the piece
	margin  float32       // round the sprite, for its shadow
	pressed bool          // a finger is on it
	// earlier is the place whose piece a tap had lifted before this press, or nowhere.
	earlier int

	sprite *canvas.Image
	glow   *canvas.Rectangle // over the piece that a drop would swap
}

func (p *Board) bindHand() {
	p.hand = hand{place: board.Nowhere, sprite: look.Sprite(), glow: look.Ring()}
	p.hand.glow.StrokeWidth, p.hand.glow.FillColor = 4, paint.Faded(paint.Sunshine, 0.35)
	p.OnPress, p.OnMove, p.OnRelease = p.press, p.carry, p.drop
	p.OnCancel = func() {
		if p.hand.pressed {
			p.putBack()
		}
	}
	p.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape && p.hand.place != board.Nowhere {
			p.putBack()
			return true
		}
		return p.HandleKey(key, p.Targets, func(place int) {
			p.press(p.Where(place).Centre())
			p.drop(p.Where(place).Centre())
		})
	}
}

// placeAt returns the place under a point whose piece can move, or nowhere.
func (p *Board) placeAt(at fyne.Position) int {
	if place := board.TargetAt(p.Targets(), at, 0); place != board.Nowhere && p.state.CanMove(place) {
		return place
	}
	return board.Nowhere
}

func (p *Board) press(at fyne.Position) {
	if p.Preview {
		p.Edit(p.placeAt(at))
		return
	}
	p.Touched()
	place, held := p.placeAt(at), p.hand.place
	if place != held {
		p.putBack()
	}
	if place != board.Nowhere {
		p.Cursor = place
		p.lift(place)
		p.hand.pressed, p.hand.earlier, p.hand.grip = true, held, at.Subtract(p.Where(place).Position)
		p.OnLift()
	}
}

func (p *Board) lift(place int) {
	p.endSlide(place)
	p.hand.place = place
	if p.art != nil {
		lifted, margin := drawLifted(p.art.pieces[p.state.Piece(place)])
		look.SetPixels(p.hand.sprite, lifted)
		p.hand.margin = float32(margin) / look.Scale()
		look.SetVisible(p.hand.sprite, true)
	}
	rise := p.Where(place)
	rise.Position = rise.SubtractXY(p.hand.margin/3, p.hand.margin/2)
	p.hold(rise)
	p.redrawPlaces()
}

func (p *Board) hold(box look.Box) {
	p.hand.box = box
	box.Grown(p.hand.margin).Put(p.hand.sprite)
	look.Repaint()
}

func (p *Board) carry(at fyne.Position) {
	if !p.hand.pressed {
		return
	}
	p.hold(look.Box{Position: at.Subtract(p.hand.grip), Size: p.hand.box.Size})
	under := p.placeAt(at)
	if under == board.Nowhere || under == p.hand.place || !p.Wandered() {
		look.SetVisible(p.hand.glow, false)
		return
	}
	look.ShowRing(p.hand.glow, p.Where(under).Grown(-4), 2, look.Gold, true)
}

// drop takes a press that ends on its own piece for a tap, however shaky it was.
func (p *Board) drop(at fyne.Position) {
	if !p.hand.pressed {
		return
	}
	p.hand.pressed = false
	under, held := p.placeAt(at), p.hand.place
	tapped := under == held || !p.Wandered()
	switch {
	case !tapped && under != board.Nowhere:
		p.swap(held, under)
	case tapped && p.hand.earlier == board.Nowhere:
		p.lift(held)
	case tapped && p.hand.earlier != held:
		p.swap(p.hand.earlier, held)
	default:
		p.putBack()
	}
}

func (p *Board) swap(a, b int) {
	p.OnSwap(puzzle.Move{A: a, B: b})
	p.putBack() // if the swap was refused
}

// putBack slides the piece in hand to where it came from.
func (p *Board) putBack() {
	if place := p.hand.place; place != board.Nowhere {
		p.emptyHand()
		p.slide(place, p.hand.box, func() {})
		p.redrawPlaces()
	}
}

func (p *Board) emptyHand() {
	p.hand.place, p.hand.pressed = board.Nowhere, false
	look.SetVisible(p.hand.sprite, false)
	look.SetVisible(p.hand.glow, false)
}
