package play

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

func tilesGame() Game {
	return Game{
		Kind: tiles.Kind, Name: i18n.T("Tiles"), Icon: paint.IconTiles, Tone: look.Plum,
		Size: func(level model.Preset) string { return i18n.Count(level.Tiles.Total(), "%d tile", "%d tiles") },
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.TilesCover(*level.Tiles, size)
		},
		Lesson: (*paint.Painter).TilesLesson,
		prepare: func(h Host, save model.Save) (func() *shell.Screen, error) {
			return prepare(h, save, &tilesController{})
		},
	}
}

type tilesController struct {
	screen  *screen[tiles.State, tiles.Move]
	level   tiles.Level
	board   *board.Tiles
	adviser tiles.Adviser
	// thinking is the solver's work, which any move cancels.
	thinking work.Job
	timer    work.Timer
	// showing holds the picks that "Show me" has yet to play, and stop ends it.
	showing []tiles.Move
	stop    *look.Button
}

func (c *tilesController) Prepare(_ *shell.App, level model.Preset) error {
	c.level = *level.Tiles
	return nil
}

func (c *tilesController) Deal(seed uint64) (tiles.State, error) { return c.level.Deal(seed) }

func (c *tilesController) Attach(s *screen[tiles.State, tiles.Move]) setup {
	c.screen, c.board = s, board.NewTiles(s.app.Painter)
	c.board.OnMiss = func() {
		c.Halt()
		s.app.Sound.Play(sound.Miss)
	}
	c.board.OnPick = func(id int) {
		if c.showing != nil {
			c.Halt() // a tap takes over, and is not yet a move
			return
		}
		s.play(tiles.Pick(id))
	}
	c.stop = look.NewButton(i18n.T("Stop"), paint.IconStop, c.Halt).As(look.Stacked).In(look.Plum)
	c.stop.Selected = true
	drawer := shell.Item{Label: i18n.T("Props"), Icon: paint.IconProps}
	if c.level.NoProps {
		drawer = shell.Item{Label: i18n.T("More"), Icon: paint.IconMore}
	}
	return setup{
		content: c.board, board: c.board, undo: !c.level.NoProps, keepsLoss: true, drawer: drawer,
		lesson: i18n.T("Tap bright tiles. %d alike leave the tray: do not let it fill up.", c.level.Match),
	}
}

func (c *tilesController) Dealt(state tiles.State) { c.board.Deal(state, c.level.Faces) }

func (c *tilesController) Changed(before, after tiles.State) {
	c.board.Update(after)
	c.screen.app.HideToast()
	if after.Left() < before.Left() {
		c.screen.app.Sound.Play(sound.Match)
	} else {
		c.screen.app.Sound.Play(sound.Pick)
	}
}

func (c *tilesController) Run() {}

func (c *tilesController) Halt() {
	c.thinking.Cancel()
	c.timer.Stop()
	c.showing = nil
	c.screen.view.replaceTools(nil)
}

func (c *tilesController) Close() { c.board.Close() }

// askSolver asks the solver a question off the UI thread, and says so if it takes a while.
func (c *tilesController) askSolver(question work.Func) {
	c.Halt()
	c.timer.After(250*time.Millisecond, func() { c.screen.app.Say(i18n.T("Looking for a way to win…")) })
	c.thinking.Start(func(ctx context.Context) func() {
		apply := question(ctx)
		return func() {
			c.timer.Stop()
			c.screen.app.HideToast()
			apply()
		}
	})
}

// withSolution passes on the picks that win from here, or says truthfully why there are none.
func (c *tilesController) withSolution(use func(picks []tiles.Move)) {
	if !c.screen.playing() {
		return
	}
	state := c.screen.state()
	c.askSolver(func(ctx context.Context) func() {
		answer := c.adviser.Solve(ctx, state)
		return func() {
			switch answer.Verdict {
			case tiles.Win:
				use(answer.Moves)
			case tiles.Lost:
				c.screen.app.Offer(i18n.T("There is no way to win from here."), c.rewindItem(i18n.T("Go back")))
			default:
				c.screen.app.Offer(i18n.T("I found no way to win from here, but there may be one."), c.rewindItem(i18n.T("Go back")))
			}
		}
	})
}

func (c *tilesController) Hint() {
	c.withSolution(func(picks []tiles.Move) {
		c.board.Hint(picks[0].Tile)
		c.screen.hinted()
	})
}

