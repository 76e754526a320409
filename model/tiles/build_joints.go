package tiles

import "slices"

// acrossJoints returns a layer that lies over the joints of the rows. In an outline, it
// also fills out what they leave bare.
func (s site) acrossJoints() []spot {
	var owner [Grid * Grid]uint8
	for i, at := range s.rows {
		for _, cell := range at.cells() {
			owner[cell] = uint8(i + 1)
		}
	}
	return s.bestLayer(func(at spot) int {
		if twin := s.mirror(at); twin.x < at.x || twin != at && twin.overlaps(at) {
			return 0
		}
		return worthOf(at, &owner, s.allowed != nil)
	})
}

// bestLayer lays tiles and their mirror images wherever there is still room, on the places of
// most worth first and on none that has none.
func (s site) bestLayer(worth func(at spot) int) []spot {
	type offer struct {
		at    spot
		worth int
	}
	var offers []offer
	for y := range int8(span) {
		for x := range int8(span) {
			at := spot{x, y}
			if s.allowed != nil && !s.allowed.has(x, y) {
				continue
			}
			if w := worth(at); w > 0 {
				offers = append(offers, offer{at, w<<12 + s.fromMiddle(at)})
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return b.worth - a.worth })
	var layer []spot
	for _, o := range offers {
		if !slices.ContainsFunc(layer, o.at.overlaps) && !slices.ContainsFunc(layer, s.mirror(o.at).overlaps) {
			layer = append(layer, s.withTwin(o.at)...)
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
