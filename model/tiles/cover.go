package tiles

import "slices"

// cover tells which waiting tiles must go before which. It leaves out links
// that others imply, so it holds only while free tiles alone are picked.
type cover struct {
	under [][]int // the tiles that each holds down directly
	over  []uint8 // how many hold each down directly
	free  []int
}

func (s State) cover() cover {
	c := cover{under: make([][]int, s.Count()), over: make([]uint8, s.Count())}
	links := make([]int, 0, 3*s.Count())
	tops := slices.Repeat([]int{-1}, Grid*Grid)
	spots := s.table.spots
	for id, at := range spots {
		if s.places[id] != InHeap {
			continue
		}
		touched := make([]int, 0, TileSize*TileSize)
		for _, cell := range at.cells() {
			if top := tops[cell]; top >= 0 && !slices.Contains(touched, top) {
				touched = append(touched, top)
			}
			tops[cell] = id
		}
		start := len(links)
		for _, low := range touched {
			between := func(other int) bool { return other > low && spots[other].overlaps(spots[low]) }
			if !slices.ContainsFunc(touched, between) {
				links = append(links, low)
			}
		}
		c.under[id] = slices.Clip(links[start:])
	}
	for p := range s.table.piles {
		pile := s.Pile(p)
		for i := 1; i < len(pile); i++ {
			c.under[pile[i-1]] = pile[i : i+1]
		}
	}
	for _, under := range c.under {
		for _, low := range under {
			c.over[low]++
		}
	}
	for id, over := range c.over {
		if over == 0 && s.waiting(id) {
			c.free = append(c.free, id)
		}
	}
	return c
}

// clone returns a copy to take tiles from.
func (c cover) clone() cover {
	c.over, c.free = slices.Clone(c.over), slices.Clone(c.free)
	return c
}

// take removes the i-th free tile, frees what lay under it and returns its id.
func (c *cover) take(i int) int {
	id := c.free[i]
	c.free = slices.Delete(c.free, i, i+1)
	for _, low := range c.under[id] {
		c.over[low]--
		if c.over[low] == 0 {
			c.free = append(c.free, low)
		}
	}
	return id
}

// boardCover is cover without the spare row.
func (s State) boardCover() cover {
	c := s.cover()
	c.free = slices.DeleteFunc(c.free, func(id int) bool { return s.places[id] == InSpare })
	return c
}
