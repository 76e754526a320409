package tiles

import (
	"math/rand/v2"
	"slices"

	"picnic/model/game"
)

// Deal lays out a game that can be won without props. A level and a seed give
// the same deal on every platform, since only integers are used.
func (l Level) Deal(seed uint64) (State, error) {
	if err := l.Validate(); err != nil {
		return State{}, err
	}
	return l.deal(seed), nil
}

func (l Level) deal(seed uint64) State {
	random := game.Rand(seed)
	var pileSizes []int
	if l.PileSize > 0 {
		pileSizes = slices.Repeat([]int{l.PileSize}, l.Piles)
	}
	spots := slices.Concat(l.lay(random)...)
	s := newState(table{traySize: l.Tray, match: l.Match, noProps: l.NoProps, noLosing: l.NoLosing, spots: spots}, pileSizes)
	var stock kindCounts
	for kind := range l.Kinds {
		stock[kind] = l.Total() / l.Kinds
	}
	s.paint(stock, paintStyle{kindness: l.Kindness, laidInPairs: l.Pattern != Spilled}, random)
	return s
}

// lay places the tiles of the heap, from the bottom layer up.
func (l Level) lay(random *rand.Rand) [][]spot {
	if l.Pattern != Spilled {
		return l.build(random)
	}
	size, corners := l.heapSize(), l.Outline.corners()
	layers := make([][]spot, l.Layers)
	var covered cellSet
	for layer := range l.Layers {
		if layer > 0 && len(l.Outline) == 0 {
			corners = l.shrunk(corners, layer-1)
		}
		for i := range (size + l.Layers - 1 - layer) / l.Layers {
			// corners[:i] are this layer's, so no two of its tiles share one.
			choice := i + random.IntN(len(corners)-i)
			if len(l.Outline) > 0 {
				choice = i + bestCoveringCorner(corners[i:], choice-i, &covered)
			}
			corners[i], corners[choice] = corners[choice], corners[i]
			layers[layer] = append(layers[layer], corners[i])
		}
	}
	return layers
}

// shrunk moves one side of the range in, unless that would crowd a layer.
func (l Level) shrunk(corners []spot, turn int) []spot {
	kept := slices.DeleteFunc(slices.Clone(corners), func(at spot) bool {
		fromSide := [...]int8{at.x, span - 1 - at.y, span - 1 - at.x, at.y}
		return int(fromSide[turn%len(fromSide)]) < (turn/len(fromSide)+1)*l.Shrink
	})
	if len(kept) <= (cornersPerTile+1)*l.fullestLayer() {
		return corners
	}
	return kept
}

// bestCoveringCorner chooses the corner that hides most bare cells, the first from start
// on, and marks them covered. This makes a heap show its outline.
func bestCoveringCorner(corners []spot, start int, covered *cellSet) int {
	choice, most := start, 0
	for i := range corners {
		i := (start + i) % len(corners)
		if bare := covered.bareUnder(corners[i]); bare > most {
			choice, most = i, bare
		}
	}
	covered.add(corners[choice])
	return choice
}

// cellSet has the cells of the board that some tiles cover.
type cellSet [Grid * Grid]bool

func (c *cellSet) add(tiles ...spot) {
	for _, at := range tiles {
		for _, cell := range at.cells() {
			c[cell] = true
		}
	}
}

// bareUnder counts the cells under a tile that are not in the set.
func (c *cellSet) bareUnder(at spot) int {
	bare := 0
	for _, cell := range at.cells() {
		if !c[cell] {
			bare++
		}
	}
	return bare
}
