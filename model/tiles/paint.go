package tiles

import (
	"math/rand/v2"
	"slices"
)

// paint gives the tiles of the heap and piles the kinds in stock, along an
// order that becomes the proof. The tray must have room to finish a set.
func (s *State) paint(stock kindCounts, style paintStyle, random *rand.Rand) {
	var spare, painted [MaxKinds][]int
	for _, id := range s.spare {
		spare[s.kinds[id]] = append(spare[s.kinds[id]], id)
		stock[s.kinds[id]]++
	}
	p := painter{table: s.table, stock: stock, held: s.countKinds(InTray), load: len(s.tray), paintStyle: style, random: random}
	c := s.boardCover()
	random.Shuffle(len(c.free), func(i, j int) { c.free[i], c.free[j] = c.free[j], c.free[i] })
	s.kinds, s.proof = slices.Clone(s.kinds), make([]int, s.Left()-len(s.tray))
	for i := range s.proof {
		kind := p.nextKind()
		if len(spare[kind]) > 0 {
			s.proof[i], spare[kind] = spare[kind][0], spare[kind][1:]
			continue
		}
		id := c.take(p.nextTile(c.free, painted[kind]))
		s.proof[i], s.kinds[id] = id, uint8(kind)
		painted[kind] = append(painted[kind], id)
	}
}

type paintStyle struct {
	kindness int
	// laidInPairs is set where each tile is laid next after its mirror image. The two come
	// free together, and would else be painted alike.
	laidInPairs bool
}

// painter chooses kinds one after another so that the tray never fills. It
// always leaves room to finish the fullest set, and so is never stuck.
type painter struct {
	*table
	stock, held kindCounts
	load        int
	paintStyle
	random *rand.Rand
}

// nextTile chooses among the free tiles, which run from the one longest free.
// A gentle deal takes those first, as a player does who clears from the top
// down; a fierce one also takes those just uncovered. Either passes over a few
// that lie beside the latest tiles of the kind, so that no set looks laid out ready.
func (p *painter) nextTile(free, ofKind []int) int {
	const tries = 6
	latest := ofKind[max(0, len(ofKind)-p.match):]
	first := p.random.IntN(1 + (len(free)-1)*(MaxKindness-p.kindness)/MaxKindness)
	for try := range tries {
		i := (first + try) % len(free)
		isNear := func(id int) bool { return p.beside(id, free[i]) || p.laidInPairs && abs(id-free[i]) == 1 }
		if !slices.ContainsFunc(latest, isNear) {
			return i
		}
	}
	return first
}

// nextKind chooses the next kind and takes it to the tray.
func (p *painter) nextKind() int {
	most := slices.Max(p.held[:])
	var fresh, begun kindCounts // weights
	for kind, held := range p.held {
		switch {
		case p.load+1+p.match-max(most, held+1) > p.traySize: // it would leave no room to finish a set
		case held == 0:
			fresh[kind] = p.stock[kind]
		default:
			begun[kind] = 1
		}
	}
	// A fiercer deal begins more sets before it finishes one. A small chance of that
	// already makes a deal hard, so it is squared to spread the effect over all of kindness.
	fierce := MaxKindness - p.kindness
	weights := &begun
	if begun == (kindCounts{}) || fresh != (kindCounts{}) && p.random.IntN(MaxKindness*MaxKindness) < fierce*fierce {
		weights = &fresh
	}
	kind := weights.draw(p.random)
	p.stock[kind]--
	p.held[kind]++
	p.load++
	if p.held[kind] == p.match {
		p.held[kind], p.load = 0, p.load-p.match
	}
	return kind
}

// draw chooses a kind with a chance in proportion to its count.
func (c *kindCounts) draw(random *rand.Rand) int {
	total := 0
	for _, count := range c {
		total += count
	}
	kind := 0
	for lot := random.IntN(total); lot >= c[kind]; kind++ {
		lot -= c[kind]
	}
	return kind
}
