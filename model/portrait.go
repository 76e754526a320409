package model

import (
	"picnic/model/game"
	"picnic/model/photo"
)

// Portrait is what a photo remembers: who is in it, and its close, square crop.
type Portrait struct {
	Name string     `json:"name,omitempty"`
	Crop photo.Crop `json:"crop,omitzero"`
}

// Validate reports a name or a crop that no card of a photo could have.
func (p Portrait) Validate(id photo.ID) error {
	if p.Name != "" {
		if err := (game.Face{Word: p.Name}).Validate(); err != nil {
			return err
		}
	}
	return photo.Ref{ID: id, Crop: p.Crop}.Validate()
}
