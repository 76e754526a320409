// Package typeset breaks text into lines, and orders and places what is on them, for texts, fields and cards.
package typeset

import (
	"image"
	"image/color"
)

// Font is a size of letters, and their weight.
type Font struct {
	Size float32
	Bold bool
}

// Lettering draws text in place of Go. A browser's is several times quicker there, and has
// the device's fonts for every script.
type Lettering interface {
	Width(line string, font Font) float32
	// Draw returns one line in the middle of a clear image.
	Draw(line string, font Font, colour color.NRGBA, size image.Point) *image.RGBA
}
