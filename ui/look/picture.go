package look

import (
	"context"
	"image"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/sync/semaphore"

	"picnic/model/game"
	"picnic/ui/paint"
	"picnic/ui/work"
)

// drawLimit bounds how many pictures are drawn at once, to leave the UI thread a core.
var drawLimit = semaphore.NewWeighted(int64(max(1, runtime.NumCPU()-1)))

// Picture shows an image that is drawn off the UI thread, at exactly the
// widget's size in pixels.
type Picture struct {
	widget.BaseWidget
	// DrawLimit bounds how many are drawn at once. Slow pictures get their own, so
	// that the others do not wait for them.
	DrawLimit *semaphore.Weighted

	least  fyne.Size
	draw   func(size image.Point) *image.RGBA
	drawn  image.Point
	sprite *canvas.Image
	job    work.Job
}

// NewPicture returns a picture of at least a size. Draw may return nil for nothing.
func NewPicture(least fyne.Size, draw func(size image.Point) *image.RGBA) *Picture {
	p := &Picture{DrawLimit: drawLimit, least: least, draw: draw, sprite: Sprite()}
	SetPixels(p.sprite, nil)
	p.ExtendBaseWidget(p)
	return p
}

// NewFace returns a picture of a face, at least side points square.
func NewFace(painter *paint.Painter, face game.Face, side float32) *Picture {
	return NewPicture(fyne.NewSquareSize(side), func(size image.Point) *image.RGBA {
		switch {
		case face.Word != "": // its dark ink needs a pale card
			return painter.Card(face, size)
		case face.Photo.ID != "":
			return paint.Framed(painter.Face(face, size), float64(min(size.X, size.Y))/6)
		}
		return painter.Face(face, size)
	})
}

// Set changes what the picture shows. The old image stays until the new one is drawn.
func (p *Picture) Set(draw func(size image.Point) *image.RGBA) {
	p.draw, p.drawn = draw, image.Point{}
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return Render(p) }

// Parts implements Composite.
func (p *Picture) Parts() []fyne.CanvasObject { return []fyne.CanvasObject{p.sprite} }

// MinSize implements fyne.Widget.
func (p *Picture) MinSize() fyne.Size { return p.least }

// Arrange implements Composite.
func (p *Picture) Arrange(size fyne.Size) {
	p.sprite.Resize(size)
	pixels, draw := Pixels(size), p.draw
	if pixels == p.drawn || pixels.X < 1 || pixels.Y < 1 || draw == nil {
		return
	}
	p.drawn = pixels
	limit := p.DrawLimit
	p.job.Start(func(ctx context.Context) func() {
		if limit.Acquire(ctx, 1) != nil {
			return nil
		}
		defer limit.Release(1)
		img := draw(pixels)
		return func() { SetPixels(p.sprite, img) }
	})
}

// release frees the image of a picture that has left the screen, and stops drawing it.
func (p *Picture) release() {
	p.job.Cancel()
	p.drawn = image.Point{}
	SetPixels(p.sprite, nil)
}

// Release frees the pictures within an object that will not be shown again.
// Fyne itself holds on to a widget for a minute or more.
func Release(root fyne.CanvasObject) {
	Walk(root, func(object fyne.CanvasObject, _ fyne.Position) bool {
		if picture, ok := object.(*Picture); ok {
			picture.release()
		}
		return true
	})
}

// Framed returns a picture with the round corners of a cover.
func Framed(draw func(size image.Point) *image.RGBA) *Picture {
	radius := float64(11 * Scale())
	return NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return paint.Framed(draw(size), radius) })
}
