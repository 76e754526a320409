package play

import (
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

func puzzleGame() Game {
	return Game{
		Kind: puzzle.Kind, Name: i18n.T("Puzzle"), Icon: paint.IconPuzzle, Tone: look.Teal,
		Size: gridOf, HasGuide: true,
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.PuzzleCover(*level.Puzzle, size)
		},
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Photo(level.Puzzle.Photo, size)
		},
		Lesson: (*paint.Painter).PuzzleLesson,
		prepare: func(h Host, save model.Save) (func() *shell.Screen, error) {
			return prepare(h, save, &puzzleController{})
		},
	}
}

type puzzleController struct {
	screen  *screen[puzzle.State, puzzle.Move]
	level   puzzle.Level
	cut     board.Cut
	board   *board.Puzzle
	guide   fyne.CanvasObject // the whole picture, beside the board
	secret  bool              // the picture is not to be seen until it is solved
	sizes   fyne.CanvasObject // on offer until the first move
	advice  fyne.CanvasObject // to turn the phone
	content fyne.CanvasObject
	timer   work.Timer
}

func (c *puzzleController) Prepare(h Host, level model.Preset) (err error) {
	c.level, c.secret = *level.Puzzle, level.Puzzle.Surprise || h.hidesPicture(level)
	c.cut, err = board.CutPuzzle(h.App.Painter, c.level)
	return err
}

func (c *puzzleController) Deal(seed uint64) (puzzle.State, error) {
	return c.level.Deal(seed, c.cut.Classes)
}

func (c *puzzleController) Attach(s *screen[puzzle.State, puzzle.Move]) setup {
	c.screen, c.board = s, board.NewPuzzle(s.app.Painter)
	c.board.OnSwap = func(move puzzle.Move) { s.play(move) }
	c.board.OnLift = func() { s.app.Sound.Play(sound.Pick) }
	c.guide = look.NewTappable(i18n.T("The whole picture"), c.picture(), c.enlarge)
	c.sizes = c.sizeChoice(func() {})
	words := look.Note(i18n.T("Turn the phone for larger pieces")).In(look.Ink)
	c.advice = look.Narrow(words.Width()+32, look.Row(look.NewIcon(paint.IconTurn, 20, look.Ink), words))
	c.content = look.Custom(c.arrange, c.sizes, c.guide, c.advice, c.board)
	setup := setup{
		content: c.content, board: c.board, undo: true, forSmallChildren: c.level.Lock && c.level.Columns*c.level.Rows <= 12,
		lesson: i18n.T("Drag a piece onto another, or tap two, to swap them."),
	}
	if !c.secret {
		setup.scene = c.level.Photo
	}
	return setup
}

func (c *puzzleController) Dealt(state puzzle.State) {
	look.SetVisible(c.guide, !c.secret)
	c.board.Deal(state, c.cut)
	c.content.Refresh()
}

func (c *puzzleController) Changed(before, after puzzle.State) {
	c.board.Update(after)
	c.content.Refresh()
	switch {
	case len(after.Astray()) < len(before.Astray()):
		c.screen.celebrate()
	case joins(after) > joins(before):
		c.screen.app.Sound.Play(sound.Join)
	default:
		c.screen.matches = 0
		c.screen.app.Sound.Play(sound.Swap)
	}
}

func joins(state puzzle.State) (count int) {
	for place := range state.Count() {
		for _, next := range []int{place + 1, place + state.Columns()} {
			if state.Joined(place, next) {
				count++
			}
		}
	}
	return count
}

// Run points out the last few pieces of a large puzzle, which may look done without them.
func (c *puzzleController) Run() {
	const few, large = 3, 16
	if state := c.screen.state(); len(state.Astray()) <= few && state.Count() >= large {
		c.timer.After(3*time.Second, func() { c.board.PointOut(state.Astray()) })
	}
}

func (c *puzzleController) Halt() { c.timer.Stop() }

func (c *puzzleController) Teach(state puzzle.State) []puzzle.Move {
	move, _ := state.Hint()
	return []puzzle.Move{move}
}

func (c *puzzleController) Path(move puzzle.Move) (from, to look.Box) {
	return c.board.Where(move.A), c.board.Where(move.B)
}

func (c *puzzleController) Show(state puzzle.State) { c.board.Update(state) }

func (c *puzzleController) Nudge() {
	if move, ok := c.screen.state().Hint(); ok {
		c.board.Wiggle(move.A)
	}
}

func (c *puzzleController) Close() { c.board.Close() }

func (c *puzzleController) Hint() {
	if move, ok := c.screen.state().Hint(); ok {
		c.Halt()
		c.board.Hint(move)
		c.screen.countHint()
	}
}

func (c *puzzleController) ShowMe() { c.screen.playOut() }

func (c *puzzleController) Drawer() []shell.Item {
	return []shell.Item{{Label: i18n.T("Another size"), Icon: paint.IconPuzzle, Do: onlyIf(c.canResize(), c.offerSizes)}}
}

func (c *puzzleController) Status(state puzzle.State) string {
	home, all := state.Progress()
	return i18n.T("%d of %d home", home, all) + " · " + moves(state.Swaps())
}

func moves(n int) string { return i18n.Count(n, "%d move", "%d moves") }

func (c *puzzleController) Describe(result game.Result) string {
	return c.screen.withTime(moves(result.Spent), result)
}

// Ending also gives the whole stage to the finished photo.
func (c *puzzleController) Ending() ending {
	look.SetVisible(c.guide, false)
	c.content.Refresh()
	won := ending{summary: againstPar(c.screen.round.Result())}
	if c.canResize() {
		won.next = c.sizeChoice(func() {})
	}
	return won
}

func gridOf(level model.Preset) string {
	return fmt.Sprintf("%d × %d", level.Puzzle.Columns, level.Puzzle.Rows)
}
