package jigsaw

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"picnic/model/jigsaw"
	"picnic/ui/board"
	"picnic/ui/look"
)

const (
	// stripRim is the room round the slots, in which the thumb runs.
	stripRim = 6
	// Slots are smaller than usual where that gives another lane, or room for all pieces.
	usualSlot, smallestSlot = 76, 64
)

// strip is where a jigsaw's pieces wait, in square slots. It lies along the foot of the board or its right side.
type strip struct {
	look.Box
	upright bool
	lanes   int
	slot    float32
	scale   float32 // of its pieces
	// holdsAll is set if each piece has a slot of its own, where it stays whatever leaves.
	holdsAll  bool
	onlyEdges bool
	scrolled  float32
	fling     look.Glide
	// pieces are those in the slots, and places has the slot of each.
	pieces []int
	places map[int]int

	plate, thumb *canvas.Rectangle
}

func newStrip() strip {
	return strip{lanes: 1, plate: &canvas.Rectangle{CornerRadius: look.Radius, StrokeWidth: 1}, thumb: &canvas.Rectangle{CornerRadius: 2}}
}

// layOut takes the side that leaves the frame larger, and returns the room that is left.
func (s *strip) layOut(size fyne.Size, grid jigsaw.Grid) look.Box {
	const few, veryFew = 30, 12
	frame := grid.Frame()
	fit := func(width, height float32) float32 { return min(width/float32(frame.Dx()), height/float32(frame.Dy())) }
	s.upright = fit(size.Width-usualSlot, size.Height) > fit(size.Width, size.Height-usualSlot)
	length, depth := s.split(fyne.NewPos(size.Width, size.Height))
	frameLength, frameDepth := s.split(fyne.NewPos(float32(frame.Dx()), float32(frame.Dy())))
	spare := depth - frameDepth*length/frameLength

	thickness := min(max(spare, 2*smallestSlot), max(usualSlot, depth*0.31))
	if grid.Count() <= few {
		thickness = min(max(spare, depth/4, usualSlot), depth*0.45)
	}
	if perLane := max(1, int((length-2*stripRim)/smallestSlot)); grid.Count() <= veryFew {
		thickness = max(thickness, min(float32((grid.Count()+perLane-1)/perLane)*smallestSlot, depth*0.45))
	}
	pieceSide := float32(max(grid.Cell.X, grid.Cell.Y) + jigsaw.Overhang*7/4) // two knobs seldom face each other at full length
	s.chooseSlots(grid.Count(), length-2*stripRim, thickness)
	s.scale = s.slot / pieceSide
	thickness = float32(s.lanes)*s.slot + 2*stripRim

	room := look.Box{Size: size.SubtractWidthHeight(0, thickness)}
	s.Box = look.Box{Position: fyne.NewPos(0, room.Height), Size: fyne.NewSize(size.Width, thickness)}
	if s.upright {
		room.Size = size.SubtractWidthHeight(thickness, 0)
		s.Box = look.Box{Position: fyne.NewPos(room.Width, 0), Size: fyne.NewSize(thickness, size.Height)}
	}
	return room
}

// chooseSlots shows all pieces at once if they stay large enough, so that a small child need not scroll.
func (s *strip) chooseSlots(count int, length, thickness float32) {
	const mostLanes, largestSlot = 3, 88
	s.slot = 0
	for lanes := 1; lanes <= mostLanes; lanes++ {
		if slot := min(thickness/float32(lanes), length/float32((count+lanes-1)/lanes)); slot > s.slot {
			s.lanes, s.slot = lanes, slot
		}
	}
	s.holdsAll = s.slot >= smallestSlot
	if !s.holdsAll {
		s.lanes = max(1, min(mostLanes, int(thickness/smallestSlot)))
		// Half a piece at the end shows that there are more.
		inView := math.Ceil(float64(length/min(largestSlot, thickness/float32(s.lanes)))-0.5) + 0.5
		s.slot = length / float32(inView)
	}
}

// split returns how far a step goes along the strip, and across it.
func (s *strip) split(step fyne.Position) (along, across float32) {
	if s.upright {
		return step.Y, step.X
	}
	return step.X, step.Y
}

