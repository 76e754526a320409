// Package memory is the game of pairs on the screen: its board, its pictures and its controller.
package memory

import (
	"image"

	"picnic/model"
	"picnic/model/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
)

// Game returns its entry in the list of games.
func Game() play.Game {
	return play.Game{
		Kind: memory.Kind, Name: i18n.T("Memory"), Icon: paint.IconMemory, Tone: look.Tomato,
		Size:  func(level model.Preset) string { return i18n.Count(level.Memory.Cards, "%d card", "%d cards") },
		Cover: cover, Lesson: lesson, Open: play.OpenWith(newController),
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Emblem(level.Memory.Pairs[0].Face, paint.Tomato, size)
		},
	}
}
