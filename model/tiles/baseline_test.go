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
	parent            *plainNode
	held              [MaxKinds]int8
	hash              uint64
	pick, load, score int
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
			for n := nodes[0]; n != start; n = n.parent {
				moves = append(moves, Pick(n.pick))
			}
			slices.Reverse(moves)
			return moves
		}
	}
	return nil
}

func plainStep(s State, nodes []*plainNode, hashes []uint64, width int) (next []*plainNode) {
	seen := map[uint64]bool{}
	for _, n := range nodes {
		for i, id := range n.free {
			kind, hash := s.kinds[id], n.hash^hashes[id]
			finishes := int(n.held[kind])+1 == s.Match()
			if seen[hash] || !finishes && n.load+1 == s.TraySize() {
				continue
			}
			seen[hash] = true
			child := &plainNode{cover: n.clone(), parent: n, held: n.held, hash: hash, pick: id, load: n.load + 1}
			child.take(i)
			if child.held[kind]++; finishes {
				child.held[kind], child.load = 0, child.load-s.Match()
			}
			child.score = child.rate(s)
			next = append(next, child)
		}
	}
	slices.SortFunc(next, func(a, b *plainNode) int { return cmp.Compare(b.score, a.score) })
	return next[:min(width, len(next))]
}

func (n *plainNode) rate(s State) int {
	var free [MaxKinds]int8
	for _, id := range n.free {
		free[s.kinds[id]]++
	}
	score := len(n.free)
	for kind, held := range n.held {
		if held > 0 {
			score -= 2 * max(0, s.Match()-int(held+free[kind]))
		}
	}
	return score
}

func TestTheBaselineWins(t *testing.T) {
	s := unchecked(deal(t, builtIn(t, "medium"), 1), game.Rand(1))
	mustWin(t, s, plainBeam(t.Context(), s))
}
