package tiles

import (
	"context"
	"slices"
	"sync"
	"time"

	"picnic/model/game"
	"picnic/model/tiles/internal/solver"
)

// DefaultBudget is how long a question may take if its context has no deadline.
const DefaultBudget = time.Second

// Verdict says whether a position can be won without props.
type Verdict = solver.Verdict

// The verdicts. Lost is given only when it is proved.
const (
	Win     = solver.Win
	Lost    = solver.Lost
	Unknown = solver.Unknown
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
// DefaultBudget if it has no deadline. A game that is over and won is a Win
// with no moves.
func (a *Adviser) Solve(ctx context.Context, s State) Answer {
	ctx, cancel := budgeted(ctx)
	defer cancel()
	picks, verdict := a.solve(ctx, s, solver.MaxWidth)
	answer := Answer{Verdict: verdict}
	for _, id := range picks {
		answer.Moves = append(answer.Moves, Pick(id))
	}
	return answer
}

// LastWinnable returns the index of the latest position in a round's history
// that is known to be winnable when the budget ends, or -1 if none is. Solve
// then answers for that position at once.
func (a *Adviser) LastWinnable(ctx context.Context, history []State) int {
	ctx, cancel := budgeted(ctx)
	defer cancel()
	winnable := func(i, widest int) bool {
		_, verdict := a.solve(ctx, history[i], widest)
		return verdict == Win
	}
	// Quick searches go back to a position that wins. Full ones then try those after it.
	last := len(history) - 1
	for last >= 0 && !winnable(last, quickWidth) {
		last--
	}
	for last+1 < len(history) && winnable(last+1, solver.MaxWidth) {
		last++
	}
	return last
}

func budgeted(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, DefaultBudget)
}

func (a *Adviser) solve(ctx context.Context, s State, widest int) ([]int, Verdict) {
	for _, order := range append(a.knownSolutions(), s.proof) {
		if picks := s.remaining(order); s.wins(picks) {
			return picks, Win
		}
	}
	if !s.wholeSets() || s.Outcome() == game.Lost {
		return nil, Lost
	}
	if s.table.noLosing {
		widest = quickWidth
	}
	picks, verdict := s.search(ctx, widest)
	if verdict == Win {
		a.remember(picks)
	} else if s.table.noLosing {
		return s.winWithoutLosing(), Win
	}
	return picks, verdict
}

func (a *Adviser) knownSolutions() [][]int {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return slices.Clone(a.known)
}

func (a *Adviser) remember(picks []int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.known = slices.Insert(a.known[:min(len(a.known), remembered-1)], 0, picks)
}
