package ui

import (
	"fmt"
	"slices"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/shell"
)

// entry is a level or a collection, as it stands on one player's shelf.
type entry struct {
	preset  model.Preset
	stars   int
	wrapped bool
	// draft has the level's unsaved changes, if there are any.
	draft *model.Draft

	// collection is nil for a level, and inside has its levels.
	collection *model.Collection
	inside     []entry
}

// entryReader makes entries for one player.
type entryReader struct {
	lib    *library.Library
	player string
	drafts []model.Draft
}

func readEntries(lib *library.Library) entryReader {
	return entryReader{lib, lib.CurrentPlayer().ID, lib.Drafts()}
}

func (r entryReader) levels(levels []model.Preset) []entry {
	all := make([]entry, len(levels))
	for i, level := range levels {
		all[i] = entry{preset: level, wrapped: r.lib.Wrapped(level.ID)}
		if best, ok := r.lib.Best(r.player, level); ok {
			all[i].stars = best.Stars()
		}
		if d := slices.IndexFunc(r.drafts, func(d model.Draft) bool { return d.IsEditOf(level) }); d >= 0 && !level.IsBuiltIn() {
			all[i].draft = &r.drafts[d]
		}
	}
	return all
}

func (r entryReader) collections(collections ...model.Collection) []entry {
	all := make([]entry, len(collections))
	for i, collection := range collections {
		all[i] = entry{collection: &collection, inside: r.levels(r.lib.LevelsIn(collection))}
	}
	return all
}

func (e entry) id() string {
	if e.collection != nil {
		return e.collection.ID
	}
	return e.preset.ID
}

func (e entry) name() string {
	if e.collection != nil {
		return e.collection.Name
	}
	return shell.LevelName(e.preset)
}

// levels returns the entry's own level, or those of its collection.
func (e entry) levels() []entry {
	if e.collection != nil {
		return e.inside
	}
	return []entry{e}
}

// key changes whenever the entry's card does.
func (e entry) key() string {
	key := fmt.Sprint(e.id(), " ", e.name(), e.preset.Revision, e.stars, e.wrapped, e.draft != nil)
	for _, level := range e.inside {
		key += level.key()
	}
	return key
}

func idsOf(entries []entry) (ids []string) {
	for _, e := range entries {
		ids = append(ids, e.id())
	}
	return ids
}

// presetsOf returns each level of some entries once, but for those still wrapped.
func presetsOf(entries ...entry) (levels []model.Preset) {
	seen := map[string]bool{}
	for _, e := range entries {
		for _, level := range e.levels() {
			if !level.wrapped && !seen[level.id()] {
				seen[level.id()], levels = true, append(levels, level.preset)
			}
		}
	}
	return levels
}
