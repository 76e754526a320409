package jigsaw

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Board is a table with a frame on it, and a strip of waiting pieces. What is home is drawn
// in patches, and each other group is one sprite, so carrying and panning draw nothing anew.
type Board struct {
	board.Base
	// OnPlay reports a move. The piece slides back unless Update follows.
	OnPlay func(move jigsaw.Move)
	// OnLift reports that a piece was picked up.
	OnLift func()
	// OnView reports a change of zoom or of size. It may be nil.
	OnView func()

	state   jigsaw.State
	grid    jigsaw.Grid
	aids    Aids
	camera  camera
	strip   strip
	art     sprites
	hand    hand
	hinted  int // a piece, or nowhere
	laidOut fyne.Size
	// glide carries each piece from the pose that it had before the last change.
	glide struct {
		look.Motion
		from []pose
		t    float32
	}
	shake struct {
		look.Motion
		piece int
		by    float32
	}

	mat   *canvas.Rectangle
	parts []fyne.CanvasObject
}

// NewBoard returns an empty board.
func NewBoard(painter *paint.Painter) *Board {
	j := &Board{mat: &canvas.Rectangle{CornerRadius: 6, StrokeWidth: 2}, strip: newStrip(), hinted: board.Nowhere}
	j.Init(j, painter)
	j.bindHand()
	return j
}

// Deal shows a game of a picture.
func (j *Board) Deal(state jigsaw.State, picture Pyramid, aids Aids) {
	j.stopMotion()
	j.state, j.grid, j.aids, j.hinted = state, state.Grid(), aids, board.Nowhere
	j.art = sprites{cut: cutPicture{Cut: state.Cut(), Picture: picture}}
	j.strip.scrolled, j.laidOut, j.Cursor = 0, fyne.Size{}, state.Order()[0]
	j.Refresh()
}

func (j *Board) isReady() bool { return j.art.cut.Picture != nil && j.camera.scale > 0 }

// Update moves on to another state of the same game. Pieces glide to where they now lie.
func (j *Board) Update(state jigsaw.State) {
	before := j.state
	if !j.isReady() {
		j.state = state
		return
	}
	j.glideAfter(func() {
		j.state, j.hinted = state, board.Nowhere
		j.emptyHand()
		j.strip.fill(state)
		if !j.occupied().In(j.camera.table().Inset(-jigsaw.Overhang)) {
			j.camera.showAll(j.occupied())
		}
	}, func() { j.flashJoins(before) })
}

// occupied returns the part of the table that the frame and the loose pieces take.
func (j *Board) occupied() image.Rectangle {
	area := j.grid.Frame()
	for _, group := range j.state.Loose() {
		area = area.Union(j.grid.Homes(group).Add(j.state.Offset(group[0])).Inset(-jigsaw.Overhang))
	}
	return area
}

// pose returns where a piece is, once all motion has ended.
func (j *Board) pose(piece int) pose {
	switch {
	case j.isCarried(piece):
		return j.carriedPose()
	case j.state.OnTable(piece):
		return pose{j.camera.point(j.state.Offset(piece)), j.camera.scale}
	}
	return posed(middle(j.grid.Home(piece)), j.strip.slotOf(piece).Centre(), j.strip.scale)
}

// Where returns the box of a piece's cell.
func (j *Board) Where(piece int) look.Box { return j.pose(piece).box(j.grid.Home(piece)) }

// Home returns the box of a piece's place in the frame.
func (j *Board) Home(piece int) look.Box { return j.camera.box(j.grid.Home(piece)) }

// Targets returns the movable pieces and their places that are in view. Piece n has the ID 2n, and its place 2n+1.
func (j *Board) Targets() (targets []board.Target) {
	for piece := 0; j.isReady() && piece < j.grid.Count(); piece++ {
		if j.state.IsHome(piece) {
			continue
		}
		if j.roomOf(piece).Holds(j.Where(piece).Centre()) {
			targets = append(targets, board.Target{ID: 2 * piece, Box: j.Where(piece)})
		}
		if j.camera.room.Holds(j.Home(piece).Centre()) {
			targets = append(targets, board.Target{ID: 2*piece + 1, Box: j.Home(piece)})
		}
	}
	return targets
}

func (j *Board) roomOf(piece int) look.Box {
	if j.state.OnTable(piece) || j.isCarried(piece) {
		return j.camera.room
	}
	return j.strip.Box
}

// hint shows a piece and its place until the next move.
func (j *Board) hint(piece int) {
	if j.isReady() {
		j.hinted = piece
		j.Cursor = j.state.Group(piece)[0] // the keyboard knows a group by its first piece
		j.reveal(piece)
		j.wiggle(piece)
	}
}

// reveal brings a piece and its place into view.
func (j *Board) reveal(piece int) {
	if !j.isReady() {
		return
	}
	area := j.grid.Home(piece)
	if j.state.OnTable(piece) {
		area = area.Union(area.Add(j.state.Offset(piece)))
	} else {
		if !slices.Contains(j.strip.pieces, piece) {
			j.showOnlyEdges(false)
		}
		j.strip.reveal(piece)
	}
	j.camera.reveal(area)
	j.Refresh()
}

// showOnlyEdges leaves the inner pieces out of the strip, for as long as it has others.
func (j *Board) showOnlyEdges(only bool) {
	j.strip.fling.Catch()
	j.strip.onlyEdges, j.strip.scrolled, j.hand.chosen = only, 0, board.Nowhere
	j.Refresh()
}

// table returns the part of the table that a player can see, when zoomed out.
func (j *Board) table() image.Rectangle { return j.camera.table().Inset(jigsaw.Overhang) }

// Close stops the board and frees its pictures.
func (j *Board) Close() {
	j.stopMotion()
	j.art.show(nil, nil)
	j.art, j.parts = sprites{}, nil
}

// Parts implements look.Composite.
func (j *Board) Parts() []fyne.CanvasObject { return j.parts }

// Arrange implements look.Composite.
func (j *Board) Arrange(size fyne.Size) {
	const least = 60
	if j.art.cut.Picture == nil || min(size.Width, size.Height) < least {
		return
	}
	hasStrip := !j.Preview && (j.state.Outcome() == game.Playing || j.glide.from != nil)
	if size != j.laidOut || hasStrip != j.strip.isShown() {
		j.layOut(size, hasStrip)
	}
	j.strip.fill(j.state)
	j.redraw()
	j.placeParts()
	var rings []look.Box
	if j.hinted != board.Nowhere && j.camera.room.Holds(j.Home(j.hinted).Centre()) {
		rings = append(rings, j.Home(j.hinted).Grown(3))
	}
	j.ShowHints(rings, 8)
	j.ShowCursor(j.cursorTargets, 8)
	if j.OnView != nil {
		j.OnView()
	}
}

// layOut shares a size between the table and the strip, and shows all that is on the table.
func (j *Board) layOut(size fyne.Size, hasStrip bool) {
	j.laidOut, j.glide.from = size, nil
	j.emptyHand()
	j.camera.room, j.strip.Box = look.Box{Size: size}, look.Box{}
	if hasStrip {
		j.camera.room = j.strip.layOut(size, j.grid)
	}
	j.camera.showAll(j.occupied())
}
