package look

import (
	"context"
	"image"
	"image/color"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	lru "github.com/hashicorp/golang-lru/v2"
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
	base
	// DrawLimit bounds how many are drawn at once. Slow pictures get their own, so
	// that the others do not wait for them.
	DrawLimit *semaphore.Weighted

	draw   func(size image.Point) *image.RGBA
	drawn  image.Point
	sprite *canvas.Image
	job    work.Job
}

// NewPicture returns a picture of at least a size. Draw may return nil for nothing.
func NewPicture(least fyne.Size, draw func(size image.Point) *image.RGBA) *Picture {
	p := &Picture{DrawLimit: drawLimit, draw: draw, sprite: Sprite()}
	SetPixels(p.sprite, nil)
	p.extend(p, least, p.sprite)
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

// Release frees the pictures within an object that will not be shown again.
// Fyne itself holds on to a widget for a minute or more.
func Release(root fyne.CanvasObject) {
	Walk(root, func(object fyne.CanvasObject, _ fyne.Position) bool {
		if picture, ok := object.(*Picture); ok {
			picture.job.Cancel()
			picture.drawn = image.Point{}
			SetPixels(picture.sprite, nil)
		}
		return true
	})
}

// Framed returns a picture with the round corners of a cover.
func Framed(draw func(size image.Point) *image.RGBA) *Picture {
	radius := float64(11 * Scale())
	return NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA { return paint.Framed(draw(size), radius) })
}

// Icon shows a paint.Icon in a tone.
type Icon struct {
	base
	Icon   paint.Icon
	Tone   Tone
	sprite *canvas.Image
}

type iconKey struct {
	icon   paint.Icon
	pixels int
	colour color.NRGBA
}

var drawnIcons, _ = lru.New[iconKey, *image.RGBA](512)

// NewIcon returns an icon, side points square.
func NewIcon(icon paint.Icon, side float32, tone Tone) *Icon {
	i := &Icon{Icon: icon, Tone: tone, sprite: Sprite()}
	i.extend(i, fyne.NewSquareSize(side), i.sprite)
	return i
}

// Arrange implements Composite.
func (i *Icon) Arrange(size fyne.Size) {
	if size.IsZero() {
		return
	}
	key := iconKey{i.Icon, Pixels(i.least).X, Colour(i.Tone)}
	img, ok := drawnIcons.Get(key)
	if !ok {
		img = key.icon.Draw(key.pixels, key.colour)
		drawnIcons.Add(key, img)
	}
	SetPixels(i.sprite, img)
	centred(i.least, size).Put(i.sprite)
}
