package play

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

const (
	// computerThinks is the pause before each of a computer's cards, so that people can follow.
	computerThinks = 800 * time.Millisecond
	doubleTap      = 400 * time.Millisecond
)

type memoryGame struct {
	s      *screen[memory.State, memory.Move]
	level  memory.Level
	board  *board.Memory
	scores *look.Group
	timer  look.Timer
	// previewed is set once the cards have had their opening show.
	previewed bool
	tapped    int
	tappedAt  time.Time
}

func (g *memoryGame) Prepare(_ *shell.App, level model.Preset) error {
	g.level = *level.Memory
	return nil
}

func (g *memoryGame) Deal(seed uint64) (memory.State, error) { return g.level.Deal(seed) }

func (g *memoryGame) Attach(s *screen[memory.State, memory.Move]) setup {
	g.s, g.board, g.scores = s, board.NewMemory(s.App.Painter), look.Stack()
	g.board.OnTurn = g.turn
	return setup{
		content: look.Frame(g.scores, g.board, nil), board: g.board,
		lesson: look.T("Turn two cards. If they are a pair, they are yours."),
		drawer: shell.Item{Label: look.T("More"), Icon: paint.IconMore},
	}
}

func (g *memoryGame) turn(card int) {
	// A double tap on the second card of a mismatch must not start the next turn.
	again := card == g.tapped && time.Since(g.tappedAt) < doubleTap
	g.tapped, g.tappedAt = card, time.Now()
	switch state := g.s.state(); {
	case again && state.IsUp(card):
	case !state.ComputerToMove():
		g.s.play(memory.TurnUp(card))
	case state.Mismatch():
		g.s.play(memory.TurnBack())
	}
}

func (g *memoryGame) Dealt(state memory.State) {
	g.previewed = state.Started() || g.level.Preview() == 0
	g.board.Deal(state)
	g.showScores(state)
}

func (g *memoryGame) Changed(before, after memory.State) {
	g.previewed = true
	g.board.Update(after)
	g.showScores(after)
	switch {
	case after.Mismatch():
		g.s.App.Sound.Play(sound.Miss)
	case after.Turns() > before.Turns():
		g.s.App.Sound.Play(sound.Match)
	case len(after.Up()) > 0:
		g.s.App.Sound.Play(sound.Turn)
	}
}

func (g *memoryGame) Run() {
	switch state := g.s.state(); {
	case !g.previewed:
		// The wait lets the table be seen face down, and then the cards be drawn.
		g.timer.After(400*time.Millisecond, g.preview)
	case state.Mismatch() && !g.level.WaitForTap:
		g.timer.After(board.TurnTime+g.level.Mismatch(), func() { g.s.play(memory.TurnBack()) })
	case !state.Mismatch() && state.ComputerToMove():
		g.timer.After(computerThinks, func() {
			move, _ := state.ComputerMove(game.Rand(g.s.App.Seed()))
			g.s.play(move)
		})
	}
}

func (g *memoryGame) preview() {
	if !g.board.Ready() {
		g.Run()
		return
	}
	g.board.ShowAll(true)
	g.timer.After(board.TurnTime+g.level.Preview(), func() {
		g.previewed = true
		g.board.ShowAll(false)
		g.Run()
	})
}

func (g *memoryGame) Halt() {
	if g.timer.Stop(); !g.previewed {
		g.board.ShowAll(false)
	}
}

func (g *memoryGame) Close() { g.board.Close() }

func (g *memoryGame) Hint() {
	if state := g.s.state(); g.s.playing() && !state.ComputerToMove() {
		g.board.Hint(state.Hint())
		g.s.hinted()
	}
}

func (g *memoryGame) Drawer() []shell.Item { return nil }

func (g *memoryGame) Status(state memory.State) string { return turns(state.Turns()) }

func turns(n int) string { return look.Count(n, "%d turn", "%d turns") }

func (g *memoryGame) Describe(result game.Result) string {
	return g.s.withTime(turns(result.Spent), result)
}

func (g *memoryGame) Ending() ending {
	state := g.s.state()
	if len(state.Seats()) == 1 {
		return ending{summary: againstPar(g.s.round.Result())}
	}
	var winners []string
	for _, seat := range state.Winners() {
		winners = append(winners, seatName(state, seat))
	}
	if len(winners) > 1 {
		return ending{title: look.T("It is a tie!"), summary: strings.Join(winners, " · ")}
	}
	return ending{title: look.T("%s wins!", winners[0])}
}

func (g *memoryGame) Keep(save *model.Save, record *model.MemoryRecord) { save.Memory = record }

func seatName(state memory.State, seat int) string {
	if state.Seats()[seat] == memory.Person {
		return look.T("Player %d", seat+1)
	}
	return look.T("Robot %d", seat+1)
}

// showScores shows each seat's pairs. Whose turn it is has a filled plate and an arrow.
func (g *memoryGame) showScores(state memory.State) {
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
	g.scores.Set(look.Narrow(130*float32(len(plates)), look.Pad(4, 2, look.Grid(64, plates...))))
}
