package model

import (
	"slices"

	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/resources"
)

// Scenes returns the built-in pictures.
func Scenes() []photo.ID {
	var ids []photo.ID
	for _, name := range resources.SceneNames() {
		ids = append(ids, photo.ID(photo.ScenePrefix+name))
	}
	return ids
}

// CheckScenes reports a built-in picture that the level uses and this Picnic lacks.
func (p Preset) CheckScenes() error {
	for _, id := range p.Photos() {
		if !id.IsStored() && !slices.Contains(Scenes(), id) {
			return problem.In("photo", "Picnic has no picture called %s. Check its spelling, or update Picnic.", string(id))
		}
	}
	return nil
}
