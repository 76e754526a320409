package game

import (
	"slices"

	"picnic/model/internal/jsonfile"
	"picnic/model/problem"
)

// Tally is what a round counts besides its moves.
type Tally struct {
	Millis int64 `json:"millis"`
	Undos  int   `json:"undos,omitzero"`
	Hints  int   `json:"hints,omitzero"`
	// Shown is set once the solution was played for the player.
	Shown bool `json:"shown,omitzero"`
	// Seen is set if what the deal hides was seen in an earlier round.
	Seen bool `json:"seen,omitzero"`
}

func (t Tally) isPlausible() bool {
	const mostHelp = 1 << 24 // far past any real game, and safe to add up
	return t.Millis >= 0 && min(t.Undos, t.Hints) >= 0 && max(t.Undos, t.Hints) <= mostHelp
}

// Record is all that a save keeps of a round. It needs no dealer and no preset.
type Record[S State[S, M], M any] struct {
	Start S   `json:"start"`
	Moves []M `json:"moves"`
	// Cursor is how many of Moves are played; the rest can be redone.
	Cursor int `json:"cursor"`
	Tally
	Charges
}

// Charges has the positions at which help was counted, each by its number of moves. With them
// a hint counts only once in a position, and an undo that is redone counts for nothing.
type Charges struct {
	Hinted []int `json:"hinted,omitempty"`
	// UndoneFrom has where each undo began that can still be redone, the latest last.
	UndoneFrom []int `json:"undoneFrom,omitempty"`
}

// Validate implements AnyRecord.
func (r *Record[S, M]) Validate() error {
	_, err := Resume(*r)
	return err
}

// Progress implements AnyRecord.
func (r *Record[S, M]) Progress() float64 {
	round, err := Resume(*r)
	if err != nil {
		return 0
	}
	done, total := round.State().Progress()
	return float64(done) / float64(total)
}

// Continues implements AnyRecord.
func (r *Record[S, M]) Continues(earlier AnyRecord) bool {
	before, isSameGame := earlier.(*Record[S, M])
	if !isSameGame || len(r.Moves) < len(before.Moves) {
		return false
	}
	return jsonfile.Equal(r.Start, before.Start) && jsonfile.Equal(r.Moves[:len(before.Moves)], before.Moves)
}

// Round is one game in progress, with undo and redo to any depth unless its State is Foldable.
type Round[S State[S, M], M any] struct {
	Tally
	states []S // states[i] is the position after i moves
	moves  []M
	cursor int
	// charges has slices that are replaced, never changed.
	charges Charges
}

// NewRound starts a round from a dealt position.
func NewRound[S State[S, M], M any](start S) *Round[S, M] {
	return &Round[S, M]{states: []S{start}}
}

// Resume replays a record, and fails if any part of it breaks the rules.
func Resume[S State[S, M], M any](record Record[S, M]) (*Round[S, M], error) {
	damaged := problem.New("This saved game is damaged.")
	if err := record.Start.Validate(); err != nil {
		return nil, damaged.Because(err)
	}
	if record.Cursor < 0 || record.Cursor > len(record.Moves) || !record.isPlausible() {
		return nil, damaged
	}
	round := NewRound[S, M](record.Start)
	for _, move := range record.Moves {
		if err := round.extend(move); err != nil {
			return nil, damaged.Because(err)
		}
	}
	round.cursor, round.Tally, round.charges = record.Cursor, record.Tally, record.Charges
	return round, nil
}

// Record returns the round as it stands. Later moves do not change it.
func (r *Round[S, M]) Record() Record[S, M] {
	return Record[S, M]{Start: r.states[0], Moves: slices.Clip(r.moves), Cursor: r.cursor, Tally: r.Tally, Charges: r.charges}
}

// State returns the current position.
func (r *Round[S, M]) State() S { return r.states[r.cursor] }

// History returns the positions from the deal to the current one. Later moves
// do not change it.
func (r *Round[S, M]) History() []S { return slices.Clip(r.states[:r.cursor+1]) }

// Play makes a move, and forgets what could be redone.
func (r *Round[S, M]) Play(move M) error {
	if err := r.extend(move); err != nil {
		return err
	}
	r.fold()
	return nil
}

// fold keeps a long round small by making one move of its early ones. The latest
// can still be undone one by one.
func (r *Round[S, M]) fold() {
	const kept = 100
	start, canFold := any(r.states[0]).(Foldable[S, M])
	if !canFold || len(r.moves) <= 2*kept {
		return
	}
	early := len(r.moves) - kept
	r.moves = slices.Concat([]M{start.MoveTo(r.states[early])}, r.moves[early:])
	r.states = slices.Concat(r.states[:1], r.states[early:])
	r.cursor = len(r.moves)
	var hinted []int
	for _, at := range r.charges.Hinted {
		if at >= early {
			hinted = append(hinted, at-early+1)
		}
	}
	r.charges = Charges{Hinted: hinted}
}

func (r *Round[S, M]) extend(move M) error {
	next, err := r.State().Apply(move)
	if err != nil {
		return err
	}
	if r.CanRedo() {
		// Clipping makes append copy, which spares the slices handed out earlier.
		r.states, r.moves = r.History(), slices.Clip(r.moves[:r.cursor])
		isForgotten := func(at int) bool { return at > r.cursor }
		r.charges = Charges{Hinted: slices.DeleteFunc(slices.Clone(r.charges.Hinted), isForgotten)}
	}
	r.states, r.moves = append(r.states, next), append(r.moves, move)
	r.cursor++
	return nil
}

// Played is the number of moves that led to the current position.
func (r *Round[S, M]) Played() int { return r.cursor }

// CanUndo reports whether there is a move to take back.
func (r *Round[S, M]) CanUndo() bool { return r.cursor > 0 }

// CanRedo reports whether there is an undone move to make again.
func (r *Round[S, M]) CanRedo() bool { return r.cursor < len(r.moves) }

// Undo takes back the last move, if there is one.
func (r *Round[S, M]) Undo() { r.Rewind(r.cursor - 1) }

// Rewind goes back to the position after so many moves. It counts as one undo.
func (r *Round[S, M]) Rewind(moves int) {
	if moves >= 0 && moves < r.cursor {
		r.charges.UndoneFrom = append(slices.Clip(r.charges.UndoneFrom), r.cursor)
		r.cursor = moves
		r.Undos++
	}
}

// Redo makes the last undone move again, if there is one. An undo that is wholly redone costs nothing.
func (r *Round[S, M]) Redo() {
	if !r.CanRedo() {
		return
	}
	r.cursor++
	if last := len(r.charges.UndoneFrom) - 1; last >= 0 && r.charges.UndoneFrom[last] == r.cursor {
		r.charges.UndoneFrom = r.charges.UndoneFrom[:last]
		r.Undos = max(0, r.Undos-1)
	}
}

// CountHint counts a hint, unless one was given in this position before.
func (r *Round[S, M]) CountHint() {
	if !slices.Contains(r.charges.Hinted, r.cursor) {
		r.charges.Hinted = append(slices.Clip(r.charges.Hinted), r.cursor)
		r.Hints++
	}
}

// Result returns how well the round has gone so far.
func (r *Round[S, M]) Result() Result {
	spent, par := r.State().Effort()
	return Result{Spent: spent, Par: par, Allowance: r.State().Allowance(), Tally: r.Tally}
}
