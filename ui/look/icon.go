package look

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	lru "github.com/hashicorp/golang-lru/v2"

	"picnic/ui/paint"
)

// Icon shows a paint.Icon in a tone.
type Icon struct {
	widget.BaseWidget
	Icon   paint.Icon
	Tone   Tone
	side   float32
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
	i := &Icon{Icon: icon, Tone: tone, side: side, sprite: Sprite()}
	i.ExtendBaseWidget(i)
	return i
}

// CreateRenderer implements fyne.Widget.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer { return Render(i) }

// Parts implements Composite.
func (i *Icon) Parts() []fyne.CanvasObject { return []fyne.CanvasObject{i.sprite} }

// MinSize implements fyne.Widget.
func (i *Icon) MinSize() fyne.Size { return fyne.NewSquareSize(i.side) }

// Arrange implements Composite.
func (i *Icon) Arrange(size fyne.Size) {
	if size.IsZero() {
		return
	}
	key := iconKey{i.Icon, Pixels(i.MinSize()).X, Colour(i.Tone)}
	img, ok := drawnIcons.Get(key)
	if !ok {
		img = key.icon.Draw(key.pixels, key.colour)
		drawnIcons.Add(key, img)
	}
	SetPixels(i.sprite, img)
	Place(i.sprite, (size.Width-i.side)/2, (size.Height-i.side)/2, i.side, i.side)
}
