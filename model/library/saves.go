package library

import (
	"cmp"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
)

func photosOfSave(s model.Save) []photo.ID { return s.Level.Photos() }

func readSave(data []byte) (save model.Save, format int, err error) {
	file, format, err := jsonfile.DecodeWithFormat[struct {
		model.Save
		Record jsonfile.Part `json:"record"`
	}](data, jsonfile.ListLimit)
	if err != nil {
		return model.Save{}, 0, err
	}
	save, err = withRecord(file.Save, file.Record)
	return save, format, err
}

// withRecord reads a record as one of the game that a save's level has.
func withRecord(save model.Save, record jsonfile.Part) (model.Save, error) {
	level := save.Level.Game()
	if level == nil {
		return save, nil // which its check refuses
	}
	save.Record = level.NewRecord()
	if err := jsonfile.DecodePart(record, &save.Record); err != nil {
		return model.Save{}, jsonfile.Damaged(problem.New("This saved game is damaged.").Because(err))
	}
	return save, nil
}

// savesOf returns a player's games that are not in the bin, the last played first.
func (c *contents) savesOf(player string) []model.Save {
	var saves []model.Save
	for id, save := range c.saves.files {
		if save.Player == player && !c.inBin(Item{Game, id}) && !c.isWithdrawn(save) {
			saves = append(saves, save)
		}
	}
	slices.SortFunc(saves, func(a, b model.Save) int { return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(a.ID, b.ID)) })
	return saves
}

// isWithdrawn reports whether winning a game would reveal what is no longer part of a gift.
func (c *contents) isWithdrawn(save model.Save) bool {
	level := c.levels.at(save.Level.ID)
	return level.History.Wrapped && c.inBin(Item{Level, level.ID}) || level.tookBackFrom(save)
}

// tookBackFrom reports whether a game shows a photo that the level's giver took back.
func (f levelFile) tookBackFrom(save model.Save) bool {
	return slices.ContainsFunc(f.takenBack(), func(id photo.ID) bool { return slices.Contains(save.Level.Photos(), id) })
}

func (c *contents) latestSave(player, level string) (model.Save, bool) {
	for _, save := range c.savesOf(player) {
		if save.Level.ID == level {
			return save, true
		}
	}
	return model.Save{}, false
}

// Of returns a player's games in progress, the last played first. One that came
// from disk has been replayed and checked against its level.
func (l Games) Of(player string) []model.Save {
	saves := l.current().savesOf(player)
	for i, save := range saves {
		saves[i] = save.Clone()
	}
	return saves
}

// Latest returns the game of a level that a player last played.
func (l Games) Latest(player, level string) (model.Save, bool) {
	save, found := l.current().latestSave(player, level)
	return save.Clone(), found
}

// Keep keeps a game under its ID, in place of what that held, and sets its Played time.
func (l Games) Keep(save model.Save) error {
	if err := save.CheckShape(); err != nil {
		return err
	}
	save = save.Clone()
	save.Played = l.now()
	l.tellApart(save.Player)
	return l.changeLatest(savesKind.name(save.ID), func(c *contents) error {
		c.saves.put(save.ID, save)
		c.takeFromBin(Item{Game, save.ID})
		return nil
	})
}

// Drop forgets a game that is over. One that is given up goes to the bin, with Remove.
func (l Games) Drop(id string) {
	_ = l.changeLatest(savesKind.name(id), func(c *contents) error { // nothing here is refused
		if model.CheckID(id) == nil {
			c.saves.remove(id)
		}
		return nil
	})
}

// mergeSaves keeps each game that none of the library's own continues.
func (m *merger) mergeSaves() {
	type playerAndLevel struct{ player, level string }
	ownSaves := map[playerAndLevel][]model.Save{}
	for _, save := range m.own.saves.files {
		key := playerAndLevel{save.Player, save.Level.ID}
		ownSaves[key] = append(ownSaves[key], save)
	}
	for _, save := range m.in.saves.files {
		item := Item{Game, save.ID}
		save.Player, save.Level.ID = m.idOf(Player, save.Player), m.idOf(Level, save.Level.ID)
		save.Seated = slices.Clone(save.Seated)
		for i, player := range save.Seated {
			save.Seated[i] = m.idOf(Player, player)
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
		for m.own.saves.has(save.ID) {
			save.ID = digestOf(save)
		}
		m.own.saves.put(save.ID, save)
		m.added(item, save.ID)
	}
}
