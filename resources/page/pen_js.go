package page

import (
	"fmt"
	"image"
	"image/color"
	"syscall/js"
)

// Colour returns a colour as CSS writes it.
func Colour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }

// AddFont waits until the page has a font. If it cannot be read, the device's own will do.
func AddFont(family, weight string, file []byte) {
	face := New("FontFace", family, Array(file), Object{"weight": weight})
	if _, err := Await(face.Call("load")); err == nil {
		Document().Get("fonts").Call("add", face)
	}
}

// Pen writes on a canvas that is never shown. Its fonts are named as in CSS.
type Pen struct{ canvas, context js.Value }

// NewPen returns a pen.
func NewPen() Pen {
	canvas := Document().Call("createElement", "canvas")
	canvas.Set("lang", Navigator().Get("language")) // Chinese and Japanese draw some characters differently
	return Pen{canvas, canvas.Call("getContext", "2d", Object{"willReadFrequently": true})}
}

// Width measures a line.
func (p Pen) Width(line, font string) float64 {
	p.context.Set("font", font)
	return p.context.Call("measureText", line).Get("width").Float()
}

// Write returns a clear image with a line centred on a baseline.
func (p Pen) Write(line, font string, colour color.NRGBA, size image.Point, baseline float32) *image.NRGBA {
	p.canvas.Set("width", size.X) // which also clears it
	p.canvas.Set("height", size.Y)
	p.context.Set("font", font)
	p.context.Set("fillStyle", Colour(colour))
	p.context.Set("textAlign", "center")
	p.context.Call("fillText", line, float32(size.X)/2, baseline, size.X)
	pixels := Bytes(p.context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	return &image.NRGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}
