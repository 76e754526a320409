package tiles

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"picnic/model/tiles"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// brush lies over the preview's heap, and paints the outline that the heap fills.
type brush struct {
	widget.BaseWidget
	look.Gesture
	look.Keys
	// heap says where the board has the grid.
	heap    func() look.Box
	erasing bool
	cell    image.Point // that was painted last, or that the keyboard is on
	mask    *canvas.Image
	cursor  *canvas.Rectangle
}

// newBrush returns a brush. Apply is given each change to make, and lifted ends a stroke.
func newBrush(heap func() look.Box, apply func(stroke func(tiles.Outline) tiles.Outline), lifted func()) *brush {
	b := &brush{heap: heap, mask: &canvas.Image{ScaleMode: canvas.ImageScalePixels}, cursor: look.Ring(), cell: image.Pt(tiles.Grid/2, tiles.Grid/2)}
	b.ExtendBaseWidget(b)
	b.Gesture.Bind(b)
	b.Keys.Bind(b)
	// A quick finger skips cells, so a stroke joins each point to the last.
	strokeTo := func(to image.Point) {
		from := b.cell
		b.cell = to
		apply(func(outline tiles.Outline) tiles.Outline { return outline.WithStroke(from, to, !b.erasing) })
	}
	b.OnPress = func(at fyne.Position) {
		b.cell = b.cellAt(at)
		strokeTo(b.cell)
	}
	b.OnMove = func(at fyne.Position) {
		if cell := b.cellAt(at); cell != b.cell {
			strokeTo(cell)
		}
	}
	b.OnRelease, b.OnCancel = func(fyne.Position) { lifted() }, lifted
	b.OnKey = func(key fyne.KeyName) bool {
		direction, _ := look.Arrow(key)
		next := b.cell.Add(image.Pt(int(direction.DX), int(direction.DY)))
		switch {
		case look.IsConfirm(key):
			strokeTo(b.cell)
			lifted()
		case next == b.cell || !next.In(image.Rect(1, 1, tiles.Grid-1, tiles.Grid-1)):
			return false
		}
		b.cell = next
		b.Refresh()
		return true
	}
	return b
}

func (b *brush) cellAt(at fyne.Position) image.Point {
	grid := b.heap()
	cell := func(offset float32) int {
		return max(0, min(tiles.Grid-1, int(math.Floor(float64(offset/max(1, grid.Width)*tiles.Grid)))))
	}
	return image.Pt(cell(at.X-grid.X), cell(at.Y-grid.Y))
}

// show tints the outline, over a faint chequerboard.
func (b *brush) show(outline tiles.Outline) {
	cells := paint.Blank(image.Pt(tiles.Grid, tiles.Grid))
	for y := range tiles.Grid {
		for x := range tiles.Grid {
			opacity := 0.06 + 0.06*float64((x+y)%2)
			if outline.Inside(x, y) {
				opacity = 0.4
			}
			cells.Set(x, y, paint.Faded(look.Colour(look.Plum), opacity))
		}
	}
	look.SetPixels(b.mask, cells)
	b.Refresh()
}

func (b *brush) Name() string                        { return i18n.T("The board to paint on") }
func (b *brush) CreateRenderer() fyne.WidgetRenderer { return look.Render(b) }
func (b *brush) Parts() []fyne.CanvasObject          { return []fyne.CanvasObject{b.mask, b.cursor} }
func (b *brush) MinSize() fyne.Size                  { return fyne.Size{} }

func (b *brush) Arrange(fyne.Size) {
	grid := b.heap()
	grid.Put(b.mask)
	cell := grid.Width / tiles.Grid
	under := look.Box{Position: grid.AddXY(float32(b.cell.X)*cell, float32(b.cell.Y)*cell), Size: fyne.NewSquareSize(cell)}
	look.ShowRing(b.cursor, under.Grown(cell), 2, look.Ink, b.Focused)
}
