package puzzle

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/go-json-experiment/json"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/lists"
)

// deal is the part of a position that never changes, and all that JSON holds.
type deal struct {
	Level Level `json:"level"`
	// Pieces holds the piece that starts at each place.
	Pieces []int `json:"pieces"`
	// Classes holds, for each piece, the lowest piece that looks like it.
	Classes []int `json:"classes"`
	Par     int   `json:"par"`
}

// Deal shuffles the pieces for a seed. Classes holds, for each piece, the lowest
// piece that looks like it; nil means that all differ, as numbered pieces do.
// When all look alike, the deal is numbered.
//
// No piece starts in its own place, and as few as can be start looking at home.
func (l Level) Deal(seed uint64, classes []int) (State, error) {
	if err := l.Validate(); err != nil {
		return State{}, err
	}
	count := l.Columns * l.Rows
	if classes != nil && !l.Numbers {
		if err := validateClasses(classes, count); err != nil {
			return State{}, err
		}
		l.Numbers = slices.Max(classes) == 0
	}
	if classes == nil || l.Numbers {
		classes = lists.Indices(count)
	}
	pieces := shuffle(game.Rand(seed), classes)
	s := State{deal: deal{Level: l, Pieces: pieces, Classes: slices.Clone(classes)}, pieces: pieces}
	s.deal.Par = s.hintsToSolve()
	return s, nil
}

func shuffle(random *rand.Rand, classes []int) []int {
	pieces := random.Perm(len(classes))
	// exchange swaps a place with a random one of those that suit, if any does.
	exchange := func(place int, suits func(other int) bool) {
		others := random.Perm(len(pieces))
		if i := slices.IndexFunc(others, suits); i >= 0 {
			pieces[place], pieces[others[i]] = pieces[others[i]], pieces[place]
		}
	}
	// This fails only where a class already fills every place outside its own.
	for place, class := range classes {
		if classes[pieces[place]] == class {
			exchange(place, func(other int) bool { return classes[other] != class && classes[pieces[other]] != class })
		}
	}
	// A piece left in its very own place trades with a look-alike.
	for place, class := range classes {
		if pieces[place] == place {
			exchange(place, func(other int) bool { return other != place && classes[pieces[other]] == class })
		}
	}
	return pieces
}

func validateClasses(classes []int, count int) error {
	if len(classes) != count {
		return errors.New("the look-alike classes do not fit the grid")
	}
	for piece, class := range classes {
		if class < 0 || class > piece || classes[class] != class {
			return errors.New("a look-alike class is not named by its lowest piece")
		}
	}
	return nil
}

// MarshalJSON writes the position as it was dealt, without any move.
func (s State) MarshalJSON() ([]byte, error) { return json.Marshal(s.deal) }

// UnmarshalJSON reads a dealt position. Validate it before any other use.
func (s *State) UnmarshalJSON(data []byte) error {
	var read deal
	if err := jsonfile.DecodePart(data, &read); err != nil {
		return err
	}
	*s = State{deal: read, pieces: read.Pieces}
	return nil
}

// Validate reports whether a position read from a file is safe to play.
func (s State) Validate() error {
	if err := s.deal.Level.Validate(); err != nil {
		return err
	}
	count := s.Columns() * s.Rows()
	if err := validateClasses(s.deal.Classes, count); err != nil {
		return err
	}
	switch {
	case !lists.IsPermutation(s.deal.Pieces, count):
		return errors.New("a piece is missing or there twice")
	case s.Numbers() && !slices.Equal(s.deal.Classes, lists.Indices(count)):
		return errors.New("numbered pieces cannot look alike")
	case s.swaps == 0 && s.Outcome() == game.Won:
		return errors.New("the puzzle was dealt solved")
	case s.deal.Par < 1 || s.deal.Par >= count:
		return errors.New("the par is impossible")
	}
	return nil
}
