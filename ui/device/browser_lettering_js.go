package device

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	lru "github.com/hashicorp/golang-lru/v2"

	"picnic/resources/page"
	"picnic/ui/paint"
)

// lettering draws text in Picnic's font, or the device's for other scripts, on a canvas that is never shown.
type lettering struct {
	canvas, pen js.Value
	widths      *lru.Cache[measured, float32]
}

type measured struct {
	line string
	font paint.Font
}

func newLettering() *lettering {
	for weight, font := range map[string]fyne.Resource{"normal": theme.DefaultTextFont(), "bold": theme.DefaultTextBoldFont()} {
		face := page.New("FontFace", "Picnic", page.Array(font.Content()), page.Object{"weight": weight})
		if _, err := page.Await(face.Call("load")); err == nil { // or else the device's own will do
			page.Document().Get("fonts").Call("add", face)
		}
	}
	l := &lettering{canvas: page.Document().Call("createElement", "canvas")}
	l.canvas.Set("lang", page.Navigator().Get("language")) // Chinese and Japanese draw some characters differently
	l.pen = l.canvas.Call("getContext", "2d", page.Object{"willReadFrequently": true})
	l.widths, _ = lru.New[measured, float32](2048)
	return l
}

func (l *lettering) use(font paint.Font) {
	weight := "normal"
	if font.Bold {
		weight = "bold"
	}
	l.pen.Set("font", fmt.Sprintf("%s %gpx Picnic, sans-serif", weight, font.Size))
}

// Width implements paint.Lettering.
func (l *lettering) Width(line string, font paint.Font) float32 {
	width, known := l.widths.Get(measured{line, font})
	if !known {
		l.use(font)
		width = float32(math.Ceil(l.pen.Call("measureText", line).Get("width").Float()))
		l.widths.Add(measured{line, font}, width)
	}
	return width
}

// Draw implements paint.Lettering.
func (l *lettering) Draw(line string, font paint.Font, colour color.NRGBA, size image.Point) *image.RGBA {
	size = image.Pt(max(1, size.X), max(1, size.Y))
	l.canvas.Set("width", size.X) // which also clears it
	l.canvas.Set("height", size.Y)
	l.use(font)
	l.pen.Set("fillStyle", cssColour(colour))
	l.pen.Set("textAlign", "center")
	if paint.IsRightToLeft(line) {
		l.pen.Set("direction", "rtl")
	}
	const middleToBaseline = 0.37
	l.pen.Call("fillText", line, float32(size.X)/2, float32(size.Y)/2+middleToBaseline*font.Size, size.X)
	drawn := page.Bytes(l.pen.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	dst := paint.Blank(size)
	draw.Draw(dst, dst.Rect, &image.NRGBA{Pix: drawn, Stride: dst.Stride, Rect: dst.Rect}, image.Point{}, draw.Src)
	return dst
}
