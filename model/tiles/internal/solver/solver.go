// Package solver searches a position of the tile game for picks that win. It knows
// only which tiles hold down which, and nothing of the board or the props.
package solver

import (
	"context"
	"slices"
)

const (
	// MaxKinds bounds the kinds of a position.
	MaxKinds = 36
	// MaxWidth is the widest search, as a link can point no further.
	MaxWidth = 1 << 16
)

// Verdict is how a search ended.
type Verdict string

// The verdicts.
const (
	Win     Verdict = "win"
	Lost    Verdict = "lost"
	Unknown Verdict = "unknown"
)

// Position is a game as the solver sees it.
type Position struct {
	TraySize, Match int
	// Tray has the ids of the tiles in the tray, and Waiting of those yet to be picked.
	Tray, Waiting []int

	// The rest are by id.
	Kinds []uint8
	Worth []int32 // what taking it adds to the score
	Under [][]int // the tiles that it holds down directly
	Over  []uint8 // how many hold it down directly
}

// Search keeps at most so many positions a pick, and returns the ids to pick if it wins.
func (p Position) Search(ctx context.Context, widest int) ([]int, Verdict) {
	space := newSearchSpace(p)
	widest = min(widest, space.widest())
	b := beam{searchSpace: space, steps: slices.Repeat([]step{{width: firstWidth}}, len(space.ids))}
	b.reserve(firstWidth)
	for from := 0; from >= 0; {
		end := b.run(ctx, from)
		switch {
		case end == len(b.steps):
			return b.picks(), Win
		case ctx.Err() != nil:
			return nil, Unknown
		case !slices.ContainsFunc(b.steps[:end], func(s step) bool { return s.dropped }):
			return nil, Lost
		}
		from = b.widen(end, widest)
	}
	return nil, Unknown
}
