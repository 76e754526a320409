package play

import (
	"context"
	"time"

	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// askSolver asks the solver a question off the UI thread, and says so if it takes a while.
func (c *tilesController) askSolver(question work.Func) {
	c.Halt()
	c.timer.After(250*time.Millisecond, func() { c.screen.app.Messages.Say(i18n.T("Looking for a way to win…")) })
	c.thinking.Start(func(ctx context.Context) func() {
		apply := question(ctx)
		return func() {
			c.timer.Stop()
			c.screen.app.Messages.Hide()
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
				c.screen.app.Messages.Offer(i18n.T("There is no way to win from here."), c.rewindItem(i18n.T("Go back")))
			default:
				c.screen.app.Messages.Offer(i18n.T("I found no way to win from here, but there may be one."), c.rewindItem(i18n.T("Go back")))
			}
		}
	})
}

func (c *tilesController) Hint() {
	c.withSolution(func(picks []tiles.Move) {
		c.board.Hint(picks[0].Tile)
		c.screen.countHint()
	})
}

// ShowMe first goes back, if the game cannot be won from here.
func (c *tilesController) ShowMe() {
	history := c.screen.round.History()
	c.askSolver(func(ctx context.Context) func() {
		latest := max(0, c.adviser.LastWinnable(ctx, history))
		return func() {
			c.screen.stepHistory(latest < len(history)-1, func() { c.screen.round.Rewind(latest) })
			c.withSolution(c.playPicks)
		}
	})
}

// playPicks plays the first of some picks, and then the rest. Each counts as a hint,
// and a game that it finishes earns no stars.
func (c *tilesController) playPicks(picks []tiles.Move) {
	c.showing = picks
	c.screen.view.replaceTools(c.stop)
	c.board.Hint(picks[0].Tile)
	pace := max(150*time.Millisecond, min(600*time.Millisecond, 40*time.Second/time.Duration(c.screen.state().Count())))
	c.timer.After(pace, func() {
		c.screen.round.CountHint()
		c.screen.round.Shown = len(picks) == 1
		played := c.screen.play(picks[0])
		if played && len(picks) > 1 {
			c.playPicks(picks[1:])
		}
	})
}

func (c *tilesController) rewindItem(label string) shell.Item {
	return shell.Item{Label: label, Icon: paint.IconRewind, Do: func() {
		history := c.screen.round.History()
		c.askSolver(func(ctx context.Context) func() {
			latest := c.adviser.LastWinnable(ctx, history)
			if latest == len(history)-1 {
				return func() { c.screen.app.Messages.Say(i18n.T("You can still win from here.")) }
			}
			latest = max(0, latest) // the deal itself can always be won
			return func() { c.screen.stepHistory(true, func() { c.screen.round.Rewind(latest) }) }
		})
	}}
}
