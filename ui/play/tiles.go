package play

import (
	"hash/crc32"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/tiles"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/sound"
	"picnic/ui/work"
)

func tilesGame() Game {
	return Game{
		Kind: tiles.Kind, Name: i18n.T("Tiles"), Icon: paint.IconTiles, Tone: look.Plum,
		Size: func(level model.Preset) string { return i18n.Count(level.Tiles.Total(), "%d tile", "%d tiles") },
		Cover: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.TilesCover(*level.Tiles, size)
		},
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Emblem(level.Tiles.Faces[0], paint.Plum, size)
		},
		Lesson: (*paint.Painter).TilesLesson,
		prepare: func(h Host, save model.Save) (func() *shell.Screen, error) {
			return prepare(h, save, &tilesController{})
		},
	}
}

type tilesController struct {
	screen  *screen[tiles.State, tiles.Move]
	level   tiles.Level
	board   *board.Tiles
	adviser tiles.Adviser
	// thinking is the solver's work, which any move cancels.
	thinking work.Job
	timer    work.Timer
	// showing holds the picks that "Show me" has yet to play. The stop button ends it.
	showing []tiles.Move
	stop    *look.Button
	// prompting is set while a message says what a prop waits for.
	prompting  bool
	sinceMatch int
}

func (c *tilesController) Prepare(_ Host, level model.Preset) error {
	c.level = *level.Tiles
	return nil
}

func (c *tilesController) Deal(seed uint64) (tiles.State, error) { return c.level.Deal(seed) }

func (c *tilesController) Attach(s *screen[tiles.State, tiles.Move]) setup {
	c.screen, c.board = s, board.NewTiles(s.app.Painter)
	c.board.OnMiss = func() {
		c.Halt()
		s.app.Sound.Play(sound.Miss)
	}
	c.board.OnPick = func(id int) {
		if c.showing != nil {
			c.Halt() // a tap takes over, and is not yet a move
			return
		}
		s.play(tiles.Pick(id))
	}
	c.stop = look.NewButton(i18n.T("Stop"), paint.IconStop, c.Halt).As(look.Stacked).In(look.Plum)
	c.stop.Selected = true
	c.board.OnGivenUp = c.Halt
	setup := setup{
		content: c.board, board: c.board, undo: !c.level.NoProps, keepsLoss: true, scene: sceneFor(s.save.Level), forSmallChildren: c.level.NoLosing,
		lesson: i18n.T("Tap the bright tiles. When the tray has %d alike, they vanish.", c.level.Match),
	}
	if !c.level.NoProps {
		setup.tool = look.NewButton(i18n.T("Props"), paint.IconProps, c.offerProps)
	}
	return setup
}

func (c *tilesController) Dealt(state tiles.State) { c.board.Deal(state, c.level.Faces) }

func (c *tilesController) Changed(before, after tiles.State) {
	c.board.Update(after)
	c.screen.app.Messages.Hide()
	c.sinceMatch++
	switch {
	case after.Left() < before.Left():
		if c.sinceMatch > after.Match() { // any pick beyond the set ends a run of matches
			c.screen.matches = 0
		}
		c.sinceMatch = 0
		c.screen.celebrate()
	case after.IsNearlyFull() && len(after.Tray()) > len(before.Tray()):
		c.board.WarnOfTray()
		c.screen.app.Sound.Play(sound.Warn)
	default:
		c.screen.app.Sound.Play(sound.Pick)
	}
}

func (c *tilesController) Teach(state tiles.State) []tiles.Move { return state.WayToASet() }

func (c *tilesController) Path(move tiles.Move) (from, to look.Box) {
	return c.board.Where(move.Tile), c.board.Where(move.Tile)
}

func (c *tilesController) Show(state tiles.State) { c.board.Update(state) }

func (c *tilesController) Nudge() {
	if picks := c.screen.state().WayToASet(); len(picks) > 0 && c.showing == nil {
		c.board.Wiggle(picks[0].Tile)
	}
}

func (c *tilesController) Run() {}

func (c *tilesController) Halt() {
	c.thinking.Cancel()
	c.timer.Stop()
	c.showing = nil
	c.board.Choose(false, nil)
	c.screen.view.replaceTools()
	c.screen.app.Screens.SetMode(c.screen.own, nil)
	c.screen.view.regainFocus(c.board)
	if c.prompting {
		c.prompting = false
		c.screen.app.Messages.Hide()
	}
}

func (c *tilesController) Close() { c.board.Close() }

func (c *tilesController) Drawer() []shell.Item {
	items := []shell.Item{c.rewindItem(i18n.T("Back to where I could win"))}
	if c.screen.host.IsWrapped(c.screen.save.Level) { // which has a "Show me" that always wins
		return items
	}
	return slices.Insert(items, 0, shell.Item{Label: i18n.T("Show me"), Icon: paint.IconPlay, Do: func() { c.withSolution(c.playPicks) }})
}

func (c *tilesController) Status(state tiles.State) string {
	return i18n.Count(state.Left(), "%d tile", "%d tiles")
}

// Describe names each kind of help that was had. What "Show me" played counts as hints.
func (c *tilesController) Describe(result game.Result) string {
	var help []string
	if result.Spent > 0 {
		help = append(help, i18n.Count(result.Spent, "%d prop", "%d props"))
	}
	if result.Undos > 0 {
		help = append(help, i18n.Count(result.Undos, "%d step back", "%d steps back"))
	}
	if result.Hints > 0 {
		help = append(help, i18n.Count(result.Hints, "%d hint", "%d hints"))
	}
	if help == nil {
		return c.screen.withTime(i18n.T("Won without help"), result)
	}
	return c.screen.withTime(i18n.T("Won with %s", strings.Join(help, ", ")), result)
}

func (c *tilesController) Ending() ending {
	if c.screen.state().Outcome() == game.Won {
		painter, faces := c.screen.app.Painter, c.level.Faces[:c.level.Kinds]
		return ending{instead: look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return painter.Trophy(faces, size) })}
	}
	lost := ending{title: i18n.T("The tray is full"), ways: []shell.Item{c.rewindItem(i18n.T("Back to where I could win"))}}
	if c.screen.setup.undo {
		lost.ways = append(lost.ways, shell.Item{Label: i18n.T("Undo"), Icon: paint.IconUndo, Do: c.screen.undoMove})
		lost.ways = append(lost.ways, slices.DeleteFunc(c.props(), func(prop shell.Item) bool { return prop.Do == nil })...)
	}
	return lost
}

// sceneFor gives a level one of the built-in pictures, the same each time.
func sceneFor(level model.Preset) photo.Ref {
	scenes := model.Scenes()
	return photo.Ref{ID: scenes[crc32.ChecksumIEEE([]byte(level.Name))%uint32(len(scenes))]}
}
