package tiles

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A built heap is layers in which no tile overlaps another: in turn rows of tiles, and tiles
// that lie across their joints. So it is no deeper than it has layers. Each layer begins with
// a tile that lies on the first of the layer beneath, so it is no shallower either.

// fewTiles is the most in a level that is built small, so that its tiles can be large.
const fewTiles = 72

// leastLayer keeps a heap from ending in a peak, which would leave a player no choice.
const leastLayer = 3

// site is where a heap is built.
type site struct {
	// axis is twice the corner of a tile in the middle, or 0 if the two halves differ.
	axis int8
	// allowed has the corners within an outline. It is nil for a pattern.
	allowed *cornerSet
	// rows cover the ground.
	rows []spot
	// height is greater where the heap is to stand higher.
	height func(at spot) int
}

// course is the places of a layer, in the order in which they are filled.
type course struct {
	spots []spot
	// showing is how many of them are needed to show the heap's shape.
	showing int
}

// build places the tiles of the heap, from the bottom layer up.
func (l Level) build(random *rand.Rand) [][]spot {
	size, depth := l.heapSize(), l.Depth()
	var s site
	if len(l.Outline) > 0 {
		s = l.outlineSite(depth)
	} else {
		s = l.patternSite(depth, random)
	}
	return s.fill(s.roomFor(size, s.courses(depth)), size)
}

// courses returns one for each layer.
func (s site) courses(depth int) []course {
	rows := s.ranked(s.rows)
	joints := s.crossing(rows[0], s.ranked(s.acrossJoints()))
	courses := []course{{rows, len(rows)}}
	if s.allowed != nil {
		courses = s.underlaid(courses[0], depth)
	}
	for len(courses) < depth {
		courses = append(courses, course{spots: joints}, course{spots: rows})
	}
	return courses[:depth]
}

func roomIn(courses []course) (room int) {
	for _, c := range courses {
		room += len(c.spots)
	}
	return room
}

// roomFor turns courses into rows, which hold most, until there is room for so many tiles. It
// begins low down, where that is hidden, and there also makes room for the top to keep its steps.
func (s site) roomFor(size int, courses []course) []course {
	const steps = 3
	rows := course{spots: s.ranked(s.rows)}
	for i, c := range courses {
		isHidden := i < len(courses)-steps && c.showing == 0
		if isHidden && len(c.spots) < len(s.rows) && roomIn(courses) < size+len(s.rows) {
			courses[i] = rows
		}
	}
	for i, c := range courses {
		if len(c.spots) < len(s.rows) && roomIn(courses) < size {
			courses[i] = rows
		}
	}
	return courses
}

// place is where a tile may go. Those of least rank are filled.
type place struct {
	spot
	layer, rank int
}

// The ranks of the places that are filled before the heap is widened.
const (
	makesDepth = iota
	mirrorsDepth
	showsShape
	blunts
	widens
)

// fill shares so many tiles among the courses, and returns the layers.
func (s site) fill(courses []course, size int) [][]spot {
	var places []place
	for layer, c := range courses {
		places = append(places, s.placesIn(c, layer, len(courses))...)
	}
	slices.SortStableFunc(places, func(a, b place) int { return a.rank - b.rank })
	layers := make([][]spot, len(courses))
	for _, p := range s.mirroredPart(places, size) {
		layers[p.layer] = append(layers[p.layer], p.spot)
	}
	return layers
}

// placesIn ranks the places of a layer, so that layers narrow evenly towards the top, each
// as far as can be to the edge of one of the heap's steps.
func (s site) placesIn(c course, layer, depth int) []place {
	const fine = 1 << 12       // keeps the fractions apart
	share := depth - layer + 2 // of the heap, so that the top is not a point
	places := make([]place, len(c.spots))
	stepEnd := 0
	for i, at := range c.spots {
		for stepEnd <= i || stepEnd < len(c.spots) && s.height(c.spots[stepEnd]) == s.height(c.spots[i]) {
			stepEnd++
		}
		rank := widens + fine*(i+3*stepEnd)/share
		isTwin := i > 0 && at == s.mirror(c.spots[i-1])
		switch {
		case i == 0:
			rank = makesDepth
		case isTwin:
			rank = max(mirrorsDepth, places[i-1].rank)
		case i < c.showing:
			rank = showsShape
		case i < leastLayer:
			rank = blunts
		}
		places[i] = place{at, layer, rank}
	}
	return places
}

// mirroredPart returns the first so many places. Where that would part a tile from its mirror
// image, it has one in the middle instead, or has both and leaves out one that will not be missed.
func (s site) mirroredPart(places []place, count int) []place {
	last := places[count-1]
	if count == len(places) || places[count].layer != last.layer || places[count].spot != s.mirror(last.spot) {
		return places[:count]
	}
	inMiddle := func(p place) bool { return s.mirror(p.spot) == p.spot }
	if i := slices.IndexFunc(places[count:], inMiddle); i >= 0 && last.rank != makesDepth {
		return append(places[:count-1], places[count+i])
	}
	part := places[:count+1]
	isHidden := func(p place) bool {
		return slices.ContainsFunc(part, func(over place) bool { return over.spot == p.spot && over.layer > p.layer })
	}
	for _, canGo := range []func(place) bool{inMiddle, isHidden} {
		for i, p := range slices.Backward(part) {
			if p.rank != makesDepth && canGo(p) {
				return slices.Delete(part, i, i+1)
			}
		}
	}
	return places[:count]
}

func (s site) mirror(at spot) spot {
	if s.axis == 0 {
		return at
	}
	return spot{s.axis - at.x, at.y}
}

// withTwin returns a tile, and its mirror image if one layer has room for both.
func (s site) withTwin(at spot) []spot {
	if at.overlaps(s.mirror(at)) {
		return []spot{at}
	}
	return []spot{at, s.mirror(at)}
}

// ranked orders a layer from where the heap is highest, and then from the middle outwards,
// each tile beside its mirror image.
func (s site) ranked(layer []spot) []spot {
	return slices.SortedFunc(slices.Values(layer), func(a, b spot) int {
		return cmp.Or(s.height(b)-s.height(a), s.fromMiddle(a)-s.fromMiddle(b), int(a.y-b.y), int(a.x-b.x))
	})
}

// crossing has a layer begin with a tile that overlaps the summit, which is the first tile of
// the layer next to it.
func (s site) crossing(summit spot, layer []spot) []spot {
	first := s.withTwin(summit)
	if i := slices.IndexFunc(layer, summit.overlaps); i >= 0 {
		first = s.withTwin(layer[i])
	}
	rest := slices.DeleteFunc(layer, func(at spot) bool { return slices.ContainsFunc(first, at.overlaps) })
	return slices.Concat(first, rest)
}

// fromMiddle is the square of a tile's distance from the middle, in half cells.
func (s site) fromMiddle(at spot) int {
	middle := int(cmp.Or(s.axis, span-1))
	dx, dy := 2*int(at.x)-middle, 2*int(at.y)-middle
	return dx*dx + dy*dy
}
