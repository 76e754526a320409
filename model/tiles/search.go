package tiles

import (
	"context"
	"slices"
)

const (
	// quickWidth bounds a search that must be over in a moment.
	quickWidth = 64
	// guidedWidth bounds the search for a way back to the proof.
	guidedWidth = 512
	// noReach is the opening that leaves the player's reach unused.
	noReach = -1
)

// search looks for picks that win and never fill the tray. It tries the quick
// ways first: they settle nearly every position.
func (s State) search(ctx context.Context, widest int) ([]int, Verdict) {
	type effort struct {
		worth  func(State) []int32
		widest int
	}
	openings := []int{noReach}
	var efforts []effort
	if s.reaching {
		openings = append(openings, slices.DeleteFunc(s.onBoard(), func(id int) bool { return !s.CanPick(id) || s.Free(id) })...)
		efforts = append(efforts, effort{worthByDepth, min(widest, quickWidth)})
	}
	if s.proof != nil {
		efforts = append(efforts, effort{worthByProof, min(widest, guidedWidth)})
	}
	for _, e := range append(efforts, effort{worthByDepth, widest}) {
		var undecided []int
		worth := e.worth(s)
		for _, opening := range openings {
			if ctx.Err() != nil {
				return nil, Unknown
			}
			switch picks, verdict := s.searchAfter(ctx, opening, worth, e.widest); verdict {
			case Win:
				return picks, Win
			case Unknown:
				undecided = append(undecided, opening)
			}
		}
		openings = undecided
		if len(openings) == 0 {
			return nil, Lost
		}
	}
	return nil, Unknown
}

// searchAfter searches on from the pick of a covered tile, or from noReach.
func (s State) searchAfter(ctx context.Context, opening int, worth []int32, widest int) ([]int, Verdict) {
	var picks []int
	if opening != noReach {
		s, picks = s.clone(), []int{opening}
		s.pick(opening)
		if len(s.tray) == s.table.traySize {
			return nil, Lost
		}
	}
	rest, verdict := newSearchSpace(s, worth).explore(ctx, widest)
	return append(picks, rest...), verdict
}

// winWithoutLosing wins a game that cannot be lost. It finishes a set whenever it
// can, and otherwise clears the board, letting the tray spill.
func (s State) winWithoutLosing() (picks []int) {
	s = s.clone()
	c := s.boardCover()
	for len(c.free)+len(s.spare) > 0 {
		held, room := s.countKinds(InTray), s.table.traySize-len(s.tray)
		free := slices.Concat(c.free, s.spare)
		choices, finishing := s.casualChoices(nil, free, &held, room)
		if !finishing && len(c.free) > 0 {
			choices, _ = s.casualChoices(nil, c.free, &held, room)
		}
		if choices[0] < len(c.free) {
			c.take(choices[0])
		}
		picks = append(picks, free[choices[0]])
		s.pick(free[choices[0]])
	}
	return picks
}
