// Package games is the list of games, and the pictures that stand for their levels.
package games

import (
	"picnic/ui/core"
	"picnic/ui/play"
)

// The list, and what it answers.
var (
	All       = play.Games
	Of        = play.GameOf
	Cover     = play.Cover
	DrawCover = play.DrawCover
	Sticker   = play.Sticker
)

// Host returns what opens games.
func Host(app *core.App) play.Host { return play.Host{App: app, Edit: app.Editor.Edit} }
