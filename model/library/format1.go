package library

import (
	"cmp"
	"path"
	"strings"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/store"
)

// This file is the one migration from format 1. Every file passes through it as it
// is read, whether it lies in a library, a pack or a backup or was written by hand.
// Format 2 needs none, as format 3 has only added optional keys.
const format1 = 1

// levelFromFormat1 turns the time of deletion into a file in the bin.
func levelFromFormat1(data []byte, stem string) (levelFile, []binFile, error) {
	old, err := jsonfile.DecodeAs[struct {
		model.Preset
		Shelf struct {
			History history   `json:",embed"`
			Deleted time.Time `json:"deleted"`
		} `json:"shelf"`
	}](format1, data, jsonfile.LevelLimit)
	item := Item{Level, cmp.Or(old.ID, idFromStem(stem))}
	return levelFile{old.Preset, old.Shelf.History}, binnedAt(item, old.Shelf.Deleted), err
}

// playersFromFormat1 turns the times of removal into files in the bin.
func playersFromFormat1(data []byte, _ string) (list playerList, binned []binFile, err error) {
	old, err := jsonfile.DecodeAs[struct {
		Players []struct {
			model.Player
			Removed time.Time `json:"removed"`
		} `json:"players"`
	}](format1, data, jsonfile.ListLimit)
	for _, p := range old.Players {
		list.Players = append(list.Players, p.Player)
		binned = append(binned, binnedAt(Item{Player, p.ID}, p.Removed)...)
	}
	return list, binned, err
}

func binnedAt(item Item, when time.Time) []binFile {
	if when.IsZero() {
		return nil
	}
	return []binFile{{Item: item, Counted: when}}
}

// draftFromFormat1 gives a draft an id. It was a bare level, named after that or "new".
func draftFromFormat1(data []byte, _ string) (model.Draft, []binFile, error) {
	level, err := jsonfile.DecodeAs[model.Preset](format1, data, jsonfile.LevelLimit)
	return model.Draft{ID: digestOf(level), Level: level}, nil, err
}

// saveFromFormat1 gives a game an id. It was named after its player and level, that
// level had a format of its own, and the record stood under the name of its game.
func saveFromFormat1(data []byte, _ string) (model.Save, []binFile, error) {
	old, err := jsonfile.DecodeAs[struct {
		model.Save
		Level struct {
			Format int `json:"format"`
			model.Preset
		} `json:"level"`
		Records map[game.Kind]jsonfile.Part `json:",embed"`
	}](format1, data, jsonfile.ListLimit)
	if err != nil {
		return model.Save{}, nil, err
	}
	save := old.Save
	save.Level = old.Level.Preset
	save.ID = digestOf([]string{save.Player, save.Level.ID})
	if len(old.Records) == 1 { // or else its check refuses it
		save, err = withRecord(save, old.Records[save.Level.Kind()])
	}
	return save, nil, err
}

// resultsFromFormat1 writes down the player, whom only the file's name told. A sync
// tool adds to that name, as in "first (conflicted copy)".
func resultsFromFormat1(data []byte, stem string) (results, []binFile, error) {
	old, err := jsonfile.DecodeAs[struct {
		Best map[string]game.Result `json:"best"`
	}](format1, data, jsonfile.ListLimit)
	if end := strings.IndexAny(stem, " .(_"); end >= 0 {
		stem = stem[:end]
	}
	return results{stem, old.Best}, nil, err
}

// format1Incoming held a pack that was decided on, until its files had moved in.
const format1Incoming = "incoming"

func format1PackFiles(files store.Store) []string {
	if !files.Has(format1Incoming) {
		return nil
	}
	names, _ := listFiles(files.List, format1Incoming) // what cannot be listed stays where it is
	var known []string
	for _, name := range names {
		if path.Ext(name) != "" { // and so no folder
			known = append(known, name)
		}
	}
	return known
}

// finishFormat1Pack moves in the rest of a pack that format 1 was adding when it stopped.
func finishFormat1Pack(files store.Store) error {
	for _, name := range format1PackFiles(files) {
		if err := files.Move(path.Join(format1Incoming, name), name); err != nil {
			return err
		}
	}
	return nil
}
