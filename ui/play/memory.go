package play

import (
	"image"
	"strings"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

const (
	// computerThinks is the pause before each of a computer's cards, so that people can follow.
	computerThinks = 800 * time.Millisecond
	doubleTap      = 400 * time.Millisecond
)

func memoryGame() Game {
	return Game{
		Kind: memory.Kind, Name: i18n.T("Memory"), Icon: paint.IconMemory, Tone: look.Tomato,
		Size: func(level model.Preset) string { return i18n.Count(level.Memory.Cards, "%d card", "%d cards") },
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.MemoryCover(*level.Memory, size)
		},
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Emblem(level.Memory.Pairs[0].Face, paint.Tomato, size)
		},
		Lesson: (*paint.Painter).MemoryLesson,
		prepare: func(h Host, save model.Save) (func() *shell.Screen, error) {
			return prepare(h, save, &memoryController{})
		},
	}
}

type memoryController struct {
	screen *screen[memory.State, memory.Move]
	level  memory.Level
	board  *board.Memory
	seats  *seats
	timer  work.Timer
	// previewed is set once the cards have had their opening show.
	previewed bool
	tapped    int
	tappedAt  time.Time
}

func (c *memoryController) Prepare(_ Host, level model.Preset) error {
	c.level = *level.Memory
	return nil
}

func (c *memoryController) Deal(seed uint64) (memory.State, error) { return c.level.Deal(seed) }

func (c *memoryController) Attach(s *screen[memory.State, memory.Move]) setup {
	c.screen, c.board = s, board.NewMemory(s.app.Painter)
	c.seats = newSeats(s.app, &s.save, s.state().Seats(), s.saveRound)
	c.board.OnTurn = c.turn
	c.board.OnPiled = func() { c.seats.showPiles(s.state()) }
	c.board.PileOf = func(seat int) look.Box {
		pile := c.seats.piles[seat]
		return look.Box{Position: s.view.locate(pile).Subtract(s.view.locate(c.board)), Size: pile.Size()}
	}
	setup := setup{
		content: look.Frame(c.seats.strip, c.board, nil), board: c.board, badge: c.seats.badge, scene: sceneFor(s.save.Level),
		hidesFaces: !c.level.Open, forSmallChildren: c.level.Open || c.level.Cards <= 8,
		lesson: i18n.T("Turn two cards. If they are a pair, they are yours."),
	}
	if c.level.Open {
		setup.lesson = i18n.T("Tap two cards that belong together.")
	}
	return setup
}

func (c *memoryController) turn(card int) {
	// A double tap on the second card of a mismatch must not start the next turn.
	isHasty := time.Since(c.tappedAt) < doubleTap
	again := card == c.tapped && isHasty
	c.tapped, c.tappedAt = card, time.Now()
	switch state := c.screen.state(); {
	case again && state.IsUp(card):
	case state.Mismatch() && len(state.Seats()) > 1: // a third tap is not the next player's first
		if !isHasty || state.ComputerToMove() {
			c.screen.play(memory.TurnBack())
		}
	case !state.ComputerToMove():
		c.screen.play(memory.TurnUp(card))
	}
}

func (c *memoryController) Dealt(state memory.State) {
	c.previewed = state.Started() || c.level.Preview() == 0 || c.level.Open
	c.board.Deal(state)
	c.seats.showTurn(state)
	c.seats.showPiles(state)
}

func (c *memoryController) Changed(before, after memory.State) {
	c.previewed = true
	c.board.Update(after)
	c.seats.showTurn(after)
	if c.level.KeepFound || after.Outcome() != game.Playing { // then no pair flies
		c.seats.showPiles(after)
	}
	switch {
	case after.Mismatch():
		c.screen.matches = 0
		c.screen.app.Sound.Play(sound.Miss)
	case after.Turns() > before.Turns():
		c.screen.celebrate()
	case len(after.Up()) > 0:
		c.screen.app.Sound.Play(sound.Turn)
	}
}

func (c *memoryController) Run() {
	switch state := c.screen.state(); {
	case !c.previewed:
		// The wait lets the cards be dealt, and their faces be drawn.
		c.timer.After(700*time.Millisecond, c.preview)
	case state.Mismatch() && (!c.level.WaitForTap || state.ComputerToMove()):
		c.timer.After(board.TurnTime+c.mismatchShows(), func() { c.screen.play(memory.TurnBack()) })
	case !state.Mismatch() && state.ComputerToMove():
		c.timer.After(computerThinks, func() {
			move, _ := state.ComputerMove(game.Rand(c.screen.app.Seed()))
			c.screen.play(move)
		})
	}
}

// mismatchShows is longer where the level would wait for a tap, but a robot is next.
func (c *memoryController) mismatchShows() time.Duration {
	if c.level.WaitForTap {
		return max(c.level.Mismatch(), 2500*time.Millisecond)
	}
	return c.level.Mismatch()
}

func (c *memoryController) Teach(state memory.State) (moves []memory.Move) {
	for _, card := range state.Hint() {
		moves = append(moves, memory.TurnUp(card))
	}
	return moves
}

func (c *memoryController) Path(move memory.Move) (from, to look.Box) {
	return c.board.Where(move.Card), c.board.Where(move.Card)
}

func (c *memoryController) Show(state memory.State) { c.board.Update(state) }

func (c *memoryController) Nudge() {
	if state := c.screen.state(); !state.ComputerToMove() {
		c.board.Wiggle(state.Hint()[0])
	}
}

func (c *memoryController) preview() {
	if !c.board.Ready() {
		c.Run()
		return
	}
	c.board.ShowAll(true)
	c.timer.After(board.TurnTime+c.level.Preview(), func() {
		c.previewed = true
		c.board.ShowAll(false)
		c.Run()
	})
}

func (c *memoryController) Halt() {
	c.timer.Stop()
	if !c.previewed {
		c.board.ShowAll(false)
	}
}

func (c *memoryController) Close() { c.board.Close() }

func (c *memoryController) Hint() {
	if state := c.screen.state(); c.screen.playing() && !state.ComputerToMove() {
		c.board.Hint(state.Hint())
		c.screen.countHint()
	}
}

func (c *memoryController) ShowMe() { c.screen.playOut() }

func (c *memoryController) Drawer() []shell.Item { return nil }

func (c *memoryController) Status(state memory.State) string { return turns(state.Turns()) }

func turns(n int) string { return i18n.Count(n, "%d turn", "%d turns") }

func (c *memoryController) Describe(result game.Result) string {
	return c.screen.withTime(turns(result.Spent), result)
}

func (c *memoryController) Ending() ending {
	state := c.screen.state()
	if len(state.Seats()) == 1 {
		return ending{summary: againstPar(c.screen.round.Result())}
	}
	var winners []string
	for _, seat := range state.Winners() {
		winners = append(winners, c.seats.name(seat))
	}
	switch {
	case len(winners) == 1:
		return ending{title: i18n.T("%s wins!", winners[0])}
	case state.Outcome() == game.Lost:
		return ending{title: i18n.T("The robots win!"), summary: strings.Join(winners, " · ")}
	}
	return ending{title: i18n.T("It is a tie!"), summary: strings.Join(winners, " · ")}
}
