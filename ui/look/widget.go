package look

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Composite is a widget made of parts that it arranges itself. It returns
// Render(itself) from CreateRenderer, and has its own MinSize.
type Composite interface {
	fyne.Widget
	Parts() []fyne.CanvasObject
	// Arrange places and colours the parts. Refresh calls it too.
	Arrange(size fyne.Size)
}

// Render returns the renderer of a composite. Its Refresh leaves the parts'
// textures alone, where Fyne's would upload each one again.
func Render(widget Composite) fyne.WidgetRenderer { return renderer{widget} }

type renderer struct{ Composite }

func (r renderer) Destroy()                     {}
func (r renderer) Layout(size fyne.Size)        { r.Arrange(size) }
func (r renderer) Objects() []fyne.CanvasObject { return r.Parts() }

func (r renderer) Refresh() {
	r.Arrange(r.Size())
	Repaint()
}

// Canvas returns the canvas of Picnic's one window.
func Canvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return nil // the app is closing
	}
	return windows[len(windows)-1].Canvas()
}

// Repaint asks for a new frame, and uploads no texture for it.
func Repaint() {
	if c := Canvas(); c != nil {
		c.Refresh(&canvas.Rectangle{})
	}
}

// Scale returns how many of the screen's pixels make a point.
func Scale() float32 {
	c := Canvas()
	if c == nil {
		return 1
	}
	const points = 4096
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(points, 0))
	return max(0.1, float32(pixels)/points)
}

// Pixels returns a size in the screen's pixels.
func Pixels(size fyne.Size) image.Point {
	scale := float64(Scale())
	return image.Pt(int(math.Round(float64(size.Width)*scale)), int(math.Round(float64(size.Height)*scale)))
}

// Place moves and sizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(max(0, width), max(0, height)))
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	Repaint()
}

// Front returns what takes input now: the top sheet, or else the screen.
func Front() fyne.CanvasObject {
	if sheet := Canvas().Overlays().Top(); sheet != nil {
		return sheet
	}
	return Canvas().Content()
}

// Walk visits root and every visible object within it, parents first, each with
// its position from root's parent. Where visit returns false it goes no deeper.
func Walk(root fyne.CanvasObject, visit func(object fyne.CanvasObject, at fyne.Position) bool) {
	walk(root, fyne.Position{}, visit)
}

func walk(object fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position) bool) {
	at := origin.Add(object.Position())
	if !object.Visible() || !visit(object, at) {
		return
	}
	for _, part := range partsOf(object) {
		walk(part, at, visit)
	}
}

func partsOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{parent.Content}
	case Composite:
		return parent.Parts()
	}
	return nil
}

// RefreshAll refreshes everything within an object, hidden or not, as after a
// change of theme or scale.
func RefreshAll(object fyne.CanvasObject) {
	switch object.(type) {
	case Composite, *Entry:
		object.Refresh()
	}
	for _, part := range partsOf(object) {
		RefreshAll(part)
	}
}

// Contains reports whether an object is a visible part of root.
func Contains(root, object fyne.CanvasObject) (found bool) {
	Walk(root, func(part fyne.CanvasObject, _ fyne.Position) bool {
		found = found || part == object
		return !found
	})
	return found
}

// Sprite returns an image that is drawn the cheap way, with no resampling on the CPU.
func Sprite() *canvas.Image {
	// Fyne's painters for phones and browsers lack the fastest mode, and log that at every upload.
	// A phone's pixels are fine enough for the nearest one to do.
	if fyne.CurrentDevice().IsMobile() || fyne.CurrentDevice().IsBrowser() {
		return &canvas.Image{ScaleMode: canvas.ImageScalePixels}
	}
	return &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
}

// SetPixels gives a sprite a new picture, or none.
func SetPixels(sprite *canvas.Image, pixels *image.RGBA) {
	if pixels == nil {
		pixels = &image.RGBA{Pix: make([]uint8, 4), Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	}
	if sprite.Image != image.Image(pixels) {
		sprite.Image = pixels
		sprite.Refresh()
	}
}
