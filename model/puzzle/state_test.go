package puzzle

import (
	"errors"
	"slices"
	"testing"

	"picnic/model/game"
	"picnic/model/lists"
)

func followHints(t *testing.T, s State) State {
	t.Helper()
	for move, ok := s.Hint(); ok; move, ok = s.Hint() {
		next, err := s.Apply(move)
		if err != nil || s.Home(move.A) || s.Home(move.B) || !next.Home(move.B) {
			t.Fatalf("the hint %+v is no help (%v): %+v", move, err, s)
		}
		s = next
	}
	if s.Outcome() != game.Won {
		t.Fatalf("the hints ran out: %+v", s)
	}
	return s
}

// fewestSwaps sorts distinct pieces: one swap for each, less one for each cycle.
func fewestSwaps(pieces []int) int {
	swaps, seen := len(pieces), make([]bool, len(pieces))
	for start := range pieces {
		if !seen[start] {
			swaps--
		}
		for place := start; !seen[place]; place = pieces[place] {
			seen[place] = true
		}
	}
	return swaps
}

func TestHintsSolveInExactlyPar(t *testing.T) {
	everySize(t, func(s State, classes []int) {
		spent, par := followHints(t, s).Effort()
		if spent != par {
			t.Fatalf("%d hints against a par of %d: %+v", spent, par, s)
		}
		if slices.Equal(classes, lists.Indices(s.Count())) && par != fewestSwaps(s.pieces) {
			t.Fatalf("par is %d, the fewest swaps %d", par, fewestSwaps(s.pieces))
		}
	})
}

func TestWildSwappingKeepsTheRules(t *testing.T) {
	random := game.Rand(2)
	everySize(t, func(s State, classes []int) {
		held := func(place int) bool {
			return place < 0 || place >= s.Count() || s.Level().Lock && classes[s.Piece(place)] == classes[place]
		}
		for range 20 {
			move := Move{A: random.IntN(s.Count()+2) - 1, B: random.IntN(s.Count()+2) - 1}
			before := slices.Clone(s.pieces)
			next, err := s.Apply(move)
			refuse := move.A == move.B || held(move.A) || held(move.B) || s.Outcome() == game.Won
			if errors.Is(err, ErrMove) != refuse || !slices.Equal(s.pieces, before) {
				t.Fatalf("%+v gave %v: %+v", move, err, s)
			}
			swaps := s.Swaps()
			if !refuse {
				before[move.A], before[move.B] = before[move.B], before[move.A]
				swaps++
			}
			if !slices.Equal(next.pieces, before) || next.Swaps() != swaps {
				t.Fatalf("%+v turned %+v into %+v", move, s, next)
			}
			s = next
		}
		followHints(t, s)
	})
}

func TestAnyOrderOfPlainSkyWins(t *testing.T) {
	s := mustDeal(t, grid(3, 2), 1, []int{0, 0, 0, 3, 4, 5})
	for _, sky := range [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		s.pieces = slices.Concat(sky, []int{3, 4, 5})
		if s.Outcome() != game.Won {
			t.Errorf("%v looks right, but does not win", s.pieces)
		}
		s.pieces = slices.Concat(sky, []int{4, 3, 5})
		if s.Outcome() != game.Playing {
			t.Errorf("%v looks wrong, but wins", s.pieces)
		}
	}
}

func TestHintPrefersBringingTwoPiecesHome(t *testing.T) {
	s := mustDeal(t, grid(3, 2), 1, []int{0, 0, 2, 3, 4, 5})
	s.pieces = []int{3, 2, 0, 1, 4, 5}
	if got := followHints(t, s).Swaps(); got != 2 {
		t.Errorf("took %d swaps where two would do", got)
	}
}

func TestALookAlikeCountsAsHomeInTheProgress(t *testing.T) {
	s := mustDeal(t, grid(3, 2), 1, []int{0, 0, 2, 3, 4, 5})
	s.pieces = []int{1, 0, 2, 5, 4, 3}
	if done, total := s.Progress(); done != 4 || total != 6 || !slices.Equal(s.Astray(), []int{3, 5}) {
		t.Errorf("%d of %d are done, and %v astray", done, total, s.Astray())
	}
}

func TestASeamClosesOnlyWhereThePictureRunsOn(t *testing.T) {
	s := mustDeal(t, grid(3, 2), 1, []int{0, 0, 2, 3, 4, 5})
	for name, test := range map[string]struct {
		pieces      []int
		place, next int
		want        bool
	}{
		"a row that is away from home":    {[]int{4, 5, 0, 1, 2, 3}, 0, 1, true},
		"a column that is away from home": {[]int{2, 0, 1, 5, 3, 4}, 0, 3, true},
		"look-alikes at home":             {[]int{1, 0, 2, 3, 4, 5}, 0, 1, true},
		"neighbours the wrong way round":  {[]int{5, 4, 0, 1, 2, 3}, 0, 1, false},
		"the picture's two edges":         {[]int{2, 3, 0, 1, 4, 5}, 0, 1, false},
		"the board's two edges":           {[]int{0, 1, 2, 3, 4, 5}, 2, 3, false},
		"above the board":                 {[]int{0, 1, 2, 3, 4, 5}, -3, 0, false},
		"below the board":                 {[]int{0, 1, 2, 3, 4, 5}, 3, 6, false},
	} {
		s.pieces = test.pieces
		if got := s.Joined(test.place, test.next); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
