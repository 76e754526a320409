package play

import (
	"image"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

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
	scores *look.Group
	timer  work.Timer
	// previewed is set once the cards have had their opening show.
	previewed bool
	tapped    int
	tappedAt  time.Time
}

func (c *memoryController) Prepare(_ *shell.App, level model.Preset) error {
	c.level = *level.Memory
	return nil
}

func (c *memoryController) Deal(seed uint64) (memory.State, error) { return c.level.Deal(seed) }

func (c *memoryController) Attach(s *screen[memory.State, memory.Move]) setup {
	c.screen, c.board, c.scores = s, board.NewMemory(s.app.Painter), look.Stack()
	c.board.OnTurn = c.turn
	return setup{
		content: look.Frame(c.scores, c.board, nil), board: c.board,
		lesson: i18n.T("Turn two cards. If they are a pair, they are yours."),
		drawer: shell.Item{Label: i18n.T("More"), Icon: paint.IconMore},
	}
}

func (c *memoryController) turn(card int) {
	// A double tap on the second card of a mismatch must not start the next turn.
	again := card == c.tapped && time.Since(c.tappedAt) < doubleTap
	c.tapped, c.tappedAt = card, time.Now()
	switch state := c.screen.state(); {
	case again && state.IsUp(card):
	case !state.ComputerToMove():
		c.screen.play(memory.TurnUp(card))
	case state.Mismatch():
		c.screen.play(memory.TurnBack())
	}
}

func (c *memoryController) Dealt(state memory.State) {
	c.previewed = state.Started() || c.level.Preview() == 0
	c.board.Deal(state)
	c.showScores(state)
}

func (c *memoryController) Changed(before, after memory.State) {
	c.previewed = true
	c.board.Update(after)
	c.showScores(after)
	switch {
	case after.Mismatch():
		c.screen.app.Sound.Play(sound.Miss)
	case after.Turns() > before.Turns():
		c.screen.app.Sound.Play(sound.Match)
	case len(after.Up()) > 0:
		c.screen.app.Sound.Play(sound.Turn)
	}
}

func (c *memoryController) Run() {
	switch state := c.screen.state(); {
	case !c.previewed:
		// The wait lets the table be seen face down, and then the cards be drawn.
		c.timer.After(400*time.Millisecond, c.preview)
	case state.Mismatch() && !c.level.WaitForTap:
		c.timer.After(board.TurnTime+c.level.Mismatch(), func() { c.screen.play(memory.TurnBack()) })
	case !state.Mismatch() && state.ComputerToMove():
		c.timer.After(computerThinks, func() {
			move, _ := state.ComputerMove(game.Rand(c.screen.app.Seed()))
			c.screen.play(move)
		})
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
		c.screen.hinted()
	}
}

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
		winners = append(winners, seatName(state, seat))
	}
	if len(winners) > 1 {
		return ending{title: i18n.T("It is a tie!"), summary: strings.Join(winners, " · ")}
	}
	return ending{title: i18n.T("%s wins!", winners[0])}
}

func seatName(state memory.State, seat int) string {
	if state.Seats()[seat] == memory.Person {
		return i18n.T("Player %d", seat+1)
	}
	return i18n.T("Robot %d", seat+1)
}

// showScores shows each seat's pairs. Whose turn it is has a filled plate and an arrow.
func (c *memoryController) showScores(state memory.State) {
	if len(state.Seats()) == 1 {
		return
	}
	var plates []fyne.CanvasObject
	for seat, score := range state.Scores() {
		plate, ink, icon := look.Sunken, look.Ink, paint.IconComputer
		if state.Seats()[seat] == memory.Person {
			icon = paint.IconPerson
		}
		if seat == state.Turn() && state.Outcome() == game.Playing {
			plate, ink, icon = look.Tomato, look.OnAccent, paint.IconPlay
		}
		name := look.Note(seatName(state, seat)).Cut(1).Centred().In(ink)
		count := look.Narrow(56, look.Row(look.NewIcon(icon, 18, ink), look.Heading(strconv.Itoa(score)).Cut(1).In(ink)))
		plates = append(plates, look.Stack(look.Plate(plate, 12), look.Pad(2, 2, look.Column(0, name, count))))
	}
	c.scores.Set(look.Narrow(130*float32(len(plates)), look.Pad(4, 2, look.Grid(64, plates...))))
}
