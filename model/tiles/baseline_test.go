package tiles

import (
	"cmp"
	"context"
	"slices"
	"testing"

	"picnic/model/game"
)

// plainNode is a position of the plain beam search.
type plainNode struct {
	cover
	trail *plainTrail
	held  [MaxKinds]int8
	hash  uint64
	load  int
}

type plainTrail struct {
	before *plainTrail
	pick   int
}

// plainBeam is the baseline that the solver is measured against: widths 8 to
// 512, each from the start, scored by the free tiles and by how nearly the
// held kinds can be finished. It returns nil if it finds no win.
func plainBeam(ctx context.Context, s State) []Move {
	hashes, random := make([]uint64, s.Count()), game.Rand(0)
	for id := range hashes {
		hashes[id] = random.Uint64()
	}
	start := &plainNode{cover: s.cover()}
	for width := 8; width <= 512; width *= 2 {
		nodes := []*plainNode{start}
		for step := 0; step < s.Count() && len(nodes) > 0; step++ {
			if ctx.Err() != nil {
				return nil
			}
			nodes = plainStep(s, nodes, hashes, width)
		}
		if len(nodes) > 0 {
			var moves []Move
			for t := nodes[0].trail; t != nil; t = t.before {
				moves = append(moves, Pick(t.pick))
			}
			slices.Reverse(moves)
			return moves
		}
	}
	return nil
}

// plainStep scores every pick, and makes positions only of the best.
func plainStep(s State, nodes []*plainNode, hashes []uint64, width int) (next []*plainNode) {
	type option struct{ node, free, score int32 }
	var options []option
	seen := make(map[uint64]bool, 8*len(nodes))
	for at, n := range nodes {
		var free [MaxKinds]int8
		for _, id := range n.free {
			free[s.kinds[id]]++
		}
		for i, id := range n.free {
			hash := n.hash ^ hashes[id]
			if n.load+1 == s.TraySize() && int(n.held[s.kinds[id]])+1 < s.Match() || seen[hash] {
				continue
			}
			seen[hash] = true
			options = append(options, option{int32(at), int32(i), n.scoreAfter(s, id, free)})
		}
	}
	slices.SortFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
	for _, o := range options[:min(width, len(options))] {
		n := nodes[o.node]
		child := &plainNode{cover: n.clone(), trail: &plainTrail{n.trail, n.free[o.free]}, held: n.held, load: n.load + 1}
		id := child.take(int(o.free))
		child.hash = n.hash ^ hashes[id]
		child.held[s.kinds[id]]++
		if int(child.held[s.kinds[id]]) == s.Match() {
			child.held[s.kinds[id]], child.load = 0, child.load-s.Match()
		}
		next = append(next, child)
	}
	return next
}

func (n *plainNode) scoreAfter(s State, id int, free [MaxKinds]int8) int32 {
	match, held, kind := int8(s.Match()), n.held, s.kinds[id]
	held[kind] = (held[kind] + 1) % match
	free[kind]--
	score := int32(len(n.free) - 1)
	for _, low := range n.under[id] {
		if n.over[low] == 1 {
			free[s.kinds[low]]++
			score++
		}
	}
	for kind, have := range held[:] {
		if have > 0 {
			score -= int32(max(0, match-have-free[kind]))
		}
	}
	return score
}

func TestTheBaselineWins(t *testing.T) {
	s := unchecked(deal(t, builtIn(t, "medium"), 1), game.Rand(1))
	mustWin(t, s, plainBeam(t.Context(), s))
}