// join is the opposite of split.
func (s *strip) join(along, across float32) (x, y float32) {
	return s.split(fyne.NewPos(along, across))
}

func (s *strip) isShown() bool { return !s.Size.IsZero() }

func (s *strip) length() float32 {
	length, _ := s.split(fyne.NewPos(s.Width, s.Height))
	return length
}

// overflow is how far the strip scrolls. It is negative if it has room to spare.
func (s *strip) overflow() float32 {
	return float32((len(s.places)+s.lanes-1)/s.lanes)*s.slot + 2*stripRim - s.length()
}

func (s *strip) scrolls() bool { return s.overflow() > 1 }

func (s *strip) scrollBy(points float32) { s.scrolled = max(0, min(s.overflow(), s.scrolled+points)) }

// fill takes the pieces that wait in a state.
func (s *strip) fill(state jigsaw.State) {
	s.pieces = state.Strip()
	if s.onlyEdges {
		s.pieces = slices.DeleteFunc(s.pieces, func(piece int) bool { return !state.Grid().IsEdge(piece) })
	}
	if s.onlyEdges && len(s.pieces) == 0 {
		s.onlyEdges, s.pieces = false, state.Strip()
	}
	slotted := s.pieces
	if s.holdsAll && !s.onlyEdges {
		slotted = state.Order()
	}
	s.places = make(map[int]int, len(slotted))
	for place, piece := range slotted {
		s.places[piece] = place
	}
	s.scrollBy(0)
}

// slotOf returns where a piece waits. One that is left out waits beyond the strip's start.
func (s *strip) slotOf(piece int) look.Box {
	along, across := -2*s.slot, float32(stripRim)
	if place, hasSlot := s.places[piece]; hasSlot {
		along = stripRim + float32(place/s.lanes)*s.slot - s.scrolled + max(0, -s.overflow()/2)
		across += float32(place%s.lanes) * s.slot
	}
	return look.Box{Position: s.AddXY(s.join(along, across)), Size: fyne.NewSquareSize(s.slot)}
}

// near returns the pieces that are in view, or that scrolling by a margin would bring there.
func (s *strip) near(margin float32) []int {
	if !s.scrolls() {
		return s.pieces
	}
	first := int(max(0, s.scrolled-margin-stripRim)/s.slot) * s.lanes
	end := (int((s.scrolled+s.length()+margin)/s.slot) + 1) * s.lanes
	return s.pieces[min(first, len(s.pieces)):min(end, len(s.pieces))]
}

func (s *strip) pieceAt(at fyne.Position) int {
	for _, piece := range s.near(0) {
		if s.slotOf(piece).Holds(at) {
			return piece
		}
	}
	return board.Nowhere
}

// reveal scrolls until all of a piece shows.
func (s *strip) reveal(piece int) {
	s.fling.Catch()
	start, _ := s.split(s.slotOf(piece).Position.Subtract(s.Position))
	s.scrollBy(min(0, start-s.slot/2) + max(0, start+1.5*s.slot-s.length()))
}

// depthOf returns how far a point is past the strip's border with the table. On the table that is negative.
func (s *strip) depthOf(at fyne.Position) float32 {
	_, across := s.split(at.Subtract(s.Position))
	return across
}

// parts places and returns what lies under the pieces.
func (s *strip) parts() []fyne.CanvasObject {
	if !s.isShown() {
		return nil
	}
	s.plate.FillColor, s.plate.StrokeColor, s.thumb.FillColor = look.Colour(look.Surface), look.Colour(look.Edge), look.Colour(look.Sky)
	s.Put(s.plate)
	if !s.scrolls() {
		return []fyne.CanvasObject{s.plate}
	}
	const width = 4
	track := s.length() - 2*look.Radius
	thumb := max(24, track*s.length()/(s.length()+s.overflow()))
	along, across := look.Radius+(track-thumb)*s.scrolled/s.overflow(), float32(s.lanes)*s.slot+stripRim
	look.Box{Position: s.AddXY(s.join(along, across)), Size: fyne.NewSize(s.join(thumb, width))}.Put(s.thumb)
	return []fyne.CanvasObject{s.plate, s.thumb}
}
