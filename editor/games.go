package editor

import (
	"fmt"
	"slices"

	"picnic/model"
	"picnic/model/game"
)

// makers is the list of games that can be made.
func makers() []maker {
	return []maker{
		puzzleMaker(),
		memoryMaker(),
		tilesMaker(),
	}
}

// maker is how one of the games is made.
type maker struct {
	// sample is a level to start from, which plays as it is.
	sample game.Level
	// name is what a new level is called, and summary says what its players do.
	name, summary string
	newPart       func(*form) part
}

func makerOf(kind game.Kind) maker {
	all := makers()
	return all[slices.IndexFunc(all, func(m maker) bool { return m.sample.Kind() == kind })]
}

// sample returns a new level of a game.
func (e editor) sample(kind game.Kind) model.Preset {
	return model.Preset{Name: e.freeName(kind)}.With(makerOf(kind).sample)
}

// freeName returns a name that no level has. It never comes from a photo's
// file, since a name travels with a gift.
func (e editor) freeName(kind game.Kind) string {
	taken := map[string]bool{}
	for _, level := range e.app.Library.Levels() {
		taken[level.Name] = true
	}
	base := makerOf(kind).name
	name := base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprint(base, " ", n)
	}
	return name
}
