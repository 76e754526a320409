package look

import (
	"math"

	"fyne.io/fyne/v2"
)

// Box is a place on the screen.
type Box struct {
	fyne.Position
	fyne.Size
}

// Centre returns the middle of the box.
func (b Box) Centre() fyne.Position { return b.AddXY(b.Width/2, b.Height/2) }

// Holds reports whether a point lies in the box.
func (b Box) Holds(at fyne.Position) bool { return Within(at.Subtract(b.Position), b.Size, 0) }

// Grown returns the box with a margin added on each side.
func (b Box) Grown(margin float32) Box {
	return Box{b.SubtractXY(margin, margin), b.AddWidthHeight(2*margin, 2*margin)}
}

// Toward returns the box a share t of the way to another.
func (b Box) Toward(to Box, t float32) Box {
	return Box{
		fyne.NewPos(Lerp(b.X, to.X, t), Lerp(b.Y, to.Y, t)),
		fyne.NewSize(Lerp(b.Width, to.Width, t), Lerp(b.Height, to.Height, t)),
	}
}

// Put lays an object in the box.
func (b Box) Put(object fyne.CanvasObject) { Place(object, b.X, b.Y, b.Width, b.Height) }

func box(x, y, width, height float32) Box {
	return Box{fyne.NewPos(x, y), fyne.NewSize(max(0, width), max(0, height))}
}

// Within reports whether a point lies in a size, or at most margin outside it.
func Within(at fyne.Position, size fyne.Size, margin float32) bool {
	return at.X >= -margin && at.Y >= -margin && at.X < size.Width+margin && at.Y < size.Height+margin
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func abs(v float32) float32 { return max(v, -v) }
