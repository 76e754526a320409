package memory

import (
	"cmp"

	"picnic/model/game"
	"picnic/model/problem"
)

// Several pairs may share one side, as 2+2 and 1+3 share 4. Any card of that side then
// matches any of their other cards. No pair shares both sides, or a game could come to a dead end.

// sharing says how a pair stands to the others.
type sharing struct {
	// look is that of the side that is shared, if one is, and isPartner says which.
	look      game.Face
	isPartner bool
}

func (p Pair) looks() (face, partner game.Face) {
	return p.Face.Look(), cmp.Or(p.Partner, p.Face).Look()
}

// countLooks returns in how many pairs each look comes.
func countLooks(pairs []Pair) map[game.Face]int {
	counts := make(map[game.Face]int, len(pairs))
	for _, pair := range pairs {
		face, partner := pair.looks()
		counts[face]++
		if partner != face {
			counts[partner]++
		}
	}
	return counts
}

func sharingOf(pairs []Pair) []sharing {
	counts, all := countLooks(pairs), make([]sharing, len(pairs))
	for i, pair := range pairs {
		switch face, partner := pair.looks(); {
		case counts[face] > 1:
			all[i] = sharing{look: face}
		case counts[partner] > 1:
			all[i] = sharing{look: partner, isPartner: true}
		}
	}
	return all
}

func validatePairs(pairs []Pair) error {
	for _, pair := range pairs {
		if pair.Face.IsZero() {
			return problem.In("pairs", "A pair has nothing on its first side. Write a word there, or remove the pair.")
		}
		for _, face := range []game.Face{pair.Face, cmp.Or(pair.Partner, pair.Face)} {
			if err := game.ValidateFaces("pairs", []game.Face{face}); err != nil {
				return err
			}
		}
	}
	counts := countLooks(pairs)
	for _, pair := range pairs {
		switch face, partner := pair.looks(); {
		case counts[face] == 1 || counts[partner] == 1:
		case face == partner:
			return game.ValidateFaces("pairs", []game.Face{pair.Face, pair.Face}) // which says it is there twice
		default:
			return problem.In("pairs", "Both sides of the pair “%s – %s” are in other pairs too. Change or remove one.", pair.Face.Text(), pair.Partner.Text())
		}
	}
	return nil
}

func (s State) match(a, b int) bool {
	first, second := s.deal.Cards[a], s.deal.Cards[b]
	shared, other := s.sharing[first.Pair], s.sharing[second.Pair]
	if shared.look.IsZero() {
		return a != b && first.Pair == second.Pair
	}
	firstShowsIt, secondShowsIt := first.Partner == shared.isPartner, second.Partner == other.isPartner
	return shared.look == other.look && firstShowsIt != secondShowsIt
}
