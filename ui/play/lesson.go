package play

import (
	"cmp"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

// lesson is a ghost hand that plays on the real board. Its moves are only shown, and
// taken back when it is done or the board is touched.
type lesson struct {
	running bool
	// prompting is set while the lesson's words are up.
	prompting bool
	pause     work.Timer
	motion    look.Motion
}

func (s *screen[S, M]) teachOnce() {
	kind := s.save.Level.Kind()
	if s.round.Played() == 0 {
		s.app.Sound.Play(sound.Deal)
	}
	if slices.Contains(s.app.Settings().Explained, kind) || !s.playing() {
		return
	}
	if s.host.Rehearsal == nil {
		s.app.ChangeSettings(func(settings *model.Settings) { settings.Explained = append(slices.Clip(settings.Explained), kind) })
	}
	s.halt()
	s.lesson.running, s.lesson.prompting = true, true
	s.app.Messages.Prompt(s.setup.lesson, shell.Item{Label: i18n.T("Play"), Do: s.endLesson})
	s.lesson.pause.After(1200*time.Millisecond, func() { s.demonstrate(s.state(), s.controller.Teach(s.state())) })
}

// demonstrate moves the hand through the first of some moves, and then the rest.
func (s *screen[S, M]) demonstrate(state S, moves []M) {
	const reach, carry, rest = 450 * time.Millisecond, 650 * time.Millisecond, 350 * time.Millisecond
	if len(moves) == 0 {
		s.lesson.pause.After(4*rest, func() {
			s.stopLesson()
			s.followPosition()
		})
		return
	}
	from, to := s.controller.Path(moves[0])
	glide := func(goal look.Box, duration time.Duration, then func()) {
		start, end := s.view.hand.tip(), s.view.locate(s.setup.board).Add(goal.Centre())
		s.lesson.motion.Start(duration, func(t float32) {
			s.view.hand.pointAt(look.Box{Position: start}.Toward(look.Box{Position: end}, look.EaseOut(t)).Position)
		})
		s.lesson.pause.After(duration+rest/3, then)
	}
	finish := func() {
		state, _ = state.Apply(moves[0]) // Teach gives only moves that are allowed
		s.controller.Show(state)
		s.lesson.pause.After(rest, func() { s.demonstrate(state, moves[1:]) })
	}
	glide(from, reach, func() {
		s.view.hand.press()
		if from == to {
			finish()
		} else {
			glide(to, carry, finish)
		}
	})
}

// stopLesson takes the hand's moves back.
func (s *screen[S, M]) stopLesson() {
	if s.lesson.running {
		s.lesson.running = false
		s.lesson.pause.Stop()
		s.lesson.motion.Stop()
		s.view.hand.hide()
		s.controller.Show(s.state())
	}
}

// endLesson hands the game over to the player.
func (s *screen[S, M]) endLesson() {
	if s.lesson.prompting {
		s.lesson.prompting = false
		s.app.Messages.Hide()
	}
	if s.lesson.running {
		s.stopLesson()
		s.followPosition()
	}
}

// explain shows the rule in a picture and in words.
func (s *screen[S, M]) explain() {
	lesson := GameOf(s.save.Level.Kind()).Lesson
	picture := look.NewPicture(fyne.NewSize(0, 120), func(size image.Point) *image.RGBA {
		return paint.Framed(lesson(s.app.Painter, size), float64(size.Y)/8)
	})
	stars := look.Note(cmp.Or(s.setup.scoring, i18n.T("Fewer moves win more stars. A hint or an undo counts as extra moves."))).Centred()
	s.app.Sheets.Form(i18n.T("How to play"), look.Column(12, picture, look.Label(s.setup.lesson).Centred(), stars), i18n.T("Play"), paint.IconPlay, func() {})
}

// nudgeAfterAWait helps a small child who is stuck, so many times and at no cost.
func (s *screen[S, M]) nudgeAfterAWait(times int) {
	const wait = 7 * time.Second
	if s.setup.forSmallChildren && times > 0 {
		s.idle.After(wait, func() {
			s.controller.Nudge()
			s.nudgeAfterAWait(times - 1)
		})
	}
}
