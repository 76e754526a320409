package play

import (
	"image"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

func jigsawGame() Game {
	return Game{
		Kind: jigsaw.Kind, Name: i18n.T("Jigsaw"), Icon: paint.IconJigsaw, Tone: look.Sky, HasGuide: true,
		Size: func(level model.Preset) string { return i18n.T("%d pieces", level.Jigsaw.Count()) },
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.JigsawCover(*level.Jigsaw, size)
		},
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Photo(level.Jigsaw.Photo, size)
		},
		Lesson: (*paint.Painter).JigsawLesson,
		prepare: func(h Host, save model.Save) (func() *shell.Screen, error) {
			return prepare(h, save, &jigsawController{})
		},
	}
}

type jigsawController struct {
	screen  *screen[jigsaw.State, jigsaw.Move]
	level   jigsaw.Level
	picture paint.Pyramid
	board   *board.Jigsaw
	beside  *jigsawSide
	edges   *look.Button
}

func (c *jigsawController) Prepare(h Host, level model.Preset) (err error) {
	c.level = *level.Jigsaw
	if h.hidesPicture(level) { // outlines help as much as a ghost, and give nothing away
		c.level.Outlines = c.level.Outlines || c.level.Ghost
		c.level.Surprise, c.level.Ghost = true, false
	}
	c.picture, err = h.App.Painter.Pyramid(c.level.Photo)
	return err
}

func (c *jigsawController) Deal(seed uint64) (jigsaw.State, error) {
	return c.level.Deal(seed, c.picture.Size())
}

func (c *jigsawController) Attach(s *screen[jigsaw.State, jigsaw.Move]) setup {
	const few = 20
	c.screen, c.board = s, board.NewJigsaw(s.app.Painter)
	c.board.OnPlay = func(move jigsaw.Move) { s.play(move) }
	c.board.OnLift = func() {
		c.beside.showLarge(false)
		s.app.Sound.Play(sound.Pick)
	}
	c.board.OnView = c.followView
	c.beside = newJigsawSide(c)
	c.edges = look.NewButton(i18n.T("Edges"), paint.IconEdges, c.toggleEdges)
	setup := setup{
		content: c.beside.content, board: c.board, undo: true, forSmallChildren: c.level.Count() <= 12,
		lesson:  i18n.T("Drag each piece into the frame, or onto its neighbour."),
		scoring: i18n.T("You can also tap a piece and then its place. Try as many as you like: only hints and undos cost stars."),
	}
	if c.level.Count() > few {
		setup.tool = c.edges
	}
	if !c.level.Surprise {
		setup.scene = c.level.Photo
	}
	return setup
}

func (c *jigsawController) toggleEdges() {
	c.screen.endLesson()
	only := !c.board.ShowsOnlyEdges()
	c.board.ShowOnlyEdges(only)
	if only && !c.board.ShowsOnlyEdges() {
		c.screen.app.Messages.Say(i18n.T("No edge piece is left in the strip."))
	}
}

// followView keeps the buttons true to the board.
func (c *jigsawController) followView() {
	c.beside.followView()
	if c.edges.Selected != c.board.ShowsOnlyEdges() {
		c.edges.Selected = c.board.ShowsOnlyEdges()
		c.edges.Refresh()
	}
}

func (c *jigsawController) Dealt(state jigsaw.State) {
	c.board.Deal(state, c.picture, paint.Aids{Ghost: c.level.Ghost, Outlines: c.level.Outlines})
}

func (c *jigsawController) Changed(before, after jigsaw.State) {
	c.board.Update(after)
	joinsBefore, _ := before.Progress()
	joins, _ := after.Progress()
	if joins <= joinsBefore {
		c.screen.matches = 0
		c.screen.app.Sound.Play(sound.Swap)
		return
	}
	c.screen.app.Sound.Play(sound.Turn) // the click
	if len(after.AtHome()) > len(before.AtHome()) {
		c.screen.celebrate()
	}
}

func (c *jigsawController) Run()   {}
func (c *jigsawController) Halt()  { c.beside.showLarge(false) }
func (c *jigsawController) Close() { c.board.Close() }

// Teach brings a piece home. For "Show me" it brings several, so that a large jigsaw ends in seconds.
func (c *jigsawController) Teach(state jigsaw.State) []jigsaw.Move {
	const mostSteps = 24
	count, after := 1, state
	if c.screen.round.Shown {
		count += state.Grid().Count() / mostSteps
	}
	for range count {
		if piece, ok := after.Hint(); ok {
			after, _ = after.Apply(after.Drop(jigsaw.Drop{Piece: piece, Table: c.board.Table()})) // Drop gives only moves that are allowed
		}
	}
	return []jigsaw.Move{state.MoveTo(after)}
}

func (c *jigsawController) Path(move jigsaw.Move) (from, to look.Box) {
	piece := move[0].Piece
	c.board.Reveal(piece)
	return c.board.Where(piece), c.board.Home(piece)
}

func (c *jigsawController) Show(state jigsaw.State) { c.board.Update(state) }

func (c *jigsawController) Nudge() {
	if piece, ok := c.screen.state().Hint(); ok {
		c.board.Wiggle(piece)
	}
}

// Hint shows where the piece that a tap has chosen goes, or else a good one to do next.
func (c *jigsawController) Hint() {
	piece, ok := c.board.Chosen()
	if !ok {
		piece, ok = c.screen.state().Hint()
	}
	if ok {
		c.Halt()
		c.board.Hint(piece)
		c.screen.countHint()
	}
}

func (c *jigsawController) ShowMe() { c.screen.playOut() }

func (c *jigsawController) Drawer() []shell.Item { return nil }

func (c *jigsawController) Status(state jigsaw.State) string {
	return i18n.T("%d of %d home", len(state.AtHome()), state.Grid().Count())
}

func (c *jigsawController) Describe(result game.Result) string {
	return c.screen.withTime(i18n.T("%d pieces", c.level.Count()), result)
}

func (c *jigsawController) Ending() ending {
	if c.screen.round.Result().Stars() < 3 {
		return ending{summary: i18n.T("Fewer hints and undos win more stars.")}
	}
	return ending{}
}
