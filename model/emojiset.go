package model

import (
	"cmp"
	"strings"

	"picnic/model/game"
	"picnic/model/problem"
)

// EmojiSet is a set of emoji that the user put together. The library sets its ID.
type EmojiSet struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Pictures []string `json:"pictures"`
}

// Validate reports a set with no name, or with pictures that cannot be shown.
func (s EmojiSet) Validate() error {
	switch {
	case strings.TrimSpace(s.Name) == "":
		return problem.In("name", "Give the set a name.")
	case len(s.Pictures) == 0:
		return problem.In("pictures", "Put at least one emoji in the set.")
	}
	return cmp.Or(CheckID(s.ID), checkName("name", s.Name), game.ValidateFaces("pictures", game.EmojiFaces(s.Pictures)))
}
