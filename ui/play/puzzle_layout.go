package play

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/model/photo"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// arrange gives the board all the room that it can use. The sizes and the advice go in what it leaves.
func (c *puzzleController) arrange(size fyne.Size) {
	const sizesHeight, adviceHeight, wide = 58, 28, 1.25
	state, room := c.screen.state(), look.Box{Size: size}
	spare := size.Height - c.cut.Fit(size).Height
	isOn := c.screen.playing() || c.guide.Visible()
	hasSizes := isOn && c.canResize() && (spare > 2*sizesHeight || size.Height > 420)
	look.SetVisible(c.sizes, hasSizes && state.Swaps() == 0)
	if hasSizes { // its room stays, so that the board does not move
		look.Place(c.sizes, 0, 0, size.Width, sizesHeight-look.Gap/2)
		room.Y, room.Height = sizesHeight, size.Height-sizesHeight
	}
	isWide := float32(c.cut.Pixels.X) > wide*float32(c.cut.Pixels.Y)
	look.SetVisible(c.advice, isOn && isWide && size.Height > size.Width && c.screen.app.Device.Traits().Handheld)
	if c.advice.Visible() {
		room.Height -= adviceHeight
		look.Place(c.advice, 0, room.Y+room.Height, size.Width, adviceHeight)
	}
	c.arrangeBoard(room)
}

// arrangeBoard puts the picture above the board or beside it, wherever that leaves the board larger.
func (c *puzzleController) arrangeBoard(room look.Box) {
	if !c.guide.Visible() {
		room.Put(c.board)
		return
	}
	least, gap := max(56, min(room.Width, room.Height)/5), min(room.Width, room.Height)/30
	under := c.cut.Fit(room.SubtractWidthHeight(0, least+gap))
	beside := c.cut.Fit(room.SubtractWidthHeight(least+gap, 0))
	if under.Width >= beside.Width {
		guide := c.cut.Fit(fyne.NewSize(under.Width/2, room.Height-under.Height-gap))
		top := room.Y + (room.Height-under.Height-gap-guide.Height)/2
		look.Place(c.guide, (room.Width-guide.Width)/2, top, guide.Width, guide.Height)
		look.Place(c.board, 0, top+guide.Height+gap, room.Width, under.Height)
		return
	}
	guide := c.cut.Fit(fyne.NewSize(room.Width-beside.Width-gap, beside.Height/2))
	left := (room.Width - beside.Width - gap - guide.Width) / 2
	look.Place(c.guide, left, room.Y+(room.Height-guide.Height)/2, guide.Width, guide.Height)
	look.Place(c.board, left+guide.Width+gap, room.Y, beside.Width, room.Height)
}

func (c *puzzleController) canResize() bool {
	return !c.screen.isTrial() && !c.screen.save.Level.IsDaily()
}

// sizeChoice offers the picture at other sizes, each with the stars won at it.
func (c *puzzleController) sizeChoice(chosen func()) fyne.CanvasObject {
	s, buttons := c.screen, look.Grid(48)
	own, onShelf := s.app.Library.Level(s.save.Level.ID)
	if !onShelf || own.Puzzle == nil || own.Puzzle.Photo != c.level.Photo {
		own = s.save.Level
	}
	for _, size := range own.Puzzle.Sizes() {
		level := own.With(&size)
		stars := 0
		if best, won := s.app.Library.Best(s.save.Player, level); won {
			stars = best.Stars()
		}
		ground, ink := look.Surface, look.Ink
		if size.Columns == c.level.Columns && size.Rows == c.level.Rows {
			ground, ink = look.Teal, look.OnAccent
		}
		name := look.Note(gridOf(level)).Cut(1).Centred().In(ink)
		name.Bold = true
		button := look.NewTappable(name.Text, look.Stack(look.Plate(ground, 12), look.Pad(0, 6, look.Column(0, name, look.Stars(stars, 14)))), func() {
			chosen()
			s.host.playAs(level, s.app.Replace)
		})
		buttons.Add(button)
	}
	return look.Narrow(400, look.Pad(3, 3, buttons))
}

func (c *puzzleController) offerSizes() {
	holder := look.Stack()
	holder.Set(c.sizeChoice(c.screen.app.Sheet(i18n.T("Another size"), holder).Close))
}

func (c *puzzleController) enlarge() {
	size := c.cut.Fit(look.Canvas().Content().Size().SubtractWidthHeight(3*look.Margin, 100))
	large := look.NewTappable(i18n.T("Close"), look.Fixed(size, c.picture(c.level.Photo)), nil)
	large.OnTapped = c.screen.app.Sheet(i18n.T("The whole picture"), large).Widen(max(280, size.Width+2*look.Margin)).Close
}

func (c *puzzleController) picture(ref photo.Ref) *look.Picture {
	painter := c.screen.app.Painter
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		return paint.Framed(painter.Photo(ref, size), float64(min(size.X, size.Y))/20)
	})
}
