// Package game holds what all games share: the contracts of a level and a
// position, the faces they show, and Round, one game in progress.
package game

import "math/rand/v2"

// Outcome is how a position stands.
type Outcome int

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

// State is a position of a game whose moves are M. It is a value: nothing
// changes it, so any goroutine may read it. A dealt position and its moves
// survive a trip through JSON.
type State[S, M any] interface {
	// Validate reports whether a dealt position read from a file is safe to play.
	Validate() error
	// Apply returns the position after a move, or an error if it is not allowed.
	Apply(move M) (S, error)
	Outcome() Outcome
	// Effort is what the player has spent so far (swaps, turns or props), and
	// the par to hold it against.
	Effort() (spent, par int)
	// Allowance is how much of that, and of help, is not counted at all.
	Allowance() int
	// Progress is how many of the pieces, cards or tiles are done with.
	Progress() (done, total int)
}

// Foldable is a State whose game may take moves without end. Its Round folds the early ones into one.
type Foldable[S, M any] interface {
	// MoveTo returns one move that leads to a later position of the same game.
	MoveTo(later S) M
}

// Rand returns the generator for a seed. It is the same on every platform.
func Rand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0x7069636e6963))
}
