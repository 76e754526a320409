package puzzle

import (
	"errors"
	"slices"

	"picnic/model/game"
	"picnic/model/lists"
)

// ErrMove is the error for a swap that the rules do not allow, such as one with
// a locked piece. A screen slides the piece back.
var ErrMove = errors.New("those pieces cannot be swapped")

// Move swaps the pieces at two places.
type Move struct {
	A int `json:"a"`
	B int `json:"b"`
}

// State is a position. Places are numbered from zero in reading order, and a
// piece has the number of the place that it was cut from.
type State struct {
	deal   deal
	pieces []int
	swaps  int
}

var _ game.State[State, Move] = State{}

// Apply returns the position after a swap.
func (s State) Apply(move Move) (State, error) {
	if move.A == move.B || !s.CanMove(move.A) || !s.CanMove(move.B) {
		return s, ErrMove
	}
	return s.swapped(move), nil
}

func (s State) swapped(move Move) State {
	s.pieces = slices.Clone(s.pieces)
	s.pieces[move.A], s.pieces[move.B] = s.pieces[move.B], s.pieces[move.A]
	s.swaps++
	return s
}

// CanMove reports whether the piece at a place may be part of a swap.
func (s State) CanMove(place int) bool {
	return place >= 0 && place < s.Count() && !s.Locked(place) && s.Outcome() == game.Playing
}

// Level returns the level that was dealt. Its Numbers is set if numbers show.
func (s State) Level() Level { return s.deal.Level }

// Columns is the number of pieces across.
func (s State) Columns() int { return s.deal.Level.Columns }

// Rows is the number of pieces down.
func (s State) Rows() int { return s.deal.Level.Rows }

// Count is the number of pieces.
func (s State) Count() int { return len(s.pieces) }

// Piece returns the piece at a place.
func (s State) Piece(place int) int { return s.pieces[place] }

// Home reports whether a place holds its own piece, or one that looks like it.
func (s State) Home(place int) bool { return s.fits(s.pieces[place], place) }

func (s State) fits(piece, place int) bool { return s.deal.Classes[piece] == s.deal.Classes[place] }

// Locked reports whether the piece at a place is held there.
func (s State) Locked(place int) bool { return s.deal.Level.Lock && s.Home(place) }

// Numbers reports whether the pieces show their numbers.
func (s State) Numbers() bool { return s.deal.Level.Numbers }

// Swaps is the number of swaps made.
func (s State) Swaps() int { return s.swaps }

// Outcome is Won once the picture looks right. A puzzle is never lost.
func (s State) Outcome() game.Outcome {
	for place := range s.pieces {
		if !s.Home(place) {
			return game.Playing
		}
	}
	return game.Won
}

// Effort counts swaps. Par is the number of hints that solves the deal, which
// is the fewest swaps there can be where all pieces differ.
func (s State) Effort() (spent, par int) { return s.swaps, s.deal.Par }

// Hint returns a swap that brings the piece at A home to B, and false once the
// puzzle is solved. It prefers one that brings both pieces home, and never
// disturbs a piece that is.
func (s State) Hint() (hint Move, ok bool) {
	for to := range s.pieces {
		if s.Home(to) {
			continue
		}
		for from, piece := range s.pieces {
			switch {
			case s.Home(from) || !s.fits(piece, to):
			case s.fits(s.pieces[to], from):
				return Move{A: from, B: to}, true
			case !ok:
				hint, ok = Move{A: from, B: to}, true
			}
		}
	}
	return hint, ok
}

func (s State) hintsToSolve() int {
	hints := 0
	for move, ok := s.Hint(); ok; move, ok = s.Hint() {
		s = s.swapped(move)
		hints++
	}
	return hints
}

// Allowance implements game.State: par has room enough.
func (s State) Allowance() int { return 0 }

// Progress counts the pieces that are home.
func (s State) Progress() (done, total int) { return s.Count() - len(s.Astray()), s.Count() }

// Astray returns the places whose pieces are not home.
func (s State) Astray() []int {
	return slices.DeleteFunc(lists.Indices(s.Count()), s.Home)
}

// Joined reports whether the picture runs on from one place to the next, which is
// to its right or below it.
func (s State) Joined(place, next int) bool {
	columns := s.Columns()
	neighbours := func(a, b int) bool { return b-a == next-place && (b-a == columns || a/columns == b/columns) }
	if place < 0 || next >= s.Count() || !neighbours(place, next) {
		return false
	}
	return s.Home(place) && s.Home(next) || neighbours(s.pieces[place], s.pieces[next])
}
