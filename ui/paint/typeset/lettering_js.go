package typeset

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"fyne.io/fyne/v2/theme"
	lru "github.com/hashicorp/golang-lru/v2"

	"picnic/resources/page"
)

// SystemLettering returns the browser's. The first call waits for the fonts.
var SystemLettering = sync.OnceValue(func() Lettering {
	page.AddFont("Picnic", "normal", theme.DefaultTextFont().Content())
	page.AddFont("Picnic", "bold", theme.DefaultTextBoldFont().Content())
	widths, _ := lru.New[measured, float32](2048) // which fails only for no room
	return browserLettering{page.NewPen(), widths}
})

// browserLettering draws text in Picnic's font, or the device's for other scripts.
type browserLettering struct {
	pen    page.Pen
	widths *lru.Cache[measured, float32]
}

type measured struct {
	line string
	font Font
}

func (f Font) css() string {
	weight := "normal"
	if f.Bold {
		weight = "bold"
	}
	return fmt.Sprintf("%s %gpx Picnic, sans-serif", weight, f.Size)
}

func (l browserLettering) Width(line string, font Font) float32 {
	width, known := l.widths.Get(measured{line, font})
	if !known {
		width = float32(math.Ceil(l.pen.Width(line, font.css())))
		l.widths.Add(measured{line, font}, width)
	}
	return width
}

func (l browserLettering) Draw(line string, font Font, colour color.NRGBA, size image.Point) *image.RGBA {
	const middleToBaseline = 0.37
	size = image.Pt(max(1, size.X), max(1, size.Y))
	written := l.pen.Write(line, font.css(), colour, size, float32(size.Y)/2+middleToBaseline*font.Size)
	dst := image.NewRGBA(written.Rect)
	draw.Draw(dst, dst.Rect, written, image.Point{}, draw.Src)
	return dst
}
