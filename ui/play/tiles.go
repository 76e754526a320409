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

type tilesGame struct {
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

func (g *tilesGame) Prepare(_ *shell.App, level model.Preset) error {
	g.level = *level.Tiles
	return nil
}

func (g *tilesGame) Deal(seed uint64) (tiles.State, error) { return g.level.Deal(seed) }

func (g *tilesGame) Attach(s *screen[tiles.State, tiles.Move]) setup {
	g.s, g.board = s, board.NewTiles(s.App.Painter)
	g.board.OnMiss = func() {
		g.Halt()
		s.App.Sound.Play(sound.Miss)
	}
	g.board.OnPick = func(id int) {
		if g.showing != nil {
			g.Halt() // a tap takes over, and is not yet a move
			return
		}
		s.play(tiles.Pick(id))
	}
	g.stop = look.NewButton(look.T("Stop"), paint.IconStop, g.Halt).As(look.Stacked).In(look.Plum)
	g.stop.Selected = true
	drawer := shell.Item{Label: look.T("Props"), Icon: paint.IconProps}
	if g.level.NoProps {
		drawer = shell.Item{Label: look.T("More"), Icon: paint.IconMore}
	}
	return setup{
		content: g.board, board: g.board, undo: !g.level.NoProps, drawer: drawer,
		lesson: look.T("Tap bright tiles. %d alike leave the tray: do not let it fill up.", g.level.Match),
	}
}

func (g *tilesGame) Dealt(state tiles.State) { g.board.Deal(state, g.level.Faces) }

func (g *tilesGame) Changed(before, after tiles.State) {
	g.board.Update(after)
	g.s.App.Hush()
	if after.Left() < before.Left() {
		g.s.App.Sound.Play(sound.Match)
	} else {
		g.s.App.Sound.Play(sound.Pick)
	}
}

func (g *tilesGame) Run() {}

func (g *tilesGame) Halt() {
	g.thinking.Cancel()
	g.timer.Stop()
	g.showing = nil
	g.s.view.replaceTools(nil)
}

func (g *tilesGame) Close() { g.board.Close() }

// think asks the solver a question off the UI thread, and says so if it takes a while.
func (g *tilesGame) think(work look.Work) {
	g.Halt()
	g.timer.After(250*time.Millisecond, func() { g.s.App.Say(look.T("Looking for a way to win…")) })
	g.thinking.Start(func(ctx context.Context) func() {
		apply := work(ctx)
		return func() {
			g.timer.Stop()
			g.s.App.Hush()
			apply()
		}
	})
}

// withSolution passes on the picks that win from here, or says truthfully why there are none.
func (g *tilesGame) withSolution(use func(picks []tiles.Move)) {
	if !g.s.playing() {
		return
	}
	state := g.s.state()
	g.think(func(ctx context.Context) func() {
		answer := g.adviser.Solve(ctx, state)
		return func() {
			switch answer.Verdict {
			case tiles.Win:
				use(answer.Moves)
			case tiles.Lost:
				g.s.App.Offer(look.T("There is no way to win from here."), g.rewindItem(look.T("Go back")))
			default:
				g.s.App.Offer(look.T("I found no way to win from here, but there may be one."), g.rewindItem(look.T("Go back")))
			}
		}
	})
}

func (g *tilesGame) Hint() {
	g.withSolution(func(picks []tiles.Move) {
		g.board.Hint(picks[0].Tile)
		g.s.hinted()
	})
}

// show plays the first of some picks, and then the rest. Each counts as a hint,
// and a game that it finishes earns no stars.
func (g *tilesGame) show(picks []tiles.Move) {
	g.showing = picks
	g.s.view.replaceTools(g.stop)
	g.board.Hint(picks[0].Tile)
	pace := max(150*time.Millisecond, min(600*time.Millisecond, 40*time.Second/time.Duration(g.s.state().Count())))
	g.timer.After(pace, func() {
		g.s.round.Hints++
		g.s.round.Shown = len(picks) == 1
		if g.s.play(picks[0]) && len(picks) > 1 {
			g.show(picks[1:])
		}
	})
}

func (g *tilesGame) rewindItem(label string) shell.Item {
	return shell.Item{Label: label, Icon: paint.IconRewind, Do: func() {
		history := g.s.round.History()
		g.think(func(ctx context.Context) func() {
			switch latest := g.adviser.LastWinnable(ctx, history); latest {
			case len(history) - 1:
				return func() { g.s.App.Say(look.T("You can still win from here.")) }
			default: // the deal itself can always be won
				return func() { g.s.travel(true, func() { g.s.round.Rewind(max(0, latest)) }) }
			}
		})
	}}
}

func (g *tilesGame) Drawer() (items []shell.Item) {
	g.Halt()
	state := g.s.state()
	prop := func(prop tiles.Prop, label string, icon paint.Icon, use func()) {
		if !state.CanUse(prop) {
			use = nil
		}
		if !g.level.NoProps {
			items = append(items, shell.Item{Label: label, Icon: icon, Do: use})
		}
	}
	prop(tiles.PropPutBack, look.T("Put back"), paint.IconPutBack, g.putBack)
	prop(tiles.PropShuffle, look.T("Shuffle"), paint.IconSwap, g.shuffle)
	prop(tiles.PropDestroy, look.T("Destroy"), paint.IconDestroy, func() { g.s.play(tiles.Destroy(state.DestroyKind())) })
	prop(tiles.PropReach, look.T("Reach"), paint.IconReach, func() {
		g.s.play(tiles.Reach())
		g.s.App.Say(look.T("Tap any tile, even a covered one."))
	})
	prop(tiles.PropPeek, look.T("Peek"), paint.IconEye, func() { g.s.play(tiles.Peek()) })
	return append(items,
		shell.Item{Label: look.T("Show me"), Icon: paint.IconPlay, Do: func() { g.withSolution(g.show) }},
		g.rewindItem(look.T("Back to where I could win")))
}

func (g *tilesGame) putBack() {
	if tray := g.s.state().Tray(); len(tray) == 1 {
		g.s.play(tiles.PutBack(tray[0]))
		return
	}
	g.s.App.Say(look.T("Tap the tile in the tray to put back."))
	g.board.ChooseFromTray(func(id int) { g.s.play(tiles.PutBack(id)) })
}

func (g *tilesGame) shuffle() {
	state := g.s.state()
	g.think(func(context.Context) func() {
		move, err := state.Shuffle(g.s.App.Seed())
		if err != nil {
			return func() { g.s.App.Fail(err) }
		}
		return func() { g.s.play(move) }
	})
}

func (g *tilesGame) Status(state tiles.State) string {
	return look.Count(state.Left(), "%d tile", "%d tiles")
}

// describe counts undos among the props, as the drawer does.
func (g *tilesGame) Describe(result game.Result) string {
	props := look.T("Won without props")
	if used := result.Spent + result.Undos; used > 0 {
		props = look.Count(used, "Won with %d prop", "Won with %d props")
	}
	return g.s.withTime(props, result)
}

func (g *tilesGame) Ending() ending {
	if g.s.state().Outcome() == game.Won {
		painter, faces := g.s.App.Painter, g.level.Faces[:g.level.Kinds]
		won := ending{instead: look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Trophy(faces, size) })}
		if round := g.s.round; round.Hints > 0 && !round.Shown {
			won.summary = look.Count(round.Hints, "%d hint", "%d hints")
		}
		return won
	}
	lost := ending{title: look.T("The tray is full"), ways: []shell.Item{g.rewindItem(look.T("Back to where I could win"))}}
	if g.s.undo {
		lost.ways = append(lost.ways, shell.Item{Label: look.T("Undo"), Icon: paint.IconUndo, Do: g.s.undoMove})
	}
	return lost
}

func (g *tilesGame) Keep(save *model.Save, record *model.TilesRecord) { save.Tiles = record }
