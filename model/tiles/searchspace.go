package tiles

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
	prospects       *kindScores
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
	stand
	// cells has a byte for each tile: how many lie directly on it, plus
	// oneCovered for each of those that is itself covered.
	cells []uint8
	free  []uint64 // a bit for each tile
}

const oneCovered = 1 << 4

// stand is the part of a node that has a fixed size.
type stand struct {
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

func newSearchSpace(s State, worth []int32) *searchSpace {
	m := &searchSpace{traySize: s.table.traySize, match: s.table.match, prospects: newKindScores(s.table.match)}
	c, number := s.cover(), make([]uint16, s.Count())
	for id := range number {
		if s.waiting(id) {
			number[id] = uint16(len(m.ids))
			m.ids = append(m.ids, id)
		}
	}
	m.tiles = make([]searchTile, len(m.ids))
	m.start = m.nodes(1)[0]
	random, start := game.Rand(0), &m.start
	links := make([]uint16, 0, 3*len(m.ids))
	for i, id := range m.ids {
		first := len(links)
		for _, low := range c.under[id] {
			links = append(links, number[low])
			start.cells[number[low]] += 1 + oneCovered*min(c.over[id], 1)
		}
		m.tiles[i] = searchTile{under: links[first:], hash: random.Uint64(), worth: worth[id], kind: s.kinds[id]}
	}
	for i, cell := range start.cells {
		if t := &start.tallies[m.tiles[i].kind]; cell == 0 {
			start.free[i/64] |= 1 << (i % 64)
			t.free++
		} else if cell < oneCovered {
			t.near++
		}
	}
	for _, id := range s.tray {
		start.tallies[s.kinds[id]].held++
		start.holding |= 1 << s.kinds[id]
		start.load++
	}
	return m
}

func (m *searchSpace) nodes(count int) []node {
	size, words := len(m.ids), len(m.ids)/64+1
	nodes, cells, free := make([]node, count), make([]uint8, count*size), make([]uint64, count*words)
	for i := range nodes {
		nodes[i].cells, nodes[i].free = cells[i*size:][:size], free[i*words:][:words]
	}
	return nodes
}

func (n *node) set(to *node) {
	n.stand = to.stand
	copy(n.cells, to.cells)
	copy(n.free, to.free)
}

// take picks a free tile, and brings the score up to date.
func (m *searchSpace) take(n *node, tile int) {
	taken := &m.tiles[tile]
	n.hash ^= taken.hash
	n.free[tile/64] &^= 1 << (tile % 64)
	t := &n.tallies[taken.kind]
	score := n.score + taken.worth - m.prospects.of(*t)
	t.free--
	t.held++
	n.load++
	n.holding |= 1 << taken.kind
	if int(t.held) == m.match {
		t.held, n.load = 0, n.load-int32(m.match)
		n.holding &^= 1 << taken.kind
	}
	score += m.prospects.of(*t)
	for _, low := range taken.under {
		n.cells[low]--
		if n.cells[low] != 0 {
			continue
		}
		n.free[low/64] |= 1 << (low % 64)
		t := &n.tallies[m.tiles[low].kind]
		score -= m.prospects.of(*t)
		t.free++
		t.near--
		score += m.prospects.of(*t)
		for _, lower := range m.tiles[low].under {
			n.cells[lower] -= oneCovered
			if n.cells[lower] < oneCovered {
				t := &n.tallies[m.tiles[lower].kind]
				score -= m.prospects.of(*t)
				t.near++
				score += m.prospects.of(*t)
			}
		}
	}
	n.score = score
}

// stuck reports whether the tray is sure to fill: no set can be finished in
// the room that is left, even with luck.
func (m *searchSpace) stuck(n *node) bool {
	room := m.traySize - int(n.load)
	if room >= m.match {
		return false
	}
	for kinds := n.holding; kinds != 0; kinds &= kinds - 1 {
		t := n.tallies[bits.TrailingZeros64(kinds)]
		// With no room to spare, the next pick must be of this kind.
		if missing := m.match - int(t.held); missing < room || missing == room && t.free > 0 {
			return false
		}
	}
	return true
}

// worthTrying lists, in buffer, the picks that a search must try. A tile that
// covers nothing can wait until it finishes a set, and is never better than a
// free tile of its kind that does cover something.
func (m *searchSpace) worthTrying(n *node, buffer []int) []int {
	var idle [MaxKinds]uint16
	var idleKinds, busyKinds uint64
	buffer = buffer[:0]
	room, most := m.traySize-int(n.load), 0
	for kinds := n.holding; kinds != 0; kinds &= kinds - 1 {
		most = max(most, int(n.tallies[bits.TrailingZeros64(kinds)].held))
	}
	least := 0 // of its kind in the tray, for a pick to leave room for a set
	if m.match-most >= room {
		least = most
	}
	for word, free := range n.free {
		for ; free != 0; free &= free - 1 {
			tile := word*64 + bits.TrailingZeros64(free)
			switch t := &m.tiles[tile]; {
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
		if t := n.tallies[kind]; int(t.held)+int(t.free) >= m.match {
			buffer = append(buffer, int(idle[kind]))
		}
	}
	return buffer
}
