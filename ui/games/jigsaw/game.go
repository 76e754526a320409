// Package jigsaw is the jigsaw on the screen: its board, its pictures and its controller.
package jigsaw

import (
	"image"

	"picnic/model"
	"picnic/model/jigsaw"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
)

// Game returns its entry in the list of games.
func Game() play.Game {
	return play.Game{
		Kind: jigsaw.Kind, Name: i18n.T("Jigsaw"), Icon: iconJigsaw, Tone: look.Sky, HasGuide: true,
		Size:  func(level model.Preset) string { return i18n.T("%d pieces", level.Jigsaw.Count()) },
		Cover: cover, Lesson: lesson, Open: play.OpenWith(newController),
		Sticker: func(painter *paint.Painter, level model.Preset, size image.Point) *image.RGBA {
			return painter.Photo(level.Jigsaw.Photo, size)
		},
	}
}
