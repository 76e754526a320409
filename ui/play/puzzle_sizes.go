package play

import (
	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
)

func (c *puzzleController) canResize() bool {
	// A small child who had tapped a large size could not find the way back.
	isKeptSmall := c.screen.setup.forSmallChildren && c.screen.app.Settings().ChildLock
	return !c.screen.isTrial() && !c.screen.save.Level.IsDaily() && !isKeptSmall
}

// sizeChoice offers the picture at other sizes, each with the stars won at it.
func (c *puzzleController) sizeChoice(chosen func()) fyne.CanvasObject {
	s, buttons := c.screen, look.Grid(48)
	own, onShelf := s.app.Library.Levels.Find(s.save.Level.ID)
	if !onShelf || own.Puzzle == nil || own.Puzzle.Photo != c.level.Photo {
		own = s.save.Level
	}
	for _, size := range own.Puzzle.Sizes() {
		level := own.With(&size)
		stars := 0
		if best, won := s.app.Library.Results.Best(s.save.Player, level); won {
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
			s.host.playAs(level, s.app.Screens.Replace)
		})
		buttons.Add(button)
	}
	return look.Narrow(400, look.Pad(3, 3, buttons))
}

func (c *puzzleController) offerSizes() {
	holder := look.Stack()
	holder.Set(c.sizeChoice(c.screen.app.Sheets.Open(i18n.T("Another size"), holder).Close))
}
