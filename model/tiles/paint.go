package tiles

import (
	"math/rand/v2"
	"slices"
)

// paint gives the tiles of the heap and piles the kinds in stock, along an
// order that becomes the proof. The tray must have room to finish a set.
func (s *State) paint(stock census, kindness int, random *rand.Rand) {
	order := s.takingOrder(kindness, random)
	var spare [MaxKinds][]int
	for _, id := range s.spare {
		spare[s.kinds[id]] = append(spare[s.kinds[id]], id)
		stock[s.kinds[id]]++
	}
	p := painter{table: s.table, stock: stock, held: s.census(InTray), load: len(s.tray), kindness: kindness, random: random}
	s.kinds, s.proof = slices.Clone(s.kinds), make([]int, len(order)+len(s.spare))
	for i := range s.proof {
		kind := p.next()
		source := &order
		if len(spare[kind]) > 0 {
			source = &spare[kind]
		}
		s.proof[i], *source = (*source)[0], (*source)[1:]
		s.kinds[s.proof[i]] = uint8(kind)
	}
}

// takingOrder chooses an order in which the heap and piles can be taken. A
// kind one takes the tiles that have lain free longest, as a player does who
// sweeps from the top down; a fierce one burrows.
func (s State) takingOrder(kindness int, random *rand.Rand) []int {
	c := s.cover()
	c.free = slices.DeleteFunc(c.free, func(id int) bool { return s.places[id] == InSpare })
	random.Shuffle(len(c.free), func(i, j int) { c.free[i], c.free[j] = c.free[j], c.free[i] })
	order := make([]int, 0, s.Count())
	for len(c.free) > 0 {
		window := 1 + (len(c.free)-1)*(MaxKindness-kindness)/MaxKindness
		order = append(order, c.take(random.IntN(window)))
	}
	return order
}

// painter chooses kinds one after another so that the tray never fills. It
// always leaves room to finish the fullest set, and so is never stuck.
type painter struct {
	*table
	stock, held census
	load        int
	kindness    int
	random      *rand.Rand
}

// next chooses the next kind and takes it to the tray.
func (p *painter) next() int {
	most := slices.Max(p.held[:])
	var fresh, begun census // weights
	for kind, held := range p.held {
		switch {
		case p.load+1+p.match-max(most, held+1) > p.traySize:
		case held == 0:
			fresh[kind] = p.stock[kind]
		default:
			begun[kind] = 1
		}
	}
	// A fiercer deal begins more sets before it finishes one. A little of that
	// goes a long way, so the chance is squared to spread it over the dial.
	fierce := MaxKindness - p.kindness
	weights := &begun
	if begun == (census{}) || fresh != (census{}) && p.random.IntN(MaxKindness*MaxKindness) < fierce*fierce {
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
func (c *census) draw(random *rand.Rand) int {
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
