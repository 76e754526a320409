package play

import (
	"image"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Games is the list of games, in the order that they are offered.
func Games() []Game {
	return []Game{
		puzzleGame(),
		jigsawGame(),
		memoryGame(),
		tilesGame(),
	}
}

// Game is how one of the games shows itself, and how it is opened.
type Game struct {
	Kind game.Kind
	Name string
	Icon paint.Icon
	Tone look.Tone
	// HasGuide is set if it shows its picture beside the board, which wrapping takes away.
	HasGuide bool
	// Size says how large a level is.
	Size func(level model.Preset) string
	// Cover draws the picture that stands for a playable level.
	Cover func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA
	// Sticker draws the picture that winning one earns.
	Sticker func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA
	// Lesson draws the rule in one picture, for those who cannot read.
	Lesson func(painter *paint.Painter, size image.Point) *image.RGBA

	// prepare deals or replays a round off the UI thread, and returns what builds its screen.
	prepare func(h Host, save model.Save) (func() *shell.Screen, error)
}

// GameOf returns the game of a kind that the model knows.
func GameOf(kind game.Kind) Game {
	games := Games()
	return games[slices.IndexFunc(games, func(g Game) bool { return g.Kind == kind })]
}

// Cover returns a level's picture, or its wrapping.
func Cover(painter *paint.Painter, level model.Preset, wrapped bool) *look.Picture {
	return look.Framed(DrawCover(painter, level, wrapped))
}

// DrawCover returns what draws a level's picture.
func DrawCover(painter *paint.Painter, level model.Preset, wrapped bool) func(size image.Point) *image.RGBA {
	return func(size image.Point) *image.RGBA {
		switch {
		case wrapped:
			return painter.Wrapped(size)
		case !level.IsPlayable(): // a draft may hold anything
			return paint.Unfinished(size)
		}
		return GameOf(level.Kind()).Cover(painter, level, size)
	}
}

// Title returns what a game of a level is called.
func Title(level model.Preset) string {
	if level.ID == model.Daily(time.Now()).ID {
		return i18n.T("Today's picnic")
	}
	return naming.OfLevel(level)
}
