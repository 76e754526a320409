package solver

import (
	"context"
	"math/bits"
	"slices"

	"picnic/model/pace"
)

const (
	memoryBudget = 64 << 20 // bytes, for one search

	firstWidth = 4
	// A widening reaches margin steps each way, then keeps taperPercent a step.
	margin, taperPercent = 20, 92
	// offersPerNode sizes the buffers of a step by its width.
	offersPerNode = 16
)

// beam searches a search space one pick at a time, keeping the best positions of each
// step. It starts narrow and widens only around the steps where it dies out.
// If it dies without having dropped a position, that proves there is no win.
type beam struct {
	*searchSpace
	steps     []step
	now, next []node
	// seen holds the hashes of recent positions, to try each only once.
	seen   []uint64
	offers []scoredLink
}

// step is what the beam keeps after so many picks.
type step struct {
	width   int
	links   []link
	dropped bool
}

// link packs a position's parent in the step before, and the pick from there.
type link uint32

func newLink(parent, tile int) link { return link(parent<<16 | tile) }
func (l link) parent() int          { return int(l >> 16) }
func (l link) tile() int            { return int(l & 0xffff) }

// scoredLink packs a link below its score, so that offers compare by score.
type scoredLink int64

func newScoredLink(score int32, from link) scoredLink {
	return scoredLink(score)<<32 | scoredLink(from)
}

// widest is the greatest width that keeps to the memory budget. A position
// costs a link in each step, two nodes and its share of the buffers.
func (space *searchSpace) widest() int {
	const bytesPerTile, otherBytes = 7, 1024
	return min(MaxWidth, memoryBudget/(len(space.ids)*bytesPerTile+otherBytes))
}

// widen doubles the width where the beam died, the farther back the wider it
// is, and lets it taper ahead. It returns the first step that can now keep
// more, or -1 if there is none.
func (b *beam) widen(end, widest int) int {
	for width := b.steps[end].width; ; {
		width = min(2*width, widest)
		first, from := max(0, end-margin-width), -1
		if width == widest {
			first = 0
		}
		for i, tapered := first, width; i < len(b.steps); i++ {
			if i > end+margin {
				tapered = tapered * taperPercent / 100
			}
			at := &b.steps[i]
			if from < 0 && i < end && at.dropped && at.width < tapered {
				from = i
			}
			at.width = max(at.width, tapered)
		}
		if from >= 0 {
			b.reserve(width)
			return from
		}
		if width == widest {
			return -1
		}
	}
}

func (b *beam) reserve(width int) {
	if width > cap(b.now) {
		b.now, b.next = b.nodes(width), b.nodes(width)
		b.seen = make([]uint64, 1<<bits.Len(uint(width*offersPerNode-1)))
	}
}

// run replays the steps before from and searches on. It returns the step at
// which the beam died or ctx ended, or the number of steps if it won.
func (b *beam) run(ctx context.Context, from int) int {
	clear(b.seen)
	b.now = b.now[:1]
	b.now[0].copyFrom(&b.start)
	for i := range b.steps {
		pace.Yield()
		at := &b.steps[i]
		if i >= from {
			b.gather(ctx, at)
		}
		if len(at.links) == 0 || ctx.Err() != nil {
			return i
		}
		b.next = b.next[:len(at.links)]
		for j, from := range at.links {
			b.next[j].copyFrom(&b.now[from.parent()])
			b.take(&b.next[j], from.tile())
		}
		b.now, b.next = b.next, b.now
	}
	return len(b.steps)
}

// gather links a step to the best picks from the current positions.
func (b *beam) gather(ctx context.Context, at *step) {
	const checkEvery = 256
	b.offers, at.links, at.dropped = b.offers[:0], at.links[:0], false
	scratch, picks := &b.next[:1][0], make([]int, 0, 64)
	for i := range b.now {
		if i%checkEvery == checkEvery-1 {
			pace.Yield()
			if ctx.Err() != nil {
				return
			}
		}
		n := &b.now[i]
		for _, tile := range b.worthTrying(n, picks) {
			hash := n.hash ^ b.tiles[tile].hash
			slot := &b.seen[hash&uint64(len(b.seen)-1)]
			if *slot == hash {
				continue
			}
			*slot = hash
			scratch.copyFrom(n)
			b.take(scratch, tile)
			if !b.stuck(scratch) {
				b.offers = append(b.offers, newScoredLink(scratch.score, newLink(i, tile)))
			}
		}
		if len(b.offers) > offersPerNode*at.width {
			b.narrow(at)
		}
	}
	b.narrow(at)
	at.links = slices.Grow(at.links, len(b.offers))
	for _, offer := range b.offers {
		at.links = append(at.links, link(offer))
	}
}

// narrow keeps the best offers, in no order. It is a quickselect.
func (b *beam) narrow(at *step) {
	if len(b.offers) <= at.width {
		return
	}
	for rest, want := b.offers, at.width; want > 0 && want < len(rest); {
		last := len(rest) - 1
		rest[last/2], rest[last] = rest[last], rest[last/2]
		better, pivot := 0, rest[last]
		for i, offer := range rest {
			rest[i], rest[better] = rest[better], offer
			if offer >= pivot {
				better++
			}
		}
		if better > want {
			rest = rest[:better-1]
		} else {
			rest, want = rest[better:], want-better
		}
	}
	b.offers, at.dropped = b.offers[:at.width], true
}

// picks follows the links back from the win.
func (b *beam) picks() []int {
	picks, node := make([]int, len(b.steps)), 0
	for i, at := range slices.Backward(b.steps) {
		picks[i], node = b.ids[at.links[node].tile()], at.links[node].parent()
	}
	return picks
}
