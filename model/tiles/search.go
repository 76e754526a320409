package tiles

import (
	"context"
	"slices"

	"picnic/model/lists"
	"picnic/model/tiles/internal/solver"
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
	rest, verdict := s.position(worth).Search(ctx, widest)
	return append(picks, rest...), verdict
}

func (s State) position(worth []int32) solver.Position {
	c := s.cover()
	return solver.Position{
		TraySize: s.table.traySize, Match: s.table.match, Tray: s.tray, Waiting: s.remaining(lists.Indices(s.Count())),
		Kinds: s.kinds, Worth: worth, Under: c.under, Over: c.over,
	}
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

// What taking a tile adds to a position's score, fitted by self-play.
const (
	perDepth     = 3  // for each tile below it
	perProofStep = 15 // for each step sooner that the proof takes it
)

// worthByDepth scores each id so that tall stacks come down first, which
// keeps the easy tiles for when they are needed.
func worthByDepth(s State) []int32 {
	worth := make([]int32, 0, s.Count())
	for _, depth := range s.table.depths {
		worth = append(worth, int32(perDepth*depth))
	}
	for _, pile := range s.table.piles {
		for below := range slices.Backward(pile) {
			worth = append(worth, int32(perDepth*below))
		}
	}
	return worth
}

// worthByProof scores each id so that the search is drawn back to the proof.
func worthByProof(s State) []int32 {
	worth := make([]int32, s.Count())
	for turn, id := range s.proof {
		worth[id] = int32(-perProofStep * turn)
	}
	return worth
}
