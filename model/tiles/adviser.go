package tiles

import (
	"context"
	"slices"
	"sync"
	"time"
)

// DefaultBudget is how long a question may take if its context has no deadline.
const DefaultBudget = time.Second

// Verdict says whether a position can be won without props.
type Verdict string

// The verdicts. Lost is given only when it is proved.
const (
	Win     Verdict = "win"
	Lost    Verdict = "lost"
	Unknown Verdict = "unknown"
)

// Answer is what the solver found.
type Answer struct {
	Verdict Verdict
	// Moves are the picks that win, if the verdict is Win. The first is the hint.
	Moves []Move
}

// remembered is how many solutions an Adviser keeps.
const remembered = 16

// Adviser answers questions about a game and remembers the solutions that it
// finds, so a player who follows its hints gets each at once, all the way to
// the win. The zero value is ready, and any goroutine may use it.
type Adviser struct {
	mutex sync.Mutex
	known [][]int // orders of ids, the latest first
}

// Solve answers for one position with no memory of others.
func Solve(ctx context.Context, s State) Answer { return new(Adviser).Solve(ctx, s) }

// Solve looks for a win without further props until ctx ends, or for
// DefaultBudget if it has no deadline.
func (a *Adviser) Solve(ctx context.Context, s State) Answer {
	ctx, cancel := budgeted(ctx)
	defer cancel()
	picks, ok := a.recall(s)
	if !ok {
		var verdict Verdict
		if picks, verdict = search(ctx, s, a.guides(s)); verdict != Win {
			return Answer{Verdict: verdict}
		}
	}
	a.remember(picks)
	moves := make([]Move, len(picks))
	for i, id := range picks {
		moves[i] = Pick(id)
	}
	return Answer{Verdict: Win, Moves: moves}
}

// LastWinnable returns the index of the latest position in a round's history
// that is known to be winnable when the budget ends, or -1 if none is. Solve
// then answers for that position at once.
func (a *Adviser) LastWinnable(ctx context.Context, history []State) int {
	ctx, cancel := budgeted(ctx)
	defer cancel()
	for i, s := range slices.Backward(history) {
		if a.Solve(ctx, s).Verdict == Win {
			return i
		}
	}
	return -1
}

func budgeted(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, DefaultBudget)
}

// guides lists the orders that have won this game before, the latest first.
func (a *Adviser) guides(s State) [][]int {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return append(slices.Clone(a.known), s.proof)
}

// recall returns the rest of a known order that still wins.
func (a *Adviser) recall(s State) ([]int, bool) {
	for _, guide := range a.guides(s) {
		if picks := s.remaining(guide); s.wins(picks) {
			return picks, true
		}
	}
	return nil, false
}

func (a *Adviser) remember(picks []int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.known = slices.Insert(a.known[:min(len(a.known), remembered-1)], 0, picks)
}
