package play

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

func puzzleGame() Game {
	return Game{
		Kind: puzzle.Kind, Name: i18n.T("Puzzle"), Icon: paint.IconPuzzle, Tone: look.Teal,
		Size: func(level model.Preset) string {
			return fmt.Sprintf("%d × %d", level.Puzzle.Columns, level.Puzzle.Rows)
		},
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.PuzzleCover(*level.Puzzle, size)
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
	content fyne.CanvasObject
}

func (c *puzzleController) Prepare(app *shell.App, level model.Preset) (err error) {
	c.level, c.secret = *level.Puzzle, level.Puzzle.Surprise || app.Library.Wrapped(level.ID)
	c.cut, err = board.CutPuzzle(app.Painter, c.level)
	return err
}

func (c *puzzleController) Deal(seed uint64) (puzzle.State, error) {
	return c.level.Deal(seed, c.cut.Classes)
}

func (c *puzzleController) Attach(s *screen[puzzle.State, puzzle.Move]) setup {
	c.screen, c.board = s, board.NewPuzzle(s.app.Painter)
	c.board.OnSwap = func(move puzzle.Move) { s.play(move) }
	c.board.OnLift = func() { s.app.Sound.Play(sound.Pick) }
	c.guide = look.NewTappable(i18n.T("The whole picture"), c.picture(c.level.Photo), c.enlarge)
	c.content = look.Custom(c.arrange, c.guide, c.board)
	return setup{
		content: c.content, board: c.board, undo: true,
		lesson: i18n.T("Drag a piece onto another, or tap two, to swap them."),
		tool:   look.NewButton(i18n.T("Shuffle"), paint.IconShuffle, s.newDeal),
		drawer: shell.Item{Label: i18n.T("More"), Icon: paint.IconMore},
	}
}

func (c *puzzleController) picture(ref photo.Ref) *look.Picture {
	painter := c.screen.app.Painter
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		return paint.Framed(painter.Photo(ref, size), float64(min(size.X, size.Y))/20)
	})
}

// arrange puts the picture above the board or beside it, wherever that leaves the board larger.
func (c *puzzleController) arrange(size fyne.Size) {
	if !c.guide.Visible() {
		look.Box{Size: size}.Put(c.board)
		return
	}
	least, gap := max(56, min(size.Width, size.Height)/5), min(size.Width, size.Height)/30
	under := c.cut.Fit(size.SubtractWidthHeight(0, least+gap))
	beside := c.cut.Fit(size.SubtractWidthHeight(least+gap, 0))
	if under.Width >= beside.Width {
		guide := c.cut.Fit(fyne.NewSize(under.Width/2, size.Height-under.Height-gap))
		top := (size.Height - under.Height - gap - guide.Height) / 2
		look.Place(c.guide, (size.Width-guide.Width)/2, top, guide.Width, guide.Height)
		look.Place(c.board, 0, top+guide.Height+gap, size.Width, under.Height)
		return
	}
	guide := c.cut.Fit(fyne.NewSize(size.Width-beside.Width-gap, beside.Height/2))
	left := (size.Width - beside.Width - gap - guide.Width) / 2
	look.Place(c.guide, left, (size.Height-guide.Height)/2, guide.Width, guide.Height)
	look.Place(c.board, left+guide.Width+gap, 0, beside.Width, size.Height)
}

func (c *puzzleController) enlarge() {
	size := c.cut.Fit(look.Canvas().Content().Size().SubtractWidthHeight(3*look.Margin, 100))
	large := look.NewTappable(i18n.T("Close"), look.Fixed(size, c.picture(c.level.Photo)), nil)
	large.OnTapped = c.screen.app.Sheet(i18n.T("The whole picture"), large).Widen(max(280, size.Width+2*look.Margin)).Close
}

func (c *puzzleController) Dealt(state puzzle.State) {
	look.SetVisible(c.guide, !c.secret)
	c.board.Deal(state, c.cut)
	c.content.Refresh()
}

func (c *puzzleController) Changed(before, after puzzle.State) {
	c.board.Update(after)
	effect := sound.Swap
	for place := range after.Count() {
		if after.Home(place) && !before.Home(place) {
			effect = sound.Match
		}
	}
	c.screen.app.Sound.Play(effect)
}

func (c *puzzleController) Run()   {}
func (c *puzzleController) Halt()  {}
func (c *puzzleController) Close() { c.board.Close() }

func (c *puzzleController) Hint() {
	if move, ok := c.screen.state().Hint(); ok {
		c.board.Hint(move)
		c.screen.hinted()
	}
}

func (c *puzzleController) Drawer() []shell.Item { return nil }

func (c *puzzleController) Status(state puzzle.State) string { return moves(state.Swaps()) }

func moves(n int) string { return i18n.Count(n, "%d move", "%d moves") }

func (c *puzzleController) Describe(result game.Result) string {
	return c.screen.withTime(moves(result.Spent), result)
}

// ending also gives the whole stage to the finished photo.
func (c *puzzleController) Ending() ending {
	look.SetVisible(c.guide, false)
	c.content.Refresh()
	return ending{summary: againstPar(c.screen.round.Result())}
}
