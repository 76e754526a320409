package play

import (
	"cmp"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

// screen is one level being played.
type screen[S game.State[S, M], M any] struct {
	app   *core.App
	host  Host
	setup setup
	// save holds the player and the level. With no player it is a trial.
	save       model.Save
	controller controller[S, M]
	round      *game.Round[S, M]

	own        *shell.Screen
	view       *view
	undoButton *look.Button
	clock      clock
	paused     bool
	// hasMoved is set by the first move made here: looking at a game takes no time.
	hasMoved bool
	// underSheet is set while a sheet is open over the game.
	underSheet bool
	// matches counts the good moves in a row.
	matches int
	// setAside is the game that the last restart replaced, which can be had back.
	setAside *setAside[S, M]
	lesson   lesson
	idle     work.Timer // until the next nudge, or the next move of "Show me"
	dealing  work.Job
	finish   work.Timer // until the ending shows
	// stuck runs until help is offered. Progress beyond furthest starts it again.
	stuck    work.Timer
	furthest int
}

func newScreen[S game.State[S, M], M any](h Host, save model.Save, round *game.Round[S, M], c controller[S, M]) *shell.Screen {
	s := &screen[S, M]{app: h.App, host: h, controller: c, round: round, own: &shell.Screen{}}
	s.save = model.Save{ID: cmp.Or(save.ID, model.NewID()), Player: save.Player, Seated: save.Seated, Level: save.Level}
	s.setup = c.Attach(s)
	s.view = newView(h.App, Title(save.Level), s.setup, s.tone(), s.tools())
	s.setup.board.WhenTouched(s.endLesson)
	s.clock.onSecond = s.showStatus
	if _, won := h.App.Library.Results.Best(save.Player, save.Level); won && save.Level.IsDaily() && s.setup.hidesFaces {
		round.Seen = true
	}
	s.start(round)
	if round.Played() > 0 {
		s.rememberOpen(save.Level.ID)
	}
	*s.own = shell.Screen{
		Content: s.view.root, Focus: s.setup.board, FillsWindow: true,
		OnShow: s.teachOnce, OnSheets: s.waitForSheets, OnAway: s.pause, OnClose: s.close, OnUndo: s.undoMove, OnRedo: s.redoMove,
	}
	return s.own
}

func (s *screen[S, M]) tools() (tools []*look.Button) {
	s.undoButton = look.NewButton(i18n.T("Undo"), paint.IconUndo, s.undoMove)
	if s.setup.undo {
		tools = append(tools, s.undoButton)
	}
	tools = append(tools, look.NewButton(i18n.T("Hint"), paint.IconHint, func() {
		s.endLesson()
		s.controller.Hint()
	}))
	if s.setup.tool != nil {
		tools = append(tools, s.setup.tool)
	}
	tools = append(tools,
		look.NewButton(i18n.T("Pause"), paint.IconPause, s.pause),
		look.NewButton(i18n.T("More"), paint.IconMore, s.openDrawer))
	for _, tool := range tools {
		tool.As(look.Stacked).In(s.tone())
	}
	return tools
}

func (s *screen[S, M]) tone() look.Tone { return GameOf(s.save.Level.Kind()).Tone }
func (s *screen[S, M]) state() S        { return s.round.State() }
func (s *screen[S, M]) playing() bool   { return s.state().Outcome() == game.Playing }
func (s *screen[S, M]) isTrial() bool   { return s.save.Player == "" }

// start shows a round from where it stands.
func (s *screen[S, M]) start(round *game.Round[S, M]) {
	s.clock.reset(round.Millis)
	s.halt()
	s.round, s.paused, s.hasMoved, s.matches = round, false, false, 0
	s.controller.Dealt(s.state())
	s.view.showBoard()
	s.followPosition()
}

// play makes a move, and reports whether it was allowed.
func (s *screen[S, M]) play(move M) bool {
	if s.paused {
		return false
	}
	before := s.state()
	if err := s.round.Play(move); err != nil {
		return false
	}
	s.moved(before)
	return true
}

func (s *screen[S, M]) undoMove() { s.stepHistory(s.setup.undo && s.round.CanUndo(), s.round.Undo) }
func (s *screen[S, M]) redoMove() { s.stepHistory(s.setup.undo && s.round.CanRedo(), s.round.Redo) }

// stepHistory goes back or forward in the round's history. A win is final.
func (s *screen[S, M]) stepHistory(allowed bool, step func()) {
	s.endLesson()
	if before := s.state(); allowed && !s.paused && before.Outcome() != game.Won {
		step()
		s.moved(before)
	}
}

func (s *screen[S, M]) moved(before S) {
	s.hasMoved = true
	s.dealing.Cancel()
	s.view.showBoard()
	s.view.regainFocus(s.setup.board)
	s.halt()
	s.controller.Changed(before, s.state())
	s.followPosition()
	s.saveRound()
}

// followPosition brings the clock, the tools and what runs by itself in line with the position.
func (s *screen[S, M]) followPosition() {
	s.finish.Stop()
	s.undoButton.SetEnabled(s.round.CanUndo())
	s.clock.set(s.playing() && s.hasMoved && !s.underSheet)
	s.showStatus()
	switch {
	case !s.playing():
		s.end()
	case !s.underSheet:
		s.controller.Run()
		s.nudgeAfterAWait(3)
		s.offerHelpWhenStuck()
	}
}

// halt stops all that goes on by itself.
func (s *screen[S, M]) halt() {
	s.stopLesson()
	s.idle.Stop()
	s.controller.Halt()
}

// celebrate sounds a good move, higher for each in a row.
func (s *screen[S, M]) celebrate() {
	s.app.Sound.Play(sound.MatchAfter(s.matches))
	s.matches++
}

func (s *screen[S, M]) showStatus() {
	elapsed := ""
	if !s.app.Settings().HideClock {
		elapsed = clockText(s.clock.millis())
	}
	s.view.showStatus(s.controller.Status(s.state()), elapsed)
}

// saveRound saves the round in the background, or forgets it if there is nothing to come back to.
func (s *screen[S, M]) saveRound() {
	if s.isTrial() {
		return
	}
	s.round.Millis = s.clock.millis()
	record, outcome := s.round.Record(), s.state().Outcome()
	if len(record.Moves) == 0 || outcome == game.Won || outcome == game.Lost && !s.setup.keepsLoss {
		s.app.Library.Games.Drop(s.save.ID)
		return
	}
	save := s.save
	save.Record = &record
	s.app.Fail(s.app.Library.Games.Keep(save))
	s.rememberOpen(s.save.Level.ID)
}

// rememberOpen notes which game to come back to if the system ends the app.
func (s *screen[S, M]) rememberOpen(level string) {
	if s.app.Settings().Playing != level && !s.isTrial() {
		s.app.ChangeSettings(func(settings *model.Settings) { settings.Playing = level })
	}
}

// countHint charges a hint to the stars. In a gift, every third brings an offer of help.
func (s *screen[S, M]) countHint() {
	s.round.CountHint()
	s.app.Sound.Play(sound.Pick)
	s.saveRound()
	if s.round.Hints%3 == 0 && s.host.IsWrapped(s.save.Level) {
		s.offerHelp()
	}
}

func (s *screen[S, M]) buttons(items []shell.Item) (buttons []fyne.CanvasObject) {
	for _, item := range items {
		buttons = append(buttons, look.NewButton(item.Label, item.Icon, item.Do).In(s.tone()))
	}
	return buttons
}

func (s *screen[S, M]) close() {
	s.halt()
	s.controller.Close()
	s.dealing.Cancel()
	s.finish.Stop()
	s.stuck.Stop()
	s.clock.set(false)
	s.view.confetti.stop()
	s.rememberOpen("")
}
