package merge

import (
	"slices"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library/internal/contents"
)

// mergeDrafts keeps each that differs from the library's own drafts and from its saved level.
func (m *Merger) mergeDrafts() {
	ownByContent := map[string]string{}
	for id, d := range m.own.Drafts.Files {
		ownByContent[contents.DraftDigest(d)] = id
	}
	for _, d := range m.in.Drafts.Files {
		item := contents.Draft.Item(d.ID)
		d.Level.ID = m.IDOf(contents.Level, d.Level.ID)
		if id, found := ownByContent[contents.DraftDigest(d)]; found {
			m.found(item, id)
			continue
		}
		if saved, found := m.own.Levels.Get(d.Level.ID); found && contents.SameContent(saved.Preset, d.Level) && m.source != FromStray {
			continue
		}
		for m.own.Drafts.Has(d.ID) {
			d.ID = contents.DigestOf(d)
		}
		m.own.Drafts.Put(d.ID, d)
		m.added(item, d.ID)
	}
}

// mergeSaves keeps each game that none of the library's own continues.
func (m *Merger) mergeSaves() {
	type playerAndLevel struct{ player, level string }
	ownSaves := map[playerAndLevel][]model.Save{}
	for _, save := range m.own.Saves.Files {
		key := playerAndLevel{save.Player, save.Level.ID}
		ownSaves[key] = append(ownSaves[key], save)
	}
	for _, save := range m.in.Saves.Files {
		item := contents.Game.Item(save.ID)
		save.Player, save.Level.ID = m.IDOf(contents.Player, save.Player), m.IDOf(contents.Level, save.Level.ID)
		save.Seated = slices.Clone(save.Seated)
		for i, player := range save.Seated {
			save.Seated[i] = m.IDOf(contents.Player, player)
		}
		own := ownSaves[playerAndLevel{save.Player, save.Level.ID}]
		if i := slices.IndexFunc(own, func(o model.Save) bool { return o.Continues(save) }); i >= 0 {
			m.found(item, own[i].ID)
			continue
		}
		for _, o := range own {
			if !save.Played.Before(o.Played) { // the level goes on opening the library's own game
				save.Played = o.Played.Add(-time.Millisecond)
			}
		}
		for m.own.Saves.Has(save.ID) {
			save.ID = contents.DigestOf(save)
		}
		m.own.Saves.Put(save.ID, save)
		m.added(item, save.ID)
	}
}

func (m *Merger) mergeResults() {
	for player, theirs := range m.in.Results.Files {
		m.own.RecordWins(m.IDOf(contents.Player, player), withKeys(theirs.Best, m.ownResultKey))
	}
}

// withKeys returns wins under other keys, and the better of two that get the same.
func withKeys(best map[string]game.Result, keyFor func(string) string) map[string]game.Result {
	wins := map[string]game.Result{}
	for key, win := range best {
		key = keyFor(key)
		if other, found := wins[key]; !found || win.Beats(other) {
			wins[key] = win
		}
	}
	return wins
}

// ownResultKey allows for a gift's level, which may have another form here.
func (m *Merger) ownResultKey(key string) string {
	theirID := contents.LevelOfKey(key)
	id, form := m.IDOf(contents.Level, theirID), key[len(theirID):]
	if theirs, found := m.in.Levels.Get(theirID); found && form == "" {
		theirs.ID = id
		return m.own.ResultKey(theirs.Preset)
	}
	if own, found := m.own.Levels.Get(id); found && contents.FormKey(own.Preset) == id+form {
		return id
	}
	return id + form
}
