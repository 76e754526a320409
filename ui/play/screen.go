package play

import (
	"cmp"
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

// controller joins one game's board to the screen.
type controller[S game.State[S, M], M any] interface {
	// Prepare and Deal run off the UI thread.
	Prepare(app *shell.App, level model.Preset) error
	Deal(seed uint64) (S, error)

	// Attach builds the board, and describes the game to the screen.
	Attach(s *screen[S, M]) setup
	// Dealt shows a position with no motion, and Changed moves on to another.
	Dealt(state S)
	Changed(before, after S)
	// Run starts whatever goes on by itself, such as a computer's turn; Halt stops it.
	Run()
	Halt()
	Close()

	Hint()
	Drawer() []shell.Item
	Status(state S) string
	Describe(result game.Result) string
	Ending() ending
}

// setup is what stays the same for a whole game.
type setup struct {
	content fyne.CanvasObject
	board   fyne.Focusable
	lesson  string
	undo    bool
	// keepsLoss is set if a lost game has a way back, and so is still saved.
	keepsLoss bool
	// tool is the game's own button in the bar, if it has one.
	tool *look.Button
	// drawer names the button for everything else.
	drawer shell.Item
}

// screen is one level being played.
type screen[S game.State[S, M], M any] struct {
	app   *shell.App
	host  Host
	setup setup
	// save holds the player and the level. With no player it is a trial.
	save       model.Save
	controller controller[S, M]
	round      *game.Round[S, M]

	view    *view
	undoKey *look.Button
	clock   clock
	paused  bool
	// hasMoved is set by the first move made here: looking at a game takes no time.
	hasMoved bool
	dealing  work.Job
	finish   work.Timer
}

func newScreen[S game.State[S, M], M any](h Host, save model.Save, round *game.Round[S, M], r controller[S, M]) *shell.Screen {
	s := &screen[S, M]{app: h.App, host: h, save: model.Save{ID: cmp.Or(save.ID, model.NewID()), Player: save.Player, Level: save.Level}, controller: r}
	s.setup = r.Attach(s)
	s.view = newView(h.App, shell.LevelName(save.Level), s.setup.content, s.tools())
	s.clock.onSecond = s.showStatus
	s.start(round)
	if round.Played() > 0 {
		s.rememberOpen(save.Level.ID)
	}
	return &shell.Screen{
		Content: s.view.root, Focus: s.setup.board, FillsWindow: true,
		OnShow: s.explainOnce, OnAway: s.pause, OnClose: s.close, OnUndo: s.undoMove, OnRedo: s.redoMove,
	}
}

func (s *screen[S, M]) tools() (tools []*look.Button) {
	s.undoKey = look.NewButton(i18n.T("Undo"), paint.IconUndo, s.undoMove)
	if s.setup.undo {
		tools = append(tools, s.undoKey)
	}
	tools = append(tools, look.NewButton(i18n.T("Hint"), paint.IconHint, s.controller.Hint))
	if s.setup.tool != nil {
		tools = append(tools, s.setup.tool)
	}
	tools = append(tools,
		look.NewButton(i18n.T("Pause"), paint.IconPause, s.pause),
		look.NewButton(s.setup.drawer.Label, s.setup.drawer.Icon, s.openDrawer))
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
	s.round, s.paused, s.hasMoved = round, false, false
	s.controller.Halt()
	s.controller.Dealt(s.state())
	s.view.showBoard()
	s.followPosition()
}

// play makes a move, and reports whether it was allowed.
func (s *screen[S, M]) play(move M) bool {
	before := s.state()
	if s.paused || s.round.Play(move) != nil {
		return false
	}
	s.moved(before)
	return true
}

func (s *screen[S, M]) undoMove() { s.stepHistory(s.setup.undo && s.round.CanUndo(), s.round.Undo) }
func (s *screen[S, M]) redoMove() { s.stepHistory(s.setup.undo && s.round.CanRedo(), s.round.Redo) }

// stepHistory goes back or forward in the round's history. A win is final.
func (s *screen[S, M]) stepHistory(allowed bool, step func()) {
	if before := s.state(); allowed && !s.paused && before.Outcome() != game.Won {
		step()
		s.moved(before)
	}
}

func (s *screen[S, M]) moved(before S) {
	s.hasMoved = true
	s.dealing.Cancel()
	s.view.showBoard()
	s.controller.Halt()
	s.controller.Changed(before, s.state())
	s.followPosition()
	s.saveRound()
}

// followPosition brings the clock, the tools and what runs by itself in line with the position.
func (s *screen[S, M]) followPosition() {
	s.finish.Stop()
	s.undoKey.SetEnabled(s.round.CanUndo())
	s.clock.set(s.playing() && s.hasMoved)
	s.showStatus()
	if s.playing() {
		s.controller.Run()
	} else {
		s.end()
	}
}

func (s *screen[S, M]) showStatus() {
	time := ""
	if !s.app.Settings().HideClock {
		time = clockText(s.clock.millis())
	}
	s.view.showStatus(s.controller.Status(s.state()), time)
}

// saveRound saves the round in the background, or forgets it if there is nothing to come back to.
func (s *screen[S, M]) saveRound() {
	if s.isTrial() {
		return
	}
	s.round.Millis = s.clock.millis()
	record, outcome := s.round.Record(), s.state().Outcome()
	if len(record.Moves) == 0 || outcome == game.Won || outcome == game.Lost && !s.setup.keepsLoss {
		s.app.Library.DropGame(s.save.ID)
		return
	}
	save := s.save
	save.Record = &record
	s.app.Fail(s.app.Library.KeepGame(save))
	s.rememberOpen(s.save.Level.ID)
}

// rememberOpen notes which game to come back to if the system ends the app.
func (s *screen[S, M]) rememberOpen(level string) {
	if s.app.Settings().Playing != level {
		s.app.ChangeSettings(func(settings *model.Settings) { settings.Playing = level })
	}
}

// hinted counts a hint against the stars.
func (s *screen[S, M]) hinted() {
	s.round.Hints++
	s.app.Sound.Play(sound.Pick)
	s.saveRound()
}

func (s *screen[S, M]) pause() {
	if s.paused || !s.playing() {
		return
	}
	s.paused = true
	s.dealing.Cancel()
	s.controller.Halt()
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

func (s *screen[S, M]) buttons(items []shell.Item) (buttons []fyne.CanvasObject) {
	for _, item := range items {
		buttons = append(buttons, look.NewButton(item.Label, item.Icon, item.Do).In(s.tone()))
	}
	return buttons
}

func (s *screen[S, M]) restarts() []shell.Item {
	return []shell.Item{
		{Label: i18n.T("Same deal"), Icon: paint.IconAgain, Do: func() { s.restart(game.NewRound[S, M](s.round.History()[0])) }},
		{Label: i18n.T("New deal"), Icon: paint.IconShuffle, Do: s.newDeal},
	}
}

func (s *screen[S, M]) newDeal() {
	s.dealing.Start(func(context.Context) func() {
		round, err := dealRound(s.controller, s.app.Seed())
		if err != nil {
			return func() { s.app.Fail(err) }
		}
		return func() { s.restart(round) }
	})
}

// restart replaces the round. A game under way can be had back.
func (s *screen[S, M]) restart(round *game.Round[S, M]) {
	s.app.HideToast()
	if s.isWorthKeeping() {
		earlier, id := s.round, s.save.ID
		earlier.Millis = s.clock.millis()
		s.app.Offer(i18n.T("Started again."), shell.Item{Label: i18n.T("Go back"), Icon: paint.IconUndo, Do: func() { s.replaceRound(earlier, id) }})
	}
	s.app.Sound.Play(sound.Swap)
	s.replaceRound(round, model.NewID())
}

func (s *screen[S, M]) isWorthKeeping() bool { return s.playing() && s.round.Played() > 0 }

// replaceRound goes on with a round that is saved under an id. A game under way goes to the bin.
func (s *screen[S, M]) replaceRound(round *game.Round[S, M], id string) {
	if s.isWorthKeeping() && !s.isTrial() {
		_ = s.app.Library.Remove(library.Item{Type: library.Game, ID: s.save.ID}) // another window may have finished it
	} else {
		s.app.Library.DropGame(s.save.ID)
	}
	s.save.ID = id
	s.start(round)
	s.view.passFocus(s.setup.board)
	s.saveRound()
}

func (s *screen[S, M]) openDrawer() {
	items := s.controller.Drawer()
	if s.setup.undo && s.round.CanRedo() {
		items = slices.Insert(items, 0, shell.Item{Label: i18n.T("Redo"), Icon: paint.IconRedo, Do: s.redoMove})
	}
	items = append(append(items, s.restarts()...), shell.Item{Label: i18n.T("How to play"), Icon: paint.IconHelp, Do: s.explain})
	keys := look.Grid(92)
	sheet := s.app.Sheet(s.setup.drawer.Label, look.Pad(0, 4, keys))
	for _, item := range items {
		key := look.NewButton(item.Label, item.Icon, sheet.Then(item.Do)).As(look.Stacked).In(s.tone())
		key.SetEnabled(item.Do != nil)
		keys.Add(look.Stack(look.Space(0, 76), key))
	}
}

func (s *screen[S, M]) explainOnce() {
	kind := s.save.Level.Kind()
	if !slices.Contains(s.app.Settings().Explained, kind) {
		s.app.ChangeSettings(func(settings *model.Settings) {
			settings.Explained = append(slices.Clip(settings.Explained), kind)
		})
		s.explain()
	}
}

func (s *screen[S, M]) explain() {
	s.controller.Halt()
	s.clock.set(false)
	lesson := GameOf(s.save.Level.Kind()).Lesson
	picture := look.NewPicture(fyne.NewSize(0, 120), func(size image.Point) *image.RGBA {
		return paint.Framed(lesson(s.app.Painter, size), float64(size.Y)/8)
	})
	start := look.NewButton(i18n.T("Play"), paint.IconPlay, nil).As(look.Filled).In(s.tone())
	sheet := s.app.Sheet(i18n.T("How to play"), look.Column(12, picture, look.Label(s.setup.lesson).Centred()), start)
	start.OnTapped, sheet.OnClosed = sheet.Close, s.resume
}

func (s *screen[S, M]) close() {
	s.controller.Halt()
	s.controller.Close()
	s.dealing.Cancel()
	s.finish.Stop()
	s.clock.set(false)
	s.view.confetti.stop()
	s.rememberOpen("")
}
