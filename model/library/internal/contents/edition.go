package contents

import (
	"slices"

	"picnic/model/lists"
)

// Edition tells one sending of a gift from another, with no clock. A gift that was never
// sent has the zero one.
type Edition struct {
	// Mark is drawn at random for each sending.
	Mark string `json:"mark,omitempty"`
	// After has the marks of the editions that this one follows. In a library, those that
	// it has met and put behind it are among them.
	After []string `json:"after,omitempty"`
	// Number orders the editions that have no mark: those of an earlier release, and those of a gift
	// that is sent without being kept. Any marked edition follows them.
	Number int64 `json:"edition,omitzero"`
}

// WasSent reports whether e is that of any sending.
func (e Edition) WasSent() bool { return e.Mark != "" || e.Number > 0 }

// Is reports whether two are the same sending, whatever each has met since.
func (e Edition) Is(other Edition) bool { return e.Mark == other.Mark && e.Number == other.Number }

// Follows reports whether e is known to be later than another.
func (e Edition) Follows(other Edition) bool {
	if other.Mark == "" {
		return e.Mark != "" || e.Number > other.Number
	}
	return slices.Contains(e.After, other.Mark)
}

// Following returns e, knowing that it follows another and all that that follows.
func (e Edition) Following(earlier Edition) Edition {
	e.After = lists.Without(lists.Distinct(e.After, earlier.After, []string{earlier.Mark}), []string{"", e.Mark})
	return e
}

// Meet returns the later of e and an arriving edition.
//
// Two may know nothing of each other, as when a gift is corrected from an old backup. Then
// one that comes as a gift is news, and one that comes in a backup is not. The winner
// remembers the loser, which is older from then on, whichever way it comes.
func (e Edition) Meet(arriving Edition, comesAsGift bool) Edition {
	switch isOlder, isLater := e.Follows(arriving), arriving.Follows(e); {
	case isOlder && isLater: // two libraries met them in opposite orders, and neither knows better
		return e
	case isLater, comesAsGift && !isOlder:
		return arriving.Following(e)
	}
	return e.Following(arriving)
}
