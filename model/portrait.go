package model

import (
	"strings"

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

// namedPhoto is a photo on a card or a tile, and the word that it is paired with, if any.
type namedPhoto struct {
	id   photo.ID
	name string
}

// closeUp is a family's photo as one card or tile shows it.
type closeUp struct {
	photo photo.Ref
	// partner is the other card of its pair. A tile's is blank.
	partner *game.Face
}

func (c closeUp) named() namedPhoto { return namedPhoto{c.photo.ID, strings.TrimSpace(c.partner.Word)} }

func (p Preset) closeUps() (all []closeUp) {
	add := func(face game.Face, partner *game.Face) {
		if face.Photo.ID.IsStored() {
			all = append(all, closeUp{face.Photo, partner})
		}
	}
	if p.Memory != nil {
		for i := range p.Memory.Pairs {
			pair := &p.Memory.Pairs[i]
			add(pair.Face, &pair.Partner)
			add(pair.Partner, &pair.Face)
		}
	}
	if p.Tiles != nil {
		for _, face := range p.Tiles.Faces {
			add(face, &game.Face{})
		}
	}
	return all
}

// PortraitsSince returns the names and the crops that the level gives to photos, and that
// an earlier version of it did not.
func (p Preset) PortraitsSince(before Preset) map[photo.ID]Portrait {
	hadName, hadCrop := map[namedPhoto]bool{}, map[photo.Ref]bool{}
	for _, card := range before.closeUps() {
		hadName[card.named()], hadCrop[card.photo] = true, true
	}
	portraits := map[photo.ID]Portrait{}
	for _, card := range p.closeUps() {
		portrait := portraits[card.photo.ID]
		if named := card.named(); named.name != "" && !hadName[named] {
			portrait.Name = named.name
		}
		if !hadCrop[card.photo] {
			portrait.Crop = card.photo.Crop
		}
		if portrait != (Portrait{}) {
			portraits[card.photo.ID] = portrait
		}
	}
	return portraits
}

// Calls reports whether the level pairs a photo with a name.
func (p Preset) Calls(id photo.ID, name string) bool {
	for _, card := range p.closeUps() {
		if name != "" && card.named() == (namedPhoto{id, name}) {
			return true
		}
	}
	return false
}

// WithNameCorrected returns a copy in which a photo is paired with the right name, where it had the wrong one.
func (p Preset) WithNameCorrected(id photo.ID, wrong, right string) Preset {
	p = p.Clone()
	for _, card := range p.closeUps() {
		if wrong != "" && card.named() == (namedPhoto{id, wrong}) {
			card.partner.Word = right
		}
	}
	return p
}
