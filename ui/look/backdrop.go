package look

import (
	"context"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"picnic/ui/work"
)

// Backdrop is a soft picture behind a screen. It is drawn small, off the UI thread, and
// enlarged by the graphics card.
type Backdrop struct {
	widget.BaseWidget
	draw   func(size image.Point, ground color.NRGBA) *image.RGBA
	size   image.Point
	ground color.NRGBA
	sprite *canvas.Image
	job    work.Job
}

// NewBackdrop returns a backdrop. Draw is given its size in points, and the theme's ground.
func NewBackdrop(draw func(size image.Point, ground color.NRGBA) *image.RGBA) *Backdrop {
	b := &Backdrop{draw: draw, sprite: &canvas.Image{}}
	SetPixels(b.sprite, nil)
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Backdrop) CreateRenderer() fyne.WidgetRenderer { return Render(b) }

// Parts implements Composite.
func (b *Backdrop) Parts() []fyne.CanvasObject { return []fyne.CanvasObject{b.sprite} }

// MinSize implements fyne.Widget.
func (b *Backdrop) MinSize() fyne.Size { return fyne.Size{} }

// Arrange implements Composite.
func (b *Backdrop) Arrange(room fyne.Size) {
	b.sprite.Resize(room)
	size, ground := image.Pt(int(room.Width), int(room.Height)), Colour(Ground)
	if size.X < 1 || size.Y < 1 || size == b.size && ground == b.ground {
		return
	}
	b.size, b.ground = size, ground
	b.job.Follow(func(context.Context) func() {
		img := b.draw(size, ground)
		return func() { SetPixels(b.sprite, img) }
	})
}
