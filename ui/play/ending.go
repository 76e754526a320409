package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

// lastMoveShows is how long the last move is left to play out before the verdict.
const lastMoveShows = 550 * time.Millisecond

// ending is what a game has to say when it is over.
type ending struct {
	// title replaces the usual praise.
	title, summary string
	// ways are the game's own ways out of a loss, the best first.
	ways []shell.Item
	// instead stands in for a board that has nothing left to show.
	instead fyne.CanvasObject
}

// end records the outcome at once, and shows it once the last move has played out.
func (s *screen[S, M]) end() {
	if s.state().Outcome() == game.Lost {
		s.finish.After(lastMoveShows, s.showLoss)
		return
	}
	s.round.Millis = s.clock.millis()
	result, best := s.round.Result(), look.Note("").Centred()
	if !s.isTrial() {
		lib, save := s.app.Library, s.save
		earlier, hasBest := lib.Best(save.Player, save.Level.ID)
		switch {
		case result.Shown:
		case hasBest && result.Beats(earlier):
			best = look.Label(i18n.T("A new personal best!")).Centred().In(s.tone())
		case hasBest:
			best.Text = i18n.T("Your best: %s", s.controller.Describe(earlier))
		}
		s.app.Fail(lib.RecordWin(save.Player, save.Level.ID, result))
		lib.Unwrap(save.Level.ID)
	}
	s.finish.After(lastMoveShows, func() { s.showWin(result, best) })
}

func (s *screen[S, M]) showWin(result game.Result, best *look.Text) {
	ending := s.controller.Ending()
	title := cmp.Or(ending.title, i18n.T("Well done!"))
	if result.Shown {
		title = i18n.T("That is how it is won")
	}
	items := []fyne.CanvasObject{look.Title(title).Centred()}
	if !result.Shown {
		items = append(items, look.Stars(result.Stars(), 40), look.Body(s.controller.Describe(result)).Centred())
		s.view.confetti.burst()
	}
	if ending.summary != "" {
		items = append(items, look.Note(ending.summary).Centred())
	}
	if best.Text != "" {
		items = append(items, best)
	}
	if gift := s.save.Level.Gift; gift != nil && strings.TrimSpace(gift.From+gift.Message) != "" {
		items = slices.Insert(items, 1, shell.GiftCard(*gift))
	}

	ways := []shell.Item{{Label: i18n.T("Play again"), Icon: paint.IconAgain, Do: s.newDeal}}
	if next, ok := s.host.next(s.save.Level); ok && !s.isTrial() {
		ways = append(ways, shell.Item{Label: i18n.T("Next level"), Icon: paint.IconNext, Do: func() { s.host.play(next, s.app.Replace) }})
	} else {
		ways = append(ways, shell.Item{Label: i18n.T("Done"), Icon: paint.IconCheck, Do: s.app.Pop})
	}
	if ending.instead != nil {
		s.view.replaceBoard(ending.instead)
	}
	s.app.Sound.Play(sound.Win)
	s.showEnding(items, ways, len(ways)-1)
}

func (s *screen[S, M]) showLoss() {
	ending := s.controller.Ending()
	s.app.Sound.Play(sound.Miss)
	items := []fyne.CanvasObject{look.Heading(ending.title).Centred()}
	if ending.summary != "" {
		items = append(items, look.Note(ending.summary).Centred())
	}
	s.showEnding(items, append(ending.ways, s.restarts()...), 0)
}

func (s *screen[S, M]) showEnding(items []fyne.CanvasObject, ways []shell.Item, main int) {
	buttons := s.buttons(ways)
	first, _ := buttons[main].(*look.Button)
	s.view.showPanel(look.Column(4, items...), look.Grid(140, buttons...), first.As(look.Filled))
}

// withTime adds the time of a result to what it spent, unless the clock is hidden.
func (s *screen[S, M]) withTime(spent string, result game.Result) string {
	if s.app.Settings().HideClock {
		return spent
	}
	return spent + " · " + clockText(result.Millis)
}

// againstPar says what three stars ask for, and what help has cost.
func againstPar(result game.Result) string {
	if help := result.Help(); help > 0 {
		return i18n.T("Par is %d. Hints and undos added %d.", result.Par, help)
	}
	return i18n.T("Par is %d.", result.Par)
}
