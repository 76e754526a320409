package paint

import (
	"image"
	"image/color"
	"strings"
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

// SystemLettering is nil but in a browser.
var SystemLettering Lettering

// drawWithSystemLettering does the work of typesetter.draw in a browser.
func drawWithSystemLettering(dst *image.RGBA, box image.Rectangle, text string, largest int) {
	room := box.Size()
	for size := largest; size >= 1; size -= 1 + size/14 {
		font := Font{float32(size), true}
		fits := func(line string) bool { return SystemLettering.Width(strings.TrimSpace(line), font) <= float32(room.X) }
		lines := BreakLines(text, fits, 0)
		if len(lines)*lineHeight(size) > room.Y || size > smallestLetters(room) && !EachWordFits(text, fits) {
			continue
		}
		top := (room.Y - len(lines)*lineHeight(size)) / 2
		for i, line := range lines {
			Stamp(dst, SystemLettering.Draw(line, font, Ink, image.Pt(room.X, lineHeight(size))), box.Min.Add(image.Pt(0, top+i*lineHeight(size))))
		}
		return
	}
}