// show plays the first of some picks, and then the rest. Each counts as a hint,
// and a game that it finishes earns no stars.
func (c *tilesController) show(picks []tiles.Move) {
	c.showing = picks
	c.screen.view.replaceTools(c.stop)
	c.board.Hint(picks[0].Tile)
	pace := max(150*time.Millisecond, min(600*time.Millisecond, 40*time.Second/time.Duration(c.screen.state().Count())))
	c.timer.After(pace, func() {
		c.screen.round.Hints++
		c.screen.round.Shown = len(picks) == 1
		if c.screen.play(picks[0]) && len(picks) > 1 {
			c.show(picks[1:])
		}
	})
}

func (c *tilesController) rewindItem(label string) shell.Item {
	return shell.Item{Label: label, Icon: paint.IconRewind, Do: func() {
		history := c.screen.round.History()
		c.askSolver(func(ctx context.Context) func() {
			switch latest := c.adviser.LastWinnable(ctx, history); latest {
			case len(history) - 1:
				return func() { c.screen.app.Say(i18n.T("You can still win from here.")) }
			default: // the deal itself can always be won
				return func() { c.screen.stepHistory(true, func() { c.screen.round.Rewind(max(0, latest)) }) }
			}
		})
	}}
}

func (c *tilesController) Drawer() (items []shell.Item) {
	c.Halt()
	state := c.screen.state()
	prop := func(prop tiles.Prop, label string, icon paint.Icon, use func()) {
		if !state.CanUse(prop) {
			use = nil
		}
		if !c.level.NoProps {
			items = append(items, shell.Item{Label: label, Icon: icon, Do: use})
		}
	}
	prop(tiles.PropPutBack, i18n.T("Put back"), paint.IconPutBack, c.putBack)
	prop(tiles.PropShuffle, i18n.T("Shuffle"), paint.IconSwap, c.shuffle)
	prop(tiles.PropDestroy, i18n.T("Destroy"), paint.IconDestroy, func() { c.screen.play(tiles.Destroy(state.DestroyKind())) })
	prop(tiles.PropReach, i18n.T("Reach"), paint.IconReach, func() {
		c.screen.play(tiles.Reach())
		c.screen.app.Say(i18n.T("Tap any tile, even a covered one."))
	})
	prop(tiles.PropPeek, i18n.T("Peek"), paint.IconEye, func() { c.screen.play(tiles.Peek()) })
	return append(items,
		shell.Item{Label: i18n.T("Show me"), Icon: paint.IconPlay, Do: func() { c.withSolution(c.show) }},
		c.rewindItem(i18n.T("Back to where I could win")))
}

func (c *tilesController) putBack() {
	if tray := c.screen.state().Tray(); len(tray) == 1 {
		c.screen.play(tiles.PutBack(tray[0]))
		return
	}
	c.screen.app.Say(i18n.T("Tap the tile in the tray to put back."))
	c.board.ChooseFromTray(func(id int) { c.screen.play(tiles.PutBack(id)) })
}

func (c *tilesController) shuffle() {
	state := c.screen.state()
	c.askSolver(func(context.Context) func() {
		move, err := state.Shuffle(c.screen.app.Seed())
		if err != nil {
			return func() { c.screen.app.Fail(err) }
		}
		return func() { c.screen.play(move) }
	})
}

func (c *tilesController) Status(state tiles.State) string {
	return i18n.Count(state.Left(), "%d tile", "%d tiles")
}

// describe counts undos among the props, as the drawer does.
func (c *tilesController) Describe(result game.Result) string {
	props := i18n.T("Won without props")
	if used := result.Spent + result.Undos; used > 0 {
		props = i18n.Count(used, "Won with %d prop", "Won with %d props")
	}
	return c.screen.withTime(props, result)
}

func (c *tilesController) Ending() ending {
	if c.screen.state().Outcome() == game.Won {
		painter, faces := c.screen.app.Painter, c.level.Faces[:c.level.Kinds]
		won := ending{instead: look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Trophy(faces, size) })}
		if round := c.screen.round; round.Hints > 0 && !round.Shown {
			won.summary = i18n.Count(round.Hints, "%d hint", "%d hints")
		}
		return won
	}
	lost := ending{title: i18n.T("The tray is full"), ways: []shell.Item{c.rewindItem(i18n.T("Back to where I could win"))}}
	if c.screen.setup.undo {
		lost.ways = append(lost.ways, shell.Item{Label: i18n.T("Undo"), Icon: paint.IconUndo, Do: c.screen.undoMove})
	}
	return lost
}
