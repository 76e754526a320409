package solver

import (
	"math/bits"

	"picnic/model/game"
)

// searchSpace is a position made ready for searching: its waiting tiles, numbered
// afresh, and what each is worth.
type searchSpace struct {
	traySize, match int
	ids             []int
	tiles           []searchTile
	kindScores      *kindScores
	start           node
}

type searchTile struct {
	under []uint16
	hash  uint64
	worth int32
	kind  uint8
}

// node is a position of a search space.
type node struct {
	summary
	// cells has a byte for each tile: how many lie directly on it, plus
	// oneCovered for each of those that is itself covered.
	cells []uint8
	free  []uint64 // a bit for each tile
}

const oneCovered = 1 << 4

// summary is the part of a node that has a fixed size.
type summary struct {
	hash  uint64
	score int32
	load  int32
	// holding has a bit for each kind in the tray.
	holding uint64
	tallies [MaxKinds]tally
}

// tally counts the tiles of one kind: in the tray, free, and near, which is
// under free tiles only.
type tally struct {
	free       uint16
	held, near uint8
}

func newSearchSpace(p Position) *searchSpace {
	space := &searchSpace{traySize: p.TraySize, match: p.Match, ids: p.Waiting, kindScores: newKindScores(p.Match)}
	number := make([]uint16, len(p.Kinds))
	for i, id := range space.ids {
		number[id] = uint16(i)
	}
	space.tiles = make([]searchTile, len(space.ids))
	space.start = space.nodes(1)[0]
	random, start := game.Rand(0), &space.start
	links := make([]uint16, 0, 3*len(space.ids))
	for i, id := range space.ids {
		first := len(links)
		for _, low := range p.Under[id] {
			links = append(links, number[low])
			start.cells[number[low]] += 1 + oneCovered*min(p.Over[id], 1)
		}
		space.tiles[i] = searchTile{under: links[first:], hash: random.Uint64(), worth: p.Worth[id], kind: p.Kinds[id]}
	}
	for i, cell := range start.cells {
		t := &start.tallies[space.tiles[i].kind]
		if cell == 0 {
			start.free[i/64] |= 1 << (i % 64)
			t.free++
		} else if cell < oneCovered {
			t.near++
		}
	}
	for _, id := range p.Tray {
		start.tallies[p.Kinds[id]].held++
		start.holding |= 1 << p.Kinds[id]
		start.load++
	}
	return space
}

func (space *searchSpace) nodes(count int) []node {
	size, words := len(space.ids), len(space.ids)/64+1
	nodes, cells, free := make([]node, count), make([]uint8, count*size), make([]uint64, count*words)
	for i := range nodes {
		nodes[i].cells, nodes[i].free = cells[i*size:][:size], free[i*words:][:words]
	}
	return nodes
}

func (n *node) copyFrom(other *node) {
	n.summary = other.summary
	copy(n.cells, other.cells)
	copy(n.free, other.free)
}

// take picks a free tile, and brings the score up to date.
func (space *searchSpace) take(n *node, tile int) {
	taken := &space.tiles[tile]
	n.hash ^= taken.hash
	n.free[tile/64] &^= 1 << (tile % 64)
	t := &n.tallies[taken.kind]
	score := n.score + taken.worth - space.kindScores.of(*t)
	t.free--
	t.held++
	n.load++
	n.holding |= 1 << taken.kind
	if int(t.held) == space.match {
		t.held, n.load = 0, n.load-int32(space.match)
		n.holding &^= 1 << taken.kind
	}
	score += space.kindScores.of(*t)
	for _, low := range taken.under {
		n.cells[low]--
		if n.cells[low] != 0 {
			continue
		}
		n.free[low/64] |= 1 << (low % 64)
		t := &n.tallies[space.tiles[low].kind]
		score -= space.kindScores.of(*t)
		t.free++
		t.near--
		score += space.kindScores.of(*t)
		for _, lower := range space.tiles[low].under {
			n.cells[lower] -= oneCovered
			if n.cells[lower] < oneCovered {
				t := &n.tallies[space.tiles[lower].kind]
				score -= space.kindScores.of(*t)
				t.near++
				score += space.kindScores.of(*t)
			}
		}
	}
	n.score = score
}

// stuck reports whether the tray is sure to fill: no set can be finished in
// the room that is left, even with luck.
func (space *searchSpace) stuck(n *node) bool {
	room := space.traySize - int(n.load)
	if room >= space.match {
		return false
	}
	for kinds := n.holding; kinds != 0; kinds &= kinds - 1 {
		t := n.tallies[bits.TrailingZeros64(kinds)]
		// With no room to spare, the next pick must be of this kind.
		if missing := space.match - int(t.held); missing < room || missing == room && t.free > 0 {
			return false
		}
	}
	return true
}

// worthTrying lists, in buffer, the picks that a search must try. A tile that
// covers nothing can wait until it finishes a set, and is never better than a
// free tile of its kind that does cover something.
func (space *searchSpace) worthTrying(n *node, buffer []int) []int {
	var idle [MaxKinds]uint16
	var idleKinds, busyKinds uint64
	buffer = buffer[:0]
	room, most := space.traySize-int(n.load), 0
	for kinds := n.holding; kinds != 0; kinds &= kinds - 1 {
		most = max(most, int(n.tallies[bits.TrailingZeros64(kinds)].held))
	}
	least := 0 // of its kind in the tray, for a pick to leave room for a set
	if space.match-most >= room {
		least = most
	}
	for word, free := range n.free {
		for ; free != 0; free &= free - 1 {
			tile := word*64 + bits.TrailingZeros64(free)
			switch t := &space.tiles[tile]; {
			case int(n.tallies[t.kind].held) < least:
			case len(t.under) > 0:
				buffer, busyKinds = append(buffer, tile), busyKinds|1<<t.kind
			default:
				idle[t.kind], idleKinds = uint16(tile), idleKinds|1<<t.kind
			}
		}
	}
	for kinds := idleKinds &^ busyKinds; kinds != 0; kinds &= kinds - 1 {
		kind := bits.TrailingZeros64(kinds)
		if t := n.tallies[kind]; int(t.held)+int(t.free) >= space.match {
			buffer = append(buffer, int(idle[kind]))
		}
	}
	return buffer
}
