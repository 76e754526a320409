package library

import (
	"picnic/model"
	"picnic/model/internal/jsonfile"
)

// kinds describes each kind of JSON file, once. Loading, tidying, merging and
// backing up go over it in this order: a kind follows those whose ids it mentions.
var kinds = []fileKind{
	settingsKind, playersKind, levelsKind, collectionsKind, draftsKind, savesKind, resultsKind,
	albumKind, portraitsKind, setsKind, sentKind, binKind,
}

var (
	settingsKind = &kind[model.Settings]{
		single: "settings", limit: jsonfile.ListLimit, notBackedUp: true,
		table: func(c *contents) *table[model.Settings] { return &c.settings },
		check: func(s *model.Settings, _ string) error { return s.Validate() },
		merge: (*merger).mergeSettings,
	}
	playersKind = &kind[playerList]{
		single: "players", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[playerList] { return &c.players },
		check: (*playerList).check, photos: playerList.photos, merge: (*merger).mergePlayers, fromFormat1: playersFromFormat1,
	}
	levelsKind = &kind[levelFile]{
		folder: "levels", limit: jsonfile.LevelLimit,
		table: func(c *contents) *table[levelFile] { return &c.levels },
		id:    func(f levelFile) string { return f.ID },
		check: (*levelFile).check, photos: levelFile.Photos, merge: (*merger).mergeLevels, fromFormat1: levelFromFormat1,
	}
	collectionsKind = &kind[collectionFile]{
		folder: "collections", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[collectionFile] { return &c.collections },
		id:    func(f collectionFile) string { return f.ID },
		check: (*collectionFile).check, merge: (*merger).mergeCollections,
	}
	draftsKind = &kind[model.Draft]{
		folder: "drafts", limit: jsonfile.LevelLimit,
		table:  func(c *contents) *table[model.Draft] { return &c.drafts },
		id:     func(d model.Draft) string { return d.ID },
		check:  func(d *model.Draft, _ string) error { return d.Validate() },
		photos: photosOfDraft, merge: (*merger).mergeDrafts, fromFormat1: draftFromFormat1,
	}
	savesKind = &kind[model.Save]{
		folder: "saves", limit: jsonfile.ListLimit,
		table:  func(c *contents) *table[model.Save] { return &c.saves },
		id:     func(s model.Save) string { return s.ID },
		check:  func(s *model.Save, _ string) error { return s.Validate() },
		photos: photosOfSave, merge: (*merger).mergeSaves, read: readSave, fromFormat1: saveFromFormat1,
	}
	resultsKind = &kind[results]{
		folder: "results", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[results] { return &c.results },
		id:    func(r results) string { return r.Player },
		check: (*results).check, merge: (*merger).mergeResults, fromFormat1: resultsFromFormat1,
	}
	albumKind = &kind[photoList]{
		single: "album", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[photoList] { return &c.album },
		check: (*photoList).check, merge: (*merger).mergeAlbum,
	}
	portraitsKind = &kind[portraitList]{
		single: "portraits", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[portraitList] { return &c.portraits },
		check: (*portraitList).check, merge: (*merger).mergePortraits,
	}
	setsKind = &kind[setList]{
		single: "sets", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[setList] { return &c.sets },
		check: (*setList).check, merge: (*merger).mergeSets,
	}
	sentKind = &kind[sentList]{
		single: "sent", limit: jsonfile.ListLimit,
		table: func(c *contents) *table[sentList] { return &c.sent },
		check: (*sentList).check, merge: (*merger).mergeSent,
	}
	binKind = &kind[binFile]{
		folder: "bin", limit: jsonfile.LevelLimit,
		table: func(c *contents) *table[binFile] { return &c.bin },
		id:    func(f binFile) string { return f.key() },
		check: (*binFile).check, merge: (*merger).mergeBin,
	}
)
