package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Gallery is a grid of any length within a Scroll. It builds only the cells in view.
type Gallery struct {
	widget.BaseWidget
	leastWidth  float32
	cellHeight  func(width float32) float32
	count       int
	key         func(i int) string
	build       func(i int) fyne.CanvasObject
	built       map[string]fyne.CanvasObject
	cells       []fyne.CanvasObject
	top, bottom float32
}

// NewGallery returns an empty gallery whose cells have at least a width.
func NewGallery(leastWidth float32, cellHeight func(width float32) float32) *Gallery {
	g := &Gallery{leastWidth: leastWidth, cellHeight: cellHeight}
	g.ExtendBaseWidget(g)
	return g
}

// NewList returns an empty gallery of one column.
func NewList(cellHeight func() float32) *Gallery {
	const widerThanAnyWindow = 10_000
	return NewGallery(widerThanAnyWindow, func(float32) float32 { return cellHeight() })
}

// Square is the cell height of a gallery of squares.
func Square(width float32) float32 { return width }

// Set gives the gallery count cells, which build makes when they come into view.
// A key is unique, and changes when its cell does: a cell in view stays as it is
// for as long as its key does.
func (g *Gallery) Set(count int, key func(i int) string, build func(i int) fyne.CanvasObject) {
	g.count, g.key, g.build = count, key, build
	g.Refresh()
}

func (g *Gallery) view(top, bottom float32) {
	g.top, g.bottom = top, bottom
	g.Arrange(g.Size())
}

func (g *Gallery) grid(width float32) (columns int, cell fyne.Size) {
	// Cells grow with a wide window, so that a large screen shows large pictures.
	columns = max(1, int((width+Gap)/(g.leastWidth*max(1, min(2.4, width/900))+Gap)))
	cell.Width = (width+Gap)/float32(columns) - Gap
	cell.Height = g.cellHeight(cell.Width)
	return columns, cell
}

// CreateRenderer implements fyne.Widget.
func (g *Gallery) CreateRenderer() fyne.WidgetRenderer { return Render(g) }

// Parts implements Composite.
func (g *Gallery) Parts() []fyne.CanvasObject { return g.cells }

// MinSize implements fyne.Widget.
func (g *Gallery) MinSize() fyne.Size { return fyne.NewSize(0, g.HeightFor(g.Size().Width)) }

// HeightFor implements Fitter.
func (g *Gallery) HeightFor(width float32) float32 {
	columns, cell := g.grid(width)
	return max(0, float32((g.count+columns-1)/columns)*(cell.Height+Gap)-Gap)
}

// Arrange implements Composite.
func (g *Gallery) Arrange(size fyne.Size) {
	if size.Width <= 0 || g.bottom == g.top {
		return
	}
	columns, cell := g.grid(size.Width)
	pitch := cell.Height + Gap
	// The row just beyond each edge is ready for the arrow keys, and for the next scroll.
	reach := min(pitch, 2*Target)
	first := max(0, int((g.top-reach)/pitch)*columns)
	last := min(g.count, int((g.bottom+reach+pitch)/pitch)*columns)
	earlier := g.built
	g.built, g.cells = map[string]fyne.CanvasObject{}, nil
	for i := first; i < last; i++ {
		key := g.key(i)
		object, ok := earlier[key]
		delete(earlier, key)
		if !ok {
			object = g.build(i)
		}
		g.built[key] = object
		g.cells = append(g.cells, object)
		Place(object, float32(i%columns)*(cell.Width+Gap), float32(i/columns)*pitch, cell.Width, cell.Height)
	}
	for _, gone := range earlier {
		Release(gone)
	}
}
