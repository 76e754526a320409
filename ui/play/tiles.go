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
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

func tilesGame() Game {
	return Game{
		Kind: tiles.Kind, Name: look.T("Tiles"), Icon: paint.IconTiles, Tone: look.Plum,
		Size: func(level model.Preset) string { return look.Count(level.Tiles.Total(), "%d tile", "%d tiles") },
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
	s       *screen[tiles.State, tiles.Move]
	level   tiles.Level
	board   *board.Tiles
	adviser tiles.Adviser
	// thinking is the solver's work, which any move cancels.
	thinking look.Job
	timer    look.Timer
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
	c.s, c.board = s, board.NewTiles(s.App.Painter)
	c.board.OnMiss = func() {
		c.Halt()
		s.App.Sound.Play(sound.Miss)
	}
	c.board.OnPick = func(id int) {
		if c.showing != nil {
			c.Halt() // a tap takes over, and is not yet a move
			return
		}
		s.play(tiles.Pick(id))
	}
	c.stop = look.NewButton(look.T("Stop"), paint.IconStop, c.Halt).As(look.Stacked).In(look.Plum)
	c.stop.Selected = true
	drawer := shell.Item{Label: look.T("Props"), Icon: paint.IconProps}
	if c.level.NoProps {
		drawer = shell.Item{Label: look.T("More"), Icon: paint.IconMore}
	}
	return setup{
		content: c.board, board: c.board, undo: !c.level.NoProps, keepsLoss: true, drawer: drawer,
		lesson: look.T("Tap bright tiles. %d alike leave the tray: do not let it fill up.", c.level.Match),
	}
}

func (c *tilesController) Dealt(state tiles.State) { c.board.Deal(state, c.level.Faces) }

func (c *tilesController) Changed(before, after tiles.State) {
	c.board.Update(after)
	c.s.App.Hush()
	if after.Left() < before.Left() {
		c.s.App.Sound.Play(sound.Match)
	} else {
		c.s.App.Sound.Play(sound.Pick)
	}
}

func (c *tilesController) Run() {}

func (c *tilesController) Halt() {
	c.thinking.Cancel()
	c.timer.Stop()
	c.showing = nil
	c.s.view.replaceTools(nil)
}

func (c *tilesController) Close() { c.board.Close() }

// think asks the solver a question off the UI thread, and says so if it takes a while.
func (c *tilesController) think(work look.Work) {
	c.Halt()
	c.timer.After(250*time.Millisecond, func() { c.s.App.Say(look.T("Looking for a way to win…")) })
	c.thinking.Start(func(ctx context.Context) func() {
		apply := work(ctx)
		return func() {
			c.timer.Stop()
			c.s.App.Hush()
			apply()
		}
	})
}

// withSolution passes on the picks that win from here, or says truthfully why there are none.
func (c *tilesController) withSolution(use func(picks []tiles.Move)) {
	if !c.s.playing() {
		return
	}
	state := c.s.state()
	c.think(func(ctx context.Context) func() {
		answer := c.adviser.Solve(ctx, state)
		return func() {
			switch answer.Verdict {
			case tiles.Win:
				use(answer.Moves)
			case tiles.Lost:
				c.s.App.Offer(look.T("There is no way to win from here."), c.rewindItem(look.T("Go back")))
			default:
				c.s.App.Offer(look.T("I found no way to win from here, but there may be one."), c.rewindItem(look.T("Go back")))
			}
		}
	})
}

func (c *tilesController) Hint() {
	c.withSolution(func(picks []tiles.Move) {
		c.board.Hint(picks[0].Tile)
		c.s.hinted()
	})
}

// show plays the first of some picks, and then the rest. Each counts as a hint,
// and a game that it finishes earns no stars.
func (c *tilesController) show(picks []tiles.Move) {
	c.showing = picks
	c.s.view.replaceTools(c.stop)
	c.board.Hint(picks[0].Tile)
	pace := max(150*time.Millisecond, min(600*time.Millisecond, 40*time.Second/time.Duration(c.s.state().Count())))
	c.timer.After(pace, func() {
		c.s.round.Hints++
		c.s.round.Shown = len(picks) == 1
		if c.s.play(picks[0]) && len(picks) > 1 {
			c.show(picks[1:])
		}
	})
}

func (c *tilesController) rewindItem(label string) shell.Item {
	return shell.Item{Label: label, Icon: paint.IconRewind, Do: func() {
		history := c.s.round.History()
		c.think(func(ctx context.Context) func() {
			switch latest := c.adviser.LastWinnable(ctx, history); latest {
			case len(history) - 1:
				return func() { c.s.App.Say(look.T("You can still win from here.")) }
			default: // the deal itself can always be won
				return func() { c.s.travel(true, func() { c.s.round.Rewind(max(0, latest)) }) }
			}
		})
	}}
}

func (c *tilesController) Drawer() (items []shell.Item) {
	c.Halt()
	state := c.s.state()
	prop := func(prop tiles.Prop, label string, icon paint.Icon, use func()) {
		if !state.CanUse(prop) {
			use = nil
		}
		if !c.level.NoProps {
			items = append(items, shell.Item{Label: label, Icon: icon, Do: use})
		}
	}
	prop(tiles.PropPutBack, look.T("Put back"), paint.IconPutBack, c.putBack)
	prop(tiles.PropShuffle, look.T("Shuffle"), paint.IconSwap, c.shuffle)
	prop(tiles.PropDestroy, look.T("Destroy"), paint.IconDestroy, func() { c.s.play(tiles.Destroy(state.DestroyKind())) })
	prop(tiles.PropReach, look.T("Reach"), paint.IconReach, func() {
		c.s.play(tiles.Reach())
		c.s.App.Say(look.T("Tap any tile, even a covered one."))
	})
	prop(tiles.PropPeek, look.T("Peek"), paint.IconEye, func() { c.s.play(tiles.Peek()) })
	return append(items,
		shell.Item{Label: look.T("Show me"), Icon: paint.IconPlay, Do: func() { c.withSolution(c.show) }},
		c.rewindItem(look.T("Back to where I could win")))
}

func (c *tilesController) putBack() {
	if tray := c.s.state().Tray(); len(tray) == 1 {
		c.s.play(tiles.PutBack(tray[0]))
		return
	}
	c.s.App.Say(look.T("Tap the tile in the tray to put back."))
	c.board.ChooseFromTray(func(id int) { c.s.play(tiles.PutBack(id)) })
}

func (c *tilesController) shuffle() {
	state := c.s.state()
	c.think(func(context.Context) func() {
		move, err := state.Shuffle(c.s.App.Seed())
		if err != nil {
			return func() { c.s.App.Fail(err) }
		}
		return func() { c.s.play(move) }
	})
}

func (c *tilesController) Status(state tiles.State) string {
	return look.Count(state.Left(), "%d tile", "%d tiles")
}

// describe counts undos among the props, as the drawer does.
func (c *tilesController) Describe(result game.Result) string {
	props := look.T("Won without props")
	if used := result.Spent + result.Undos; used > 0 {
		props = look.Count(used, "Won with %d prop", "Won with %d props")
	}
	return c.s.withTime(props, result)
}

func (c *tilesController) Ending() ending {
	if c.s.state().Outcome() == game.Won {
		painter, faces := c.s.App.Painter, c.level.Faces[:c.level.Kinds]
		won := ending{instead: look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Trophy(faces, size) })}
		if round := c.s.round; round.Hints > 0 && !round.Shown {
			won.summary = look.Count(round.Hints, "%d hint", "%d hints")
		}
		return won
	}
	lost := ending{title: look.T("The tray is full"), ways: []shell.Item{c.rewindItem(look.T("Back to where I could win"))}}
	if c.s.undo {
		lost.ways = append(lost.ways, shell.Item{Label: look.T("Undo"), Icon: paint.IconUndo, Do: c.s.undoMove})
	}
	return lost
}
