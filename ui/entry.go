package ui

import (
	"fmt"
	"slices"
	"strings"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/naming"
)

// entry is a level or a collection, as it stood on one player's shelf when it was read.
// It is for drawing or for acting at once. What acts later keeps only the id.
type entry struct {
	preset  model.Preset
	stars   int
	wrapped bool
	// isBegun is set if the player has a game of it under way.
	isBegun bool
	// draft has the level's unsaved changes, if there are any.
	draft *model.Draft

	// collection is nil for a level, and inside has its levels.
	collection *model.Collection
	inside     []entry
	// isReceived is set for a gift from someone else.
	isReceived bool
}

// entryReader makes entries for one player.
type entryReader struct {
	lib    *library.Library
	player string
	drafts []model.Draft
	begun  map[string]bool
}

func readEntries(lib *library.Library) entryReader {
	r := entryReader{lib, lib.Players.Current().ID, lib.Drafts.All(), map[string]bool{}}
	for _, save := range lib.Games.Of(r.player) {
		r.begun[save.Level.ID] = true
	}
	return r
}

func (r entryReader) levels(levels []model.Preset) []entry {
	all := make([]entry, len(levels))
	for i, level := range levels {
		all[i] = entry{preset: level, wrapped: r.lib.Gifts.IsWrapped(level.ID), isBegun: r.begun[level.ID]}
		if best, ok := r.lib.Results.Best(r.player, level); ok {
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
		all[i] = entry{collection: &collection, inside: r.levels(r.lib.Levels.In(collection)), isReceived: r.lib.Gifts.IsReceived(collection.ID)}
	}
	return all
}

// find returns the levels and collections that have some ids, as far as they are there.
func (r entryReader) find(ids ...string) (found []entry) {
	for _, id := range ids {
		if collection, isThere := r.lib.Collections.Find(id); isThere {
			found = append(found, r.collections(collection)...)
		} else if level, isThere := r.lib.Levels.Find(id); isThere {
			found = append(found, r.levels([]model.Preset{level})...)
		}
	}
	return found
}

// withEntry calls use with a level or a collection as it is now, unless it has gone.
func withEntry(lib *library.Library, id string, use func(entry)) {
	for _, e := range readEntries(lib).find(id) {
		use(e)
	}
}

func (e entry) id() string {
	if e.collection != nil {
		return e.collection.ID
	}
	return e.preset.ID
}

func (e entry) isGift() bool         { return e.collection != nil && e.collection.Card != nil }
func (e entry) isBeingWritten() bool { return e.isGift() && !e.isReceived }

func (e entry) name() string {
	switch {
	case e.isGift():
		return giftName(*e.collection, e.isReceived)
	case e.collection != nil:
		return e.collection.Name
	case e.wrapped:
		return i18n.T("A surprise")
	}
	return naming.OfLevel(e.preset)
}

// levels returns the entry's own level, or those of its collection.
func (e entry) levels() []entry {
	if e.collection != nil {
		return e.inside
	}
	return []entry{e}
}

// key changes whenever the look of the entry's card does.
func (e entry) key() string {
	var key strings.Builder
	fmt.Fprint(&key, e.id(), " ", e.name(), e.preset.Revision, e.stars, e.wrapped, e.isBegun, e.draft != nil)
	if e.isGift() {
		key.WriteString(string(e.collection.Card.Wrapping))
	}
	for _, level := range e.inside {
		key.WriteString(level.key())
	}
	return key.String()
}

func idsOf(entries []entry) (ids []string) {
	for _, e := range entries {
		ids = append(ids, e.id())
	}
	return ids
}

// entriesWith returns the entries that have some ids, in the order of the ids.
func entriesWith(ids []string, all []entry) (found []entry) {
	places := make(map[string]int, len(all))
	for i, e := range all {
		places[e.id()] = i
	}
	for _, id := range ids {
		if i, ok := places[id]; ok {
			found = append(found, all[i])
		}
	}
	return found
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// presetsOf returns each level of some entries once. It leaves out those still wrapped.
func presetsOf(entries ...entry) (levels []model.Preset) {
	seen := map[string]bool{}
	for _, e := range entries {
		for _, level := range e.levels() {
			if !level.wrapped && !seen[level.id()] {
				seen[level.id()] = true
				levels = append(levels, level.preset)
			}
		}
	}
	return levels
}

// levelIDsOf is presetsOf for the ids.
func levelIDsOf(entries []entry) (ids []string) {
	for _, level := range presetsOf(entries...) {
		ids = append(ids, level.ID)
	}
	return ids
}
