// Package memory holds the level, the deal and the rules of the card game.
package memory

import "picnic/model/game"

// Pair is two cards that match. With no Partner, both show Face.
type Pair struct {
	Face    game.Face `json:"face"`
	Partner game.Face `json:"partner,omitzero"`
}

// Seat is who plays a turn: a person, or a computer of some strength.
type Seat string

// The seats.
const (
	Person    Seat = "person"
	Forgetful Seat = "forgetful"
	Clever    Seat = "clever"
	Perfect   Seat = "perfect"
)

// Level describes a memory game.
type Level struct {
	Pairs []Pair `json:"pairs"`
	Cards int    `json:"cards"`
	// MismatchMillis is how long two unlike cards stay in view after the turn.
	// Zero means DefaultMismatchMillis.
	MismatchMillis int `json:"mismatchMillis,omitempty"`
	// WaitForTap leaves a mismatch in view until the next tap.
	WaitForTap bool `json:"waitForTap,omitempty"`
	// PreviewMillis is how long all cards show before the first turn.
	PreviewMillis int `json:"previewMillis,omitempty"`
	// Seats take turns in order. None means one person.
	Seats []Seat `json:"seats,omitempty"`
}
