package model

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"picnic/resources"
)

// builtIn does not validate, which a test does, so that start-up need not.
var builtIn = sync.OnceValue(func() []Preset {
	names, _ := fs.Glob(resources.Levels, "levels/*.json") // the pattern is well formed
	presets := make([]Preset, len(names))
	for i, name := range names {
		preset, err := readFile(resources.Levels, name, func(p *Preset) error {
			p.Format = Format
			return nil
		})
		if err != nil {
			panic(fmt.Sprintf("built-in %s: %v", name, err))
		}
		presets[i] = preset
	}
	return presets
})

// BuiltIn returns the levels that come with Picnic, each game's easiest first.
func BuiltIn() []Preset { return clones(builtIn()) }

// IsBuiltIn reports whether the level comes with Picnic. Saving it makes a copy.
func (p Preset) IsBuiltIn() bool {
	_, ok := findBuiltIn(p.ID)
	return ok
}

func findBuiltIn(id string) (Preset, bool) {
	i := slices.IndexFunc(builtIn(), func(p Preset) bool { return p.ID == id })
	if i < 0 {
		return Preset{}, false
	}
	return builtIn()[i], true
}

func clones(presets []Preset) []Preset {
	copies := make([]Preset, len(presets))
	for i, p := range presets {
		copies[i] = p.Clone()
	}
	return copies
}
