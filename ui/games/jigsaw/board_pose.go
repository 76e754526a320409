package jigsaw

import (
	"image"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
)

// pose maps the lengths of model/jigsaw to the board's points. The frame's corner is at origin.
type pose struct {
	origin fyne.Position
	scale  float32
}

func (p pose) point(at image.Point) fyne.Position {
	return p.origin.AddXY(float32(at.X)*p.scale, float32(at.Y)*p.scale)
}

func (p pose) box(area image.Rectangle) look.Box {
	return look.Box{Position: p.point(area.Min), Size: fyne.NewSize(float32(area.Dx())*p.scale, float32(area.Dy())*p.scale)}
}

// under is the opposite of point.
func (p pose) under(at fyne.Position) image.Point {
	return image.Pt(int((at.X-p.origin.X)/p.scale), int((at.Y-p.origin.Y)/p.scale))
}

// areaUnder is the opposite of box.
func (p pose) areaUnder(box look.Box) image.Rectangle {
	return image.Rectangle{p.under(box.Position), p.under(box.Position.Add(box.Size))}
}

// posed returns the pose that shows a point of the jigsaw at a position on the board.
func posed(point image.Point, at fyne.Position, scale float32) pose {
	return pose{at.SubtractXY(float32(point.X)*scale, float32(point.Y)*scale), scale}
}

func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }
