package memory

import (
	"slices"

	"picnic/model/game"
	"picnic/model/problem"
)

// PairList gathers pairs that can be in one level. Its zero value is ready.
type PairList struct {
	Pairs []Pair
	// others has, for each look, the other sides of the pairs that it is in.
	others map[game.Face][]game.Face
}

// Add adds a pair, or says why it cannot join the others.
func (l *PairList) Add(pair Pair) error {
	if l.others == nil {
		l.others = map[game.Face][]game.Face{}
	}
	face, partner := pair.looks()
	if slices.Contains(l.others[face], partner) {
		return problem.New("This pair is there already.")
	}
	if !l.canShare(face, partner) || !l.canShare(partner, face) {
		return problem.New("Each of its sides would have two answers. Change one.")
	}
	l.Pairs = append(l.Pairs, pair)
	l.others[face] = append(l.others[face], partner)
	if partner != face {
		l.others[partner] = append(l.others[partner], face)
	}
	return nil
}

// canShare reports whether a new pair may have a side. If other pairs have it already, it
// must be the only side that any of them shares, the new one included.
func (l *PairList) canShare(side, otherSide game.Face) bool {
	answers := l.others[side]
	if len(answers) == 0 {
		return true
	}
	return len(l.others[otherSide]) == 0 && answers[0] != side && len(l.others[answers[0]]) == 1
}
