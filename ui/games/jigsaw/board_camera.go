package jigsaw

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/jigsaw"
	"picnic/ui/board"
	"picnic/ui/look"
	"picnic/ui/work"
)

const (
	// largestPiece is the width in points to which a piece can be zoomed.
	largestPiece = 96
	// roomyPiece is the width from which pieces need no zoom.
	roomyPiece = 72
)

// camera is the pan and the zoom of a jigsaw's table.
type camera struct {
	pose
	// room is the part of the board that shows the table.
	room look.Box
	// all is the pose that is zoomed out, which panning never leaves.
	all    pose
	motion look.Motion
	// zooming runs until a zoom has come to rest. Nothing is drawn anew meanwhile.
	zooming work.Timer
}

func (c *camera) stop() {
	c.motion.Stop()
	c.zooming.Stop()
}

// showAll zooms out until an area of the table fills the room.
func (c *camera) showAll(area image.Rectangle) {
	c.stop()
	within := c.room.Grown(-min(c.room.Width, c.room.Height) / 40)
	c.all = posed(middle(area), c.room.Centre(), min(within.Width/float32(area.Dx()), within.Height/float32(area.Dy())))
	c.moveTo(c.all)
}

// table returns what shows when zoomed out.
func (c *camera) table() image.Rectangle { return c.all.areaUnder(c.room) }

// moveTo takes a pose, or the nearest that shows only the table. It keeps to whole pixels.
func (c *camera) moveTo(to pose) {
	table, perPoint := to.box(c.table()), float64(look.Scale())
	rounded := func(points float32) float32 { return float32(math.Round(float64(points)*perPoint) / perPoint) }
	x := min(c.room.X, max(c.room.X+c.room.Width-table.Width, table.X))
	y := min(c.room.Y, max(c.room.Y+c.room.Height-table.Height, table.Y))
	c.pose = pose{fyne.NewPos(rounded(to.origin.X+x-table.X), rounded(to.origin.Y+y-table.Y)), to.scale}
}

func (c *camera) pan(by fyne.Position) { c.moveTo(pose{c.origin.Add(by), c.scale}) }

func (c *camera) mostScale() float32 {
	if jigsaw.Unit*c.all.scale >= roomyPiece {
		return c.all.scale
	}
	return float32(largestPiece) / jigsaw.Unit
}

// reveal pans, and zooms out if it must, until an area is in view.
func (c *camera) reveal(area image.Rectangle) {
	c.motion.Stop()
	area = area.Inset(-jigsaw.Overhang)
	if box := c.box(area); c.room.Holds(box.Position) && c.room.Holds(box.Position.Add(box.Size)) {
		return
	}
	fitting := min(c.room.Width/float32(area.Dx()), c.room.Height/float32(area.Dy()))
	c.moveTo(posed(middle(area), c.room.Centre(), max(c.all.scale, min(c.scale, fitting))))
}

// canZoom reports whether the table can be shown larger, and smaller.
func (j *Board) canZoom() (in, out bool) {
	return j.camera.scale < j.camera.mostScale(), j.camera.scale > j.camera.all.scale
}

// inView returns the part of the frame that shows, in fractions of it.
func (j *Board) inView() look.Box {
	frame := j.grid.Frame()
	shown := j.camera.areaUnder(j.camera.room).Intersect(frame)
	width, height := float32(frame.Dx()), float32(frame.Dy())
	return look.Box{
		Position: fyne.NewPos(float32(shown.Min.X)/width, float32(shown.Min.Y)/height),
		Size:     fyne.NewSize(float32(shown.Dx())/width, float32(shown.Dy())/height),
	}
}

// zoom goes a step in, or with -1 a step out, about the place of a hint or else the middle of the view.
func (j *Board) zoom(steps int) {
	const step = 1.7
	j.camera.motion.Finish()
	from, about := j.camera.scale, j.camera.room.Centre()
	if j.hinted != board.Nowhere {
		about = j.Home(j.hinted).Centre()
	}
	j.camera.motion.Start(board.SlideTime, func(t float32) {
		j.zoomTo(from*float32(math.Pow(step, float64(float32(steps)*look.EaseOut(t)))), about)
	})
}

// zoomTo changes the scale about a point, which stays where it is.
func (j *Board) zoomTo(scale float32, about fyne.Position) {
	const rest, nearly = 120 * time.Millisecond, 1.001
	c := &j.camera
	if !j.isReady() {
		return
	}
	if scale < c.all.scale*nearly {
		scale = c.all.scale
	}
	c.moveTo(posed(c.under(about), about, min(scale, c.mostScale())))
	c.zooming.After(rest, j.Refresh)
	j.Refresh()
}

// Scrolled implements fyne.Scrollable, which also has Fyne clip the board. The wheel scrolls the strip and zooms the table.
func (j *Board) Scrolled(e *fyne.ScrollEvent) {
	const pointsToDouble = 90
	switch {
	case j.Preview || !j.isReady():
	case j.strip.Holds(e.Position):
		j.strip.fling.Catch()
		j.strip.scrollBy(-3 * (e.Scrolled.DX + e.Scrolled.DY))
		j.Refresh()
	default:
		j.camera.pan(fyne.NewPos(e.Scrolled.DX, 0))
		j.zoomTo(j.camera.scale*float32(math.Exp2(max(-1, min(1, float64(e.Scrolled.DY)/pointsToDouble)))), e.Position)
	}
}

// Pinched implements look.Pinchable. A table that cannot zoom takes the second finger for a palm.
func (j *Board) Pinched(about, moved fyne.Position, factor float32) {
	if in, out := j.canZoom(); j.Preview || !in && !out {
		return
	}
	j.Cancel()
	j.camera.pan(moved)
	j.zoomTo(j.camera.scale*factor, about)
}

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
