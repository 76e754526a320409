package tiles

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A built heap is tiers, each smaller than the one beneath. A tier is two layers: rows of
// tiles, and then tiles that lie across their joints. To come to the level's number of
// tiles, the lower tiers are repeated.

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
	rows    func(tier int) []spot
}

type cornerSet [span][span]bool

func (c *cornerSet) has(x, y int8) bool { return x >= 0 && y >= 0 && x < span && y < span && c[y][x] }

// build places the tiles of the heap, from the bottom layer up.
func (l Level) build(random *rand.Rand) []spot {
	var s site
	if len(l.Outline) > 0 {
		s = l.Outline.site(l.Total() <= fewTiles)
	} else {
		s = l.patternSite(l.Pattern.plan(random))
	}
	var tiers [][]spot
	for rows := s.rows(0); len(rows) >= leastLayer || len(tiers) == 0; rows = s.rows(len(tiers)) {
		joints := s.acrossJoints(rows, len(tiers) == 0)
		if len(joints) < leastLayer {
			joints = nil
		}
		tiers = append(tiers, append(s.inPairs(rows), s.inPairs(joints)...))
	}
	if s.allowed != nil {
		tiers[0] = append(s.rim(tiers[0]), tiers[0]...)
	}
	var spots []spot
	for i, count := range shareOut(l.heapSize(), tiers) {
		tier := tiers[i]
		spots = slices.Concat(spots, s.firstOf(tier, count%len(tier)), slices.Repeat(tier, count/len(tier)))
	}
	return spots
}

// patternSite takes the pattern as wide as suits the level's layers.
func (l Level) patternSite(p plan) site {
	across := mostAcross
	switch {
	case l.Total() <= fewTiles/3:
		across = 4
	case l.Total() <= fewTiles:
		across = 5
	}
	for across > fewestAcross && len(p.tier(across, 0)) > min(l.fullestLayer()*5/2, l.heapSize()*2/3) {
		across--
	}
	return site{axis: patternAxis, rows: func(tier int) []spot { return p.tier(across, tier) }}
}

// shareOut returns how many of a heap's tiles go to each tier.
func shareOut(total int, tiers [][]spot) []int {
	const worthRepeating = 8 // a smaller tier would make a thin tower
	counts := make([]int, len(tiers))
	for i, tier := range tiers {
		counts[i] = min(total, len(tier))
		total -= counts[i]
	}
	for total >= len(tiers[0]) {
		for i, tier := range tiers {
			if len(tier) <= total && (i == 0 || len(tier) >= worthRepeating) {
				counts[i] += len(tier)
				total -= len(tier)
			}
		}
	}
	smallest := 0
	for i, tier := range tiers {
		if len(tier) >= total {
			smallest = i
		}
	}
	counts[smallest] += total
	return counts
}

func (s site) mirror(at spot) spot {
	if s.axis == 0 {
		return at
	}
	return spot{s.axis - at.x, at.y}
}

// inPairs orders a layer from the middle outwards, each tile beside its mirror image.
func (s site) inPairs(layer []spot) []spot {
	slices.SortFunc(layer, func(a, b spot) int { return cmp.Or(s.fromMiddle(a)-s.fromMiddle(b), int(a.y-b.y), int(a.x-b.x)) })
	return layer
}

// fromMiddle is the square of a tile's distance from the middle, in half cells.
func (s site) fromMiddle(at spot) int {
	middle := int(cmp.Or(s.axis, span-1))
	dx, dy := 2*int(at.x)-middle, 2*int(at.y)-middle
	return dx*dx + dy*dy
}

// firstOf returns some of a tier's tiles. An odd one lies right on another, which keeps
// the heap mirrored.
func (s site) firstOf(tier []spot, count int) []spot {
	part := slices.Clone(tier[:count])
	if count < 2 {
		return part
	}
	last := part[count-1]
	if s.mirror(last) == tier[count] && last != tier[count] {
		part[count-1] = part[count-2]
	}
	return part
}

// acrossJoints returns a layer that lies over the joints of some rows. Over the lowest of
// an outline, it also fills out what they leave bare.
func (s site) acrossJoints(rows []spot, lowest bool) []spot {
	var owner [Grid * Grid]uint8
	for i, at := range rows {
		for _, cell := range at.cells() {
			owner[cell] = uint8(i + 1)
		}
	}
	type place struct {
		at    spot
		worth int
	}
	var places []place
	for y := range int8(span) {
		for x := range int8(span) {
			at := spot{x, y}
			if s.mirror(at).x < x || s.allowed != nil && !s.allowed.has(x, y) {
				continue
			}
			if worth := worthOf(at, &owner, lowest && s.allowed != nil); worth > 0 {
				places = append(places, place{at, worth<<12 + s.fromMiddle(at)})
			}
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return b.worth - a.worth })
	var layer []spot
	for _, p := range places {
		twin := s.mirror(p.at)
		if twin != p.at && twin.overlaps(p.at) || slices.ContainsFunc(layer, p.at.overlaps) {
			continue
		}
		layer = append(layer, p.at)
		if twin != p.at {
			layer = append(layer, twin)
		}
	}
	return layer
}

// worthOf says how well a tile would lie on others, by the owners of their cells: the more
// of them it joins the better, and then the less it hangs over.
func worthOf(at spot, owner *[Grid * Grid]uint8, fillsOut bool) int {
	const last, whole = TileSize - 1, TileSize * TileSize
	corner := int(at.y)*Grid + int(at.x)
	under := [...]uint8{owner[corner], owner[corner+last], owner[corner+last*Grid], owner[corner+last*Grid+last]}
	joined := 0
	for i, tile := range under {
		if tile > 0 && !slices.Contains(under[:i], tile) {
			joined++
		}
	}
	if joined < 2 && !fillsOut {
		return 0
	}
	bare := 0
	for _, cell := range at.cells() {
		if owner[cell] == 0 {
			bare++
		}
	}
	switch {
	case fillsOut && (joined > 1 || bare > 0):
		return whole*joined + 2*bare
	case fillsOut, joined == 2 && bare > TileSize, joined == 2 && slices.Contains(under[:], 0):
		return 0
	}
	return whole*joined - bare
}
