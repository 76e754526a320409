package editor

import (
	"context"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// crop lets a photo be placed under a grid of so many columns and rows.
func (e editor) crop(ref photo.Ref, grid image.Point, done func(photo.Crop)) {
	e.cropTo(ref, grid, grid, done)
}

// cropTo is crop for a window of another shape than the grid's.
func (e editor) cropTo(ref photo.Ref, shape, grid image.Point, done func(photo.Crop)) {
	e.app.Task(i18n.T("Opening"), func(context.Context, func(int, int)) (func(), error) {
		whole, err := e.app.Painter.Whole(ref.ID)
		if err != nil {
			return nil, err
		}
		// Zooming uploads the picture again, so it is kept smaller than the photo.
		small := photo.Fit(whole, 1400)
		start := frameOf(ref.Crop, whole.Rect.Size(), float64(shape.X)/float64(shape.Y))
		return func() { e.showCropper(newCropper(small, start, grid), done) }, nil
	})
}

func (e editor) showCropper(c *cropper, done func(photo.Crop)) {
	const zoomSteps = 100
	zoom := look.NewSlider(i18n.T("Zoom"), 0, zoomSteps, 0, func(value int) {
		c.frame.zoom = math.Pow(mostZoom, float64(value)/zoomSteps)
		c.set(c.frame.clamped())
	})
	zoom.Step = 2
	sharp := sharpPuzzle
	if c.grid == image.Pt(1, 1) {
		sharp = sharpFace
	}
	advice := look.Note("").Centred().Cut(2)
	c.changed = func() {
		zoom.Value = int(math.Round(zoomSteps * math.Log(c.frame.zoom) / math.Log(mostZoom)))
		zoom.Refresh()
		advice.Text, advice.Tone = i18n.T("Drag the photo, and zoom until it sits right."), look.SoftInk
		switch {
		case tooSmall(c.frame.stored, sharp):
			advice.Text, advice.Tone = i18n.T("This photo is too small to look sharp."), look.Tomato
		case zoom.Value > 0 && tooSmall(c.frame.crop().Size(c.frame.stored), sharp):
			advice.Text, advice.Tone = i18n.T("This part is too small to look sharp. Zoom out."), look.Tomato
		}
		advice.Refresh()
	}
	c.set(c.frame)

	turn := look.NewButton(i18n.T("Turn"), paint.IconTurn, func() { c.set(c.frame.turned()) })
	finish := func() {
		e.app.Pop()
		done(c.frame.crop())
	}
	bar := e.app.Bar(i18n.T("Crop"), look.NewButton(i18n.T("Done"), paint.IconCheck, finish).As(look.Filled), look.Space(1, 0))
	tools := look.Column(0, look.Stack(look.Space(0, 2*advice.LineHeight()), advice), look.Row(look.NewIcon(paint.IconSearch, 24, look.SoftInk), zoom, turn))
	e.app.Push(&shell.Screen{
		Content: look.Frame(bar, c, look.Narrow(560, look.Pad(12, 6, tools))), Focus: c, OnSave: finish,
		OnClose: func() { look.SetPixels(c.picture, nil) },
	})
}

// cropper is a photo that is dragged beneath a fixed window with grid lines.
type cropper struct {
	widget.BaseWidget
	look.Gesture
	look.Keys
	frame   frame
	grid    image.Point
	changed func()

	source  *image.RGBA
	turns   int // of the picture that is drawn, or on its way
	turning work.Job
	window  look.Box
	picture *canvas.Image
	shades  [4]*canvas.Rectangle
	lines   []*canvas.Rectangle
	ring    *canvas.Rectangle
}

func newCropper(source *image.RGBA, start frame, grid image.Point) *cropper {
	c := &cropper{source: source, frame: start, grid: grid, turns: -1, picture: look.Sprite(), ring: look.Ring()}
	c.ExtendBaseWidget(c)
	c.Gesture.Bind(c)
	c.Keys.Bind(c)
	for i := range c.shades {
		c.shades[i] = &canvas.Rectangle{}
	}
	for range grid.X + grid.Y - 2 {
		c.lines = append(c.lines, canvas.NewRectangle(paint.Faded(paint.White, 0.8)))
	}
	var last fyne.Position
	c.OnPress = func(at fyne.Position) { last = at }
	c.OnMove = func(at fyne.Position) {
		c.set(c.frame.panned(float64((at.X-last.X)/c.window.Width), float64((at.Y-last.Y)/c.window.Height)))
		last = at
	}
	c.OnKey = func(key fyne.KeyName) bool {
		direction, isArrow := look.Arrow(key)
		before := c.frame
		c.set(c.frame.panned(float64(direction.DX)/20, float64(direction.DY)/20))
		return isArrow && c.frame != before
	}
	return c
}

func (c *cropper) set(f frame) {
	c.frame = f
	if f.turns != c.turns {
		c.turns = f.turns
		look.SetPixels(c.picture, nil)
		c.turning.Start(func(context.Context) func() {
			turned := photo.Crop{Turns: f.turns}.Cut(c.source)
			return func() { look.SetPixels(c.picture, turned) }
		})
	}
	c.Refresh()
	c.changed()
}

// Scrolled zooms with the wheel. Having it also makes Fyne clip the photo to the widget.
func (c *cropper) Scrolled(e *fyne.ScrollEvent) {
	c.frame.zoom *= math.Pow(1.004, float64(e.Scrolled.DY))
	c.set(c.frame.clamped())
}

func (c *cropper) Name() string                        { return i18n.T("The photo to crop") }
func (c *cropper) CreateRenderer() fyne.WidgetRenderer { return look.Render(c) }
func (c *cropper) MinSize() fyne.Size                  { return fyne.Size{} }

func (c *cropper) Parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{c.picture}
	for _, rectangle := range append(c.shades[:], c.lines...) {
		parts = append(parts, rectangle)
	}
	return append(parts, c.ring)
}

func (c *cropper) Arrange(size fyne.Size) {
	room, shape := size.SubtractWidthHeight(2*look.Margin, 2*look.Margin).Max(fyne.NewSquareSize(1)), float32(c.frame.shape)
	c.window.Size = fyne.NewSize(min(room.Width, room.Height*shape), min(room.Height, room.Width/shape))
	c.window.Position = fyne.NewPos((size.Width-c.window.Width)/2, (size.Height-c.window.Height)/2)
	w, crop := c.window, c.frame.crop()
	width, height := w.Width/float32(crop.W), w.Height/float32(crop.H)
	look.Place(c.picture, w.X-float32(crop.X)*width, w.Y-float32(crop.Y)*height, width, height)

	look.Place(c.shades[0], 0, 0, size.Width, w.Y)
	look.Place(c.shades[1], 0, w.Y+w.Height, size.Width, w.Y)
	look.Place(c.shades[2], 0, w.Y, w.X, w.Height)
	look.Place(c.shades[3], w.X+w.Width, w.Y, w.X, w.Height)
	for _, shade := range c.shades {
		shade.FillColor = paint.Faded(look.Colour(look.Ground), 0.72)
	}
	for i, line := range c.lines {
		if i < c.grid.X-1 {
			look.Place(line, w.X+w.Width*float32(i+1)/float32(c.grid.X)-1, w.Y, 2, w.Height)
		} else {
			look.Place(line, w.X, w.Y+w.Height*float32(i+2-c.grid.X)/float32(c.grid.Y)-1, w.Width, 2)
		}
	}
	tone := look.Teal
	if c.Focused {
		tone = look.Ink
	}
	look.ShowRing(c.ring, w, 0, tone, true)
}
