//go:build probe

package main

import (
	"image/color"
	"log"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model"
	"picnic/model/tiles"
	"picnic/tools/probe"
)

// With the probe tag the window holds a sheep deal drawn the plain way, as a
// rectangle and a text for each tile, with one of them moving.
func init() {
	go probe.Serve()
	fill = func(content *fyne.Container) {
		levels := model.BuiltIn()
		level := levels[slices.IndexFunc(levels, func(level model.Preset) bool { return level.ID == "tiles-sheep" })].Tiles
		state, err := level.Deal(1)
		if err != nil {
			log.Fatal(err)
		}
		const cell = 20 // in a window of 800 × 600, where Picnic's are a little larger
		var tile, face fyne.CanvasObject
		for id := range state.HeapCount() {
			x, y := state.Position(id)
			tile = &canvas.Rectangle{FillColor: color.White, StrokeColor: color.Black, StrokeWidth: 1, CornerRadius: 10}
			face = &canvas.Text{Text: level.Faces[state.Kind(id)].Emoji, TextSize: 2 * cell, Color: color.Black, Alignment: fyne.TextAlignCenter}
			for _, part := range []fyne.CanvasObject{tile, face} {
				part.Move(fyne.NewPos(float32(x*cell), float32(y*cell)))
				part.Resize(fyne.NewSquareSize(tiles.TileSize * cell))
				content.Add(part)
			}
		}
		flight := canvas.NewPositionAnimation(tile.Position(), fyne.NewPos(600, 300), 200*time.Millisecond, func(at fyne.Position) {
			tile.Move(at)
			face.Move(at)
		})
		flight.RepeatCount = fyne.AnimationRepeatForever
		flight.Start()
	}
}
