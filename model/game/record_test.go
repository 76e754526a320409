package game_test

import (
	"slices"
	"strings"
	"testing"

	"picnic/model/game"
)

// walk is a game without end, whose position is the sum of its steps.
type walk int

func (w walk) Validate() error              { return nil }
func (w walk) Apply(step int) (walk, error) { return w + walk(step), nil }
func (w walk) Outcome() game.Outcome        { return game.Playing }
func (w walk) Effort() (spent, par int)     { return 0, 0 }
func (w walk) Allowance() int               { return 0 }
func (w walk) Progress() (done, total int)  { return int(w), 1000 }
func (w walk) MoveTo(later walk) int        { return int(later - w) }

func stepOn(t *testing.T, round *game.Round[walk, int], steps int) {
	t.Helper()
	for range steps {
		if err := round.Play(1); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnEndlessGameKeepsASmallSaveAndItsLastHundredUndos(t *testing.T) {
	round := game.NewRound[walk, int](7)
	for position := walk(8); position < 700; position++ {
		stepOn(t, round, 1)
		saved := round.Record()
		resumed, err := game.Resume(saved)
		if err != nil || resumed.State() != position || saved.Start != 7 || len(saved.Moves) > 200 {
			t.Fatalf("at %d, the save is %+v (%v)", position, saved, err)
		}
		for want := position - 1; want >= max(7, position-100); want-- {
			resumed.Undo()
			if resumed.State() != want {
				t.Fatalf("from %d, an undo leads to %d and not %d", position, resumed.State(), want)
			}
		}
	}
}

func TestFoldingRemembersWhereAHintWasGiven(t *testing.T) {
	round := game.NewRound[walk, int](0)
	stepOn(t, round, 50)
	round.CountHint() // in a position that is folded away
	stepOn(t, round, 140)
	round.CountHint()
	stepOn(t, round, 20)
	round.Rewind(slices.Index(round.History(), 190))
	round.CountHint()
	if round.State() != 190 || round.Played() >= 190 || round.Hints != 2 {
		t.Errorf("at %d, after %d moves, it counts %d hints", round.State(), round.Played(), round.Hints)
	}
	round.Rewind(50)
	round.CountHint()
	if round.Hints != 3 {
		t.Errorf("the hint at %d was free", round.State())
	}
}

func TestAGameThatEndsCanBeUndoneToItsDeal(t *testing.T) {
	round, err := game.Resume(record{Moves: []byte(strings.Repeat("a", 300)), Cursor: 300})
	if err != nil {
		t.Fatal(err)
	}
	if err := round.Play('b'); err != nil || len(round.History()) != 302 {
		t.Errorf("it has %d positions (%v)", len(round.History()), err)
	}
}

func TestASavesProgressIsThatOfItsPositionAndNoneIfDamaged(t *testing.T) {
	undone := &record{Moves: []byte("abcdef"), Cursor: 4}
	if err := undone.Validate(); err != nil || undone.Progress() != 0.4 {
		t.Errorf("4 of 10 is %v (%v)", undone.Progress(), err)
	}
	damaged := &record{Moves: []byte("ab!"), Cursor: 2}
	if damaged.Validate() == nil || damaged.Progress() != 0 {
		t.Errorf("a damaged save passes, or has come %v of the way", damaged.Progress())
	}
}

func TestASaveContinuesOnlyOneWithItsDealAndItsFirstMoves(t *testing.T) {
	type save = game.Record[walk, int]
	later := &save{Start: 1, Moves: []int{1, 2, 3}}
	for name, test := range map[string]struct {
		earlier game.AnyRecord
		want    bool
	}{
		"itself":       {later, true},
		"its start":    {&save{Start: 1, Moves: []int{1, 2}}, true},
		"just dealt":   {&save{Start: 1}, true},
		"further on":   {&save{Start: 1, Moves: []int{1, 2, 3, 4}}, false},
		"another way":  {&save{Start: 1, Moves: []int{1, 3}}, false},
		"another deal": {&save{Start: 2, Moves: []int{1, 2}}, false},
		"another game": {&record{}, false},
	} {
		if got := later.Continues(test.earlier); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
