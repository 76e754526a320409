package model

import (
	"cmp"

	"picnic/model/game"
)

// Player is someone with their own stars and games in progress. The name may
// be empty, as the first player's is.
type Player struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Face game.Face `json:"face"`
	Age  Age       `json:"age,omitempty"`
	// Alias is the id that a library's first player goes by in other libraries,
	// each of which has a first player of its own. The library sets it.
	Alias string `json:"alias,omitempty"`
}

// Validate reports a name or a face that cannot be shown.
func (p Player) Validate() error {
	if err := cmp.Or(checkName("name", p.Name), p.Age.validate()); err != nil {
		return err
	}
	return game.ValidateFaces("face", []game.Face{p.Face})
}
