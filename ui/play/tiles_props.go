package play

import (
	"context"

	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

// props returns all five. One that would do nothing now has no Do.
func (c *tilesController) props() []shell.Item {
	state := c.screen.state()
	return []shell.Item{
		{Label: i18n.T("Put back"), Icon: paint.IconPutBack, Do: onlyIf(state.CanUse(tiles.PropPutBack), c.putBack)},
		{Label: i18n.T("Shuffle"), Icon: paint.IconSwap, Do: onlyIf(state.CanUse(tiles.PropShuffle), c.shuffle)},
		{Label: i18n.T("Destroy"), Icon: paint.IconDestroy, Do: onlyIf(state.CanUse(tiles.PropDestroy), c.destroy)},
		{Label: i18n.T("Reach"), Icon: paint.IconReach, Do: onlyIf(state.CanUse(tiles.PropReach), c.reach)},
		{Label: i18n.T("Peek"), Icon: paint.IconEye, Do: onlyIf(state.CanUse(tiles.PropPeek), c.peek)},
	}
}

// offerProps puts the props where the tools were, so that the board and the tray stay in view.
func (c *tilesController) offerProps() {
	c.screen.endLesson()
	c.Halt()
	var buttons []*look.Button
	for _, prop := range append(c.props(), shell.Item{Label: i18n.T("Close"), Icon: paint.IconClose, Do: c.Halt}) {
		button := look.NewButton(prop.Label, prop.Icon, prop.Do).As(look.Stacked).In(look.Plum)
		button.SetEnabled(prop.Do != nil)
		buttons = append(buttons, button)
	}
	c.screen.view.replaceTools(buttons...)
	c.screen.app.Screens.SetMode(c.screen.own, c.Halt)
	c.screen.view.regainFocus(buttons[len(buttons)-1])
}

// askForTile asks for a tile, and makes the move that it stands for.
func (c *tilesController) askForTile(prompt string, alsoFree bool, move func(id int) tiles.Move) {
	c.Halt()
	c.prompting = true
	c.screen.app.Screens.SetMode(c.screen.own, c.Halt)
	c.screen.app.Messages.Prompt(prompt, shell.Item{Label: i18n.T("Cancel"), Do: c.Halt})
	c.board.Choose(alsoFree, func(id int) { c.screen.play(move(id)) })
	c.screen.view.passFocus(c.board)
}

func (c *tilesController) putBack() {
	c.askForTile(i18n.T("Tap a tile in the tray. It waits beside the tray until you want it."), false, tiles.PutBack)
}

// destroy offers only the tray's tiles once the tray is full, as no others would help.
func (c *tilesController) destroy() {
	state := c.screen.state()
	prompt := i18n.T("Tap a tile. %d of its kind vanish.", state.Match())
	if !c.screen.playing() {
		prompt = i18n.T("Tap a tile in the tray. %d of its kind vanish.", state.Match())
	}
	c.askForTile(prompt, c.screen.playing(), func(id int) tiles.Move { return tiles.Destroy(state.Kind(id)) })
}

func (c *tilesController) reach() {
	c.screen.play(tiles.Reach())
	c.screen.app.Messages.Say(i18n.T("Tap any tile, even a covered one."))
}

func (c *tilesController) peek() { c.screen.play(tiles.Peek()) }

func (c *tilesController) shuffle() {
	state := c.screen.state()
	c.askSolver(func(context.Context) func() {
		move, err := state.Shuffle(c.screen.app.Seed())
		if err != nil {
			return func() { c.screen.app.Fail(err) }
		}
		return func() {
			c.screen.play(move)
			c.board.Redeal()
			c.screen.app.Sound.Play(sound.Deal)
			c.screen.app.Messages.Say(i18n.T("The heap is dealt anew, and can be won."))
		}
	})
}
