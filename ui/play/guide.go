package play

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/ui/board"
	"picnic/ui/i18n"
	"picnic/ui/look"
)

// Guide is the whole picture, for a game that puts one together. A tap on the small one
// beside the board lays the large one over it. The game gives them their places.
type Guide struct {
	Small, Large fyne.CanvasObject

	photo  photo.Ref
	pixels image.Point
	// isSecret is set if the picture is not to be seen until it is whole.
	isSecret  bool
	showLarge func(shown bool)
}

// NewGuide returns the guide of a photo whose crop has so many pixels.
func (s *Screen[S, M]) NewGuide(ref photo.Ref, pixels image.Point, isSecret bool) *Guide {
	g := &Guide{photo: ref, pixels: pixels, isSecret: isSecret}
	draw := func(size image.Point) *image.RGBA { return s.App.Painter.Photo(ref, size) }
	g.Small = look.NewTappable(i18n.T("The whole picture"), look.Framed(draw), func() { g.showLarge(true) })
	g.Large = look.NewTappable(i18n.T("Close"), look.Framed(draw), g.Close)
	g.Large.Hide()
	g.showLarge = func(shown bool) {
		look.SetVisible(g.Large, shown)
		s.setup.Content.Refresh()
		if shown {
			s.SetMode(g.Close)
		} else {
			s.EndMode()
		}
	}
	return g
}

// Close takes the large picture away. A game may have no guide.
func (g *Guide) Close() {
	if g != nil && g.Large.Visible() {
		g.showLarge(false)
	}
}

// offer shows the small picture, unless it is a secret, or hides it.
func (g *Guide) offer(offered bool) {
	if g != nil {
		g.Close()
		look.SetVisible(g.Small, offered && !g.isSecret)
	}
}

// Fit returns the largest size of the picture's shape within some room.
func (g *Guide) Fit(room fyne.Size) fyne.Size { return board.Fit(g.pixels, room) }

// PlaceLarge sets the large picture in the middle of some room. It is not drawn until it shows.
func (g *Guide) PlaceLarge(room look.Box) {
	if size := g.Fit(room.Size); g.Large.Visible() {
		look.Box{Position: room.Centre().SubtractXY(size.Width/2, size.Height/2), Size: size}.Put(g.Large)
	}
}
