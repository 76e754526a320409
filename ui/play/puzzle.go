package play

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

type puzzleGame struct {
	s       *screen[puzzle.State, puzzle.Move]
	level   puzzle.Level
	cut     board.Cut
	board   *board.Puzzle
	guide   fyne.CanvasObject // the whole picture, beside the board
	secret  bool              // the picture is not to be seen until it is solved
	content fyne.CanvasObject
}

func (g *puzzleGame) Prepare(app *shell.App, level model.Preset) (err error) {
	g.level, g.secret = *level.Puzzle, level.Puzzle.Surprise || app.Library.Wrapped(level.ID)
	g.cut, err = board.CutPuzzle(app.Painter, g.level)
	return err
}

func (g *puzzleGame) Deal(seed uint64) (puzzle.State, error) {
	return g.level.Deal(seed, g.cut.Classes)
}

func (g *puzzleGame) Attach(s *screen[puzzle.State, puzzle.Move]) setup {
	g.s, g.board = s, board.NewPuzzle(s.App.Painter)
	g.board.OnSwap = func(move puzzle.Move) { s.play(move) }
	g.board.OnLift = func() { s.App.Sound.Play(sound.Pick) }
	g.guide = look.NewTappable(look.T("The whole picture"), g.picture(g.level.Photo), g.enlarge)
	g.content = look.Custom(g.arrange, g.guide, g.board)
	return setup{
		content: g.content, board: g.board, undo: true,
		lesson: look.T("Drag a piece onto another, or tap two, to swap them."),
		tool:   look.NewButton(look.T("Shuffle"), paint.IconShuffle, s.newDeal),
		drawer: shell.Item{Label: look.T("More"), Icon: paint.IconMore},
	}
}

func (g *puzzleGame) picture(ref photo.Ref) *look.Picture {
	painter := g.s.App.Painter
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		return paint.Framed(painter.Photo(ref, size), float64(min(size.X, size.Y))/20)
	})
}

// arrange puts the picture above the board or beside it, wherever that leaves the board larger.
func (g *puzzleGame) arrange(size fyne.Size) {
	if !g.guide.Visible() {
		look.Box{Size: size}.Put(g.board)
		return
	}
	least, gap := max(56, min(size.Width, size.Height)/5), min(size.Width, size.Height)/30
	under := g.cut.Fit(size.SubtractWidthHeight(0, least+gap))
	beside := g.cut.Fit(size.SubtractWidthHeight(least+gap, 0))
	if under.Width >= beside.Width {
		guide := g.cut.Fit(fyne.NewSize(under.Width/2, size.Height-under.Height-gap))
		top := (size.Height - under.Height - gap - guide.Height) / 2
		look.Place(g.guide, (size.Width-guide.Width)/2, top, guide.Width, guide.Height)
		look.Place(g.board, 0, top+guide.Height+gap, size.Width, under.Height)
		return
	}
	guide := g.cut.Fit(fyne.NewSize(size.Width-beside.Width-gap, beside.Height/2))
	left := (size.Width - beside.Width - gap - guide.Width) / 2
	look.Place(g.guide, left, (size.Height-guide.Height)/2, guide.Width, guide.Height)
	look.Place(g.board, left+guide.Width+gap, 0, beside.Width, size.Height)
}

func (g *puzzleGame) enlarge() {
	size := g.cut.Fit(look.Canvas().Content().Size().SubtractWidthHeight(3*look.Margin, 100))
	large := look.NewTappable(look.T("Close"), look.Fixed(size, g.picture(g.level.Photo)), nil)
	large.OnTapped = g.s.App.Sheet(look.T("The whole picture"), large).Widen(max(280, size.Width+2*look.Margin)).Close
}

func (g *puzzleGame) Dealt(state puzzle.State) {
	look.SetVisible(g.guide, !g.secret)
	g.board.Deal(state, g.cut)
	g.content.Refresh()
}

func (g *puzzleGame) Changed(before, after puzzle.State) {
	g.board.Update(after)
	effect := sound.Swap
	for place := range after.Count() {
		if after.Home(place) && !before.Home(place) {
			effect = sound.Match
		}
	}
	g.s.App.Sound.Play(effect)
}

func (g *puzzleGame) Run()   {}
func (g *puzzleGame) Halt()  {}
func (g *puzzleGame) Close() { g.board.Close() }

func (g *puzzleGame) Hint() {
	if move, ok := g.s.state().Hint(); ok {
		g.board.Hint(move)
		g.s.hinted()
	}
}

func (g *puzzleGame) Drawer() []shell.Item { return nil }

func (g *puzzleGame) Status(state puzzle.State) string { return moves(state.Swaps()) }

func moves(n int) string { return look.Count(n, "%d move", "%d moves") }

func (g *puzzleGame) Describe(result game.Result) string {
	return g.s.withTime(moves(result.Spent), result)
}

// ending also gives the whole stage to the finished photo.
func (g *puzzleGame) Ending() ending {
	look.SetVisible(g.guide, false)
	g.content.Refresh()
	return ending{summary: againstPar(g.s.round.Result())}
}

func (g *puzzleGame) Keep(save *model.Save, record *model.PuzzleRecord) { save.Puzzle = record }
