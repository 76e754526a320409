package model

import "time"

// Draft is an unsaved edit. Its Level has exactly one game, but need not be
// playable, and has the id of the level being edited or, for a new one, none.
type Draft struct {
	ID     string    `json:"id"`
	Edited time.Time `json:"edited,omitzero"`
	Level  Preset    `json:"level"`
}

// Validate reports what not even an unfinished level may have.
func (d Draft) Validate() error {
	if err := CheckID(d.ID); err != nil {
		return err
	}
	return d.Level.checkDraft()
}

// IsEditOf reports whether the draft began from a level as that is now. It may have become another game since.
func (d Draft) IsEditOf(level Preset) bool {
	return d.Level.ID == level.ID && d.Level.Revision == level.Revision
}

// Clone returns a copy that shares nothing with d.
func (d Draft) Clone() Draft {
	d.Level = d.Level.Clone()
	return d
}
