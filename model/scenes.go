package model

import (
	"slices"
	"strings"

	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/resources"
)

// Scenes returns the built-in pictures.
func Scenes() []photo.ID {
	var ids []photo.ID
	entries, _ := resources.Scenes.ReadDir("scenes") // the folder is embedded
	for _, entry := range entries {
		if scene, ok := strings.CutSuffix(entry.Name(), "-thumb.jpg"); ok {
			ids = append(ids, photo.ID(photo.ScenePrefix+scene))
		}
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
