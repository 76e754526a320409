package game_test

import (
	"errors"
	"slices"
	"testing"

	"picnic/model/game"
)

// word is a game in which each move adds a letter, so a position is its history.
type word string

var errNotALetter = errors.New("not a letter")

func (w word) Validate() error {
	if w != "" {
		return errors.New("not a dealt position")
	}
	return nil
}

func (w word) Apply(letter byte) (word, error) {
	if letter < 'a' || letter > 'z' {
		return w, errNotALetter
	}
	return w + word(letter), nil
}

func (w word) Outcome() game.Outcome { return game.Playing }

func (w word) Effort() (spent, par int) { return len(w), 5 }

func (w word) Allowance() int { return 0 }

func (w word) Progress() (done, total int) { return len(w), 10 }

type record = game.Record[word, byte]

func TestARoundFollowsAnyRunOfPlayUndoAndRedo(t *testing.T) {
	random, round := game.Rand(1), game.NewRound[word, byte]("")
	var (
		line          string // what was played, with what can be redone
		cursor, undos int
		undoneFrom    []int
		kept          []func() bool // whether what was handed out earlier still stands
	)
	for range 500 {
		switch random.IntN(8) {
		case 0, 1:
			round.Undo()
			if cursor > 0 {
				cursor, undos, undoneFrom = cursor-1, undos+1, append(undoneFrom, cursor)
			}
		case 2:
			round.Redo()
			cursor = min(cursor+1, len(line))
			if last := len(undoneFrom) - 1; last >= 0 && undoneFrom[last] == cursor {
				undos, undoneFrom = undos-1, undoneFrom[:last]
			}
		case 3:
			to := cursor + 1 - random.IntN(5)
			round.Rewind(to)
			if to >= 0 && to < cursor {
				cursor, undos, undoneFrom = to, undos+1, append(undoneFrom, cursor)
			}
		case 4:
			if err := round.Play('!'); !errors.Is(err, errNotALetter) {
				t.Fatalf("a bad move gave %v", err)
			}
		default:
			letter := byte('a' + random.IntN(26))
			if err := round.Play(letter); err != nil {
				t.Fatal(err)
			}
			line, cursor, undoneFrom = line[:cursor]+string(letter), cursor+1, nil
		}
		saved, history := round.Record(), round.History()
		resumed, err := game.Resume(saved)
		if err != nil {
			t.Fatal(err)
		}
		want := game.Result{Spent: cursor, Par: 5, Tally: game.Tally{Undos: undos}}
		for _, r := range []*game.Round[word, byte]{round, resumed} {
			if r.State() != word(line[:cursor]) || r.Played() != cursor || r.Result() != want ||
				r.CanUndo() != (cursor > 0) || r.CanRedo() != (cursor < len(line)) {
				t.Fatalf("at %q with %+v, want %d of %q", r.State(), r.Result(), cursor, line)
			}
		}
		moves, states := line, resumed.History()
		kept = append(kept, func() bool { return string(saved.Moves) == moves && slices.Equal(history, states) })
	}
	for step, stands := range kept {
		if !stands() {
			t.Fatalf("later moves changed the record or history of step %d", step)
		}
	}
}

func TestResumeRefusesADamagedRecord(t *testing.T) {
	for name, damaged := range map[string]record{
		"start":          {Start: "x"},
		"move":           {Moves: []byte("a!"), Cursor: 2},
		"move to redo":   {Moves: []byte("a!"), Cursor: 1},
		"cursor too far": {Moves: []byte("a"), Cursor: 2},
		"cursor below":   {Cursor: -1},
		"time":           {Tally: game.Tally{Millis: -1}},
		"undos":          {Tally: game.Tally{Undos: -1}},
		"hints":          {Tally: game.Tally{Hints: -1}},
	} {
		if _, err := game.Resume(damaged); err == nil || err.Error() != "This saved game is damaged." {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestRandFollowsItsSeed(t *testing.T) {
	first, again, other := game.Rand(1).Uint64(), game.Rand(1).Uint64(), game.Rand(2).Uint64()
	if first != again || first == other {
		t.Errorf("drew %d, %d and %d", first, again, other)
	}
}

func TestAHintIsCountedOnceForAPositionAlsoAfterResuming(t *testing.T) {
	round := game.NewRound[word, byte]("")
	_ = round.Play('a')
	round.CountHint()
	round.CountHint()
	round.Undo()
	round, _ = game.Resume(round.Record())
	round.Redo()
	round.CountHint()
	if round.Hints != 1 || round.Undos != 0 {
		t.Errorf("it counts %+v", round.Tally)
	}
	round.Undo()
	_ = round.Play('b')
	round.CountHint()
	if round.Hints != 2 || round.Undos != 1 {
		t.Errorf("in another position it counts %+v", round.Tally)
	}
}
