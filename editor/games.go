package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picnic/model"
	"picnic/model/game"
)

// makers is the list of games that can be made.
func makers() []maker {
	return []maker{
		puzzleMaker(),
		jigsawMaker(),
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
	// conversions lead between this game and others, either way.
	conversions []conversion
}

func makerOf(kind game.Kind) maker {
	all := makers()
	return all[slices.IndexFunc(all, func(m maker) bool { return m.sample.Kind() == kind })]
}

// sample returns a new level of a game.
func (e editor) sample(kind game.Kind) model.Preset {
	return model.Preset{Name: e.freeName(makerOf(kind).name)}.With(makerOf(kind).sample)
}

// freeName returns a name that no level has. It never comes from a photo's
// file, since a name travels with a gift.
func (e editor) freeName(base string) string {
	taken := map[string]bool{}
	for _, level := range e.app.Library.Levels.All() {
		taken[level.Name] = true
	}
	for _, collection := range e.app.Library.Collections.All() {
		taken[collection.Name] = true
	}
	name := base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprint(base, " ", n)
	}
	return name
}

// isSuggestedName reports whether a name is one that freeName gives to a new level.
func isSuggestedName(name string) bool {
	base := strings.TrimRight(name, " 0123456789")
	return base == whosWhoName() || base == wordPairsName() || slices.ContainsFunc(makers(), func(m maker) bool { return m.name == base })
}

// openSample shows the form for a new level of a game, in place of whatever led to it.
func (e editor) openSample(kind game.Kind, name string) *form {
	maker := makerOf(kind)
	name = e.freeName(cmp.Or(name, maker.name))
	return e.openNew(model.Preset{Name: name}.With(maker.sample))
}

func (e editor) openNew(level model.Preset) *form {
	form := newForm(e, level)
	e.app.Screens.Home()
	e.app.Screens.Push(form.screen)
	return form
}
