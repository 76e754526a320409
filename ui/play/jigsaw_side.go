package play

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// jigsawSide is what lies beside a jigsaw's board: the picture, on which a
// ring marks the part in view, and the buttons that zoom.
type jigsawSide struct {
	controller   *jigsawController
	content      fyne.CanvasObject
	guide, plate fyne.CanvasObject
	// large is the picture over the table. It leaves the strip in view, to compare pieces with.
	large           fyne.CanvasObject
	inView          *canvas.Rectangle
	zoomIn, zoomOut *look.Button
}

func newJigsawSide(c *jigsawController) *jigsawSide {
	s := &jigsawSide{
		controller: c, plate: look.Plate(look.Surface, look.Radius), inView: look.Ring(),
		zoomIn:  look.NewButton(i18n.T("Zoom in"), paint.IconAdd, func() { c.board.Zoom(1) }).As(look.Bare),
		zoomOut: look.NewButton(i18n.T("Zoom out"), paint.IconMinus, func() { c.board.Zoom(-1) }).As(look.Bare),
	}
	s.guide = look.NewTappable(i18n.T("The whole picture"), s.picture(), func() { s.showLarge(!s.large.Visible()) })
	s.large = look.NewTappable(i18n.T("Close"), s.picture(), func() { s.showLarge(false) })
	s.large.Hide()
	s.inView.StrokeWidth = 2
	s.content = look.Custom(s.arrange, c.board, s.large, s.guide, s.inView, s.plate, s.zoomOut, s.zoomIn)
	return s
}

func (s *jigsawSide) picture() *look.Picture {
	painter, ref := s.controller.screen.app.Painter, s.controller.level.Photo
	return look.Framed(func(size image.Point) *image.RGBA { return painter.Photo(ref, size) })
}

func (s *jigsawSide) showLarge(shown bool) {
	if shown != s.large.Visible() {
		look.SetVisible(s.large, shown)
		s.content.Refresh()
	}
}

// fit returns the largest size of the picture's shape within some room.
func (s *jigsawSide) fit(room fyne.Size) fyne.Size {
	return board.Cut{Pixels: s.controller.picture.Size()}.Fit(room)
}

func (s *jigsawSide) followView() {
	in, out := s.controller.board.CanZoom()
	s.zoomIn.SetEnabled(in)
	s.zoomOut.SetEnabled(out)
	for _, button := range []fyne.CanvasObject{s.plate, s.zoomIn, s.zoomOut} {
		look.SetVisible(button, (in || out) && s.controller.screen.playing())
	}
	part, whole := s.controller.board.InView(), s.guide.Size()
	marked := look.Box{
		Position: s.guide.Position().AddXY(part.X*whole.Width, part.Y*whole.Height),
		Size:     fyne.NewSize(part.Width*whole.Width, part.Height*whole.Height),
	}
	look.ShowRing(s.inView, marked, 3, look.Ink, out && s.guide.Visible())
}

// arrange sets it all above the board, or to its left in a wide window.
func (s *jigsawSide) arrange(size fyne.Size) {
	const few = 12 // so many need no zoom
	c, room := s.controller, look.Box{Size: size}
	isOver := c.screen.view.ended
	look.SetVisible(s.guide, !c.level.Surprise && !isOver)
	switch {
	case isOver || c.level.Surprise && c.level.Count() <= few:
	case size.Width > size.Height:
		room.X = s.arrangeAtLeft(size) + look.Gap/2
	default:
		room.Y = s.arrangeAbove(size) + look.Gap/2
	}
	look.Place(c.board, room.X, room.Y, size.Width-room.X, size.Height-room.Y)
	if s.large.Visible() {
		table := c.board.TableBox()
		large := s.fit(table.Size)
		look.Place(s.large, room.X+(table.Width-large.Width)/2, room.Y+(table.Height-large.Height)/2, large.Width, large.Height)
	}
}

// arrangeAtLeft returns the width that it takes.
func (s *jigsawSide) arrangeAtLeft(size fyne.Size) float32 {
	const button = look.Target
	width := button
	if s.guide.Visible() {
		width = max(button, min(size.Width/6, size.Width-1.45*size.Height))
	}
	guide := s.fit(fyne.NewSize(width, size.Height/2))
	look.Place(s.guide, (width-guide.Width)/2, 0, guide.Width, guide.Height)
	look.Place(s.plate, (width-button)/2, size.Height-2*button, button, 2*button)
	look.Place(s.zoomIn, (width-button)/2, size.Height-2*button, button, button)
	look.Place(s.zoomOut, (width-button)/2, size.Height-button, button, button)
	return width
}

// arrangeAbove returns the height that it takes.
func (s *jigsawSide) arrangeAbove(size fyne.Size) float32 {
	const button = look.Target
	height := button
	if s.guide.Visible() {
		height = max(button, size.Height/4-80, min(size.Height/5, size.Height-1.45*size.Width))
	}
	guide := s.fit(fyne.NewSize(size.Width-4*button-look.Gap, height))
	look.Place(s.guide, (size.Width-guide.Width)/2, (height-guide.Height)/2, guide.Width, guide.Height)
	look.Place(s.plate, size.Width-2*button, height-button, 2*button, button)
	look.Place(s.zoomOut, size.Width-2*button, height-button, button, button)
	look.Place(s.zoomIn, size.Width-button, height-button, button, button)
	return height
}
