package play

import (
	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

func (s *screen[S, M]) pause() {
	if s.paused || !s.playing() {
		return
	}
	s.paused = true
	s.dealing.Cancel()
	s.halt()
	s.clock.set(false)
	if s.round.Played() > 0 {
		s.saveRound()
	}
	showClock := look.NewSwitch(i18n.T("Show the clock"), !s.app.Settings().HideClock, func(on bool) {
		s.app.ChangeSettings(func(settings *model.Settings) { settings.HideClock = !on })
		s.showStatus()
	})
	resume := look.NewButton(i18n.T("Carry on"), paint.IconPlay, s.resume).As(look.Filled).In(s.tone())
	s.view.cover(resume,
		look.NewFace(s.app.Painter, game.Face{Emoji: "🧺"}, 84),
		look.Title(i18n.T("Paused")).Centred(),
		look.Stack(look.Space(0, 64), resume),
		look.Grid(130, s.buttons(s.restarts())...),
		showClock)
}

func (s *screen[S, M]) resume() {
	s.paused = false
	s.view.showBoard()
	s.view.passFocus(s.setup.board)
	s.followPosition()
}

// waitForSheets holds the game still while a sheet hides it.
func (s *screen[S, M]) waitForSheets(open bool) {
	s.underSheet = open
	switch {
	case s.paused || !s.playing():
	case open:
		s.halt()
		s.clock.set(false)
	default:
		s.followPosition()
	}
}
