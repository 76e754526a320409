package model

import (
	"cmp"
	"slices"
	"time"

	"picnic/model/game"
	"picnic/model/problem"
)

// Save is a player's game in progress: the level as it was when dealt, and the
// record of its round. Records are shared, so nothing may change one.
type Save struct {
	ID     string    `json:"id"`
	Player string    `json:"player"`
	Played time.Time `json:"played"`
	// Seated are the ids of those in a game of several, by seat. Robots and guests have none.
	Seated []string       `json:"seated,omitempty"`
	Level  Preset         `json:"level"`
	Record game.AnyRecord `json:"record"`
}

// Clone returns a copy that shares only the record with s.
func (s Save) Clone() Save {
	s.Level, s.Seated = s.Level.Clone(), slices.Clone(s.Seated)
	return s
}

// Validate replays the game, and reports what would keep it from being resumed.
func (s Save) Validate() error {
	if err := cmp.Or(s.CheckShape(), s.Level.Validate()); err != nil {
		return err
	}
	return s.Record.Validate()
}

// CheckShape is the part of Validate that is quick enough for every move.
func (s Save) CheckShape() error {
	if err := cmp.Or(CheckID(s.ID), CheckID(s.Player), CheckID(s.Level.ID)); err != nil {
		return err
	}
	if level := s.Level.Game(); level == nil || !level.Fits(s.Record) {
		return problem.New("This saved game does not belong to its level.")
	}
	return nil
}

// Continues reports whether s is the same game as earlier, and has all its moves.
func (s Save) Continues(earlier Save) bool {
	return s.Player == earlier.Player && s.Level.ID == earlier.Level.ID && s.Record.Continues(earlier.Record)
}
