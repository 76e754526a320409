package library

import (
	"slices"

	"picnic/model"
	"picnic/model/internal/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Learn waits for the disk. It has photos remember the names and the crops that a level
// has just been saved with. Those that the level had before may be older than the photo's own.
func (l Portraits) Learn(before, saved model.Preset) error {
	learned := saved.PortraitsSince(before)
	for id, portrait := range learned {
		if !l.isPlacedByHand(id, portrait.Crop) {
			learned[id] = model.Portrait{Name: portrait.Name}
		}
	}
	return l.change(func(c *contents) error {
		c.changePortraits(func(all map[photo.ID]model.Portrait) {
			for id, portrait := range learned {
				if portrait != (model.Portrait{}) {
					all[id] = fillBlanks(portrait, all[id])
				}
			}
		})
		return nil
	})
}

func (l *Library) isPlacedByHand(id photo.ID, crop photo.Crop) bool {
	if crop == (photo.Crop{}) {
		return false
	}
	thumb, err := l.Photos.Thumbnail(id)
	return err == nil && !crop.IsFirst(thumb)
}

// GamesThatCall returns the names of the levels and the drafts that pair a photo with a name.
func (l Portraits) GamesThatCall(id photo.ID, name string) []string {
	c := l.current()
	var games []string
	for _, f := range c.levelsThatCall(id, name) {
		games = append(games, f.Name)
	}
	for _, d := range c.drafts.files {
		if !c.inBin(Item{Draft, d.ID}) && d.Level.Calls(id, name) {
			games = append(games, d.Level.Name)
		}
	}
	slices.Sort(games)
	return lists.Distinct(games)
}

// levelsThatCall leaves out wrapped gifts, which naming would give away.
func (c *contents) levelsThatCall(id photo.ID, name string) []levelFile {
	return slices.DeleteFunc(c.presentLevels(), func(f levelFile) bool { return f.History.Wrapped || !f.Calls(id, name) })
}

// CorrectName pairs a photo with the right name in all the GamesThatCall it by the wrong one.
func (l Portraits) CorrectName(id photo.ID, wrong, right string) error {
	return l.change(func(c *contents) error {
		for _, before := range c.levelsThatCall(id, wrong) {
			after := before.revised(before.WithNameCorrected(id, wrong, right))
			if err := after.Validate(); err != nil {
				return problem.About(after.Name, err)
			}
			c.levels.put(after.ID, after)
			c.carryDraftsOver(before.Preset, after.Revision)
		}
		for _, d := range c.drafts.files {
			if !c.inBin(Item{Draft, d.ID}) && d.Level.Calls(id, wrong) {
				d.Level = d.Level.WithNameCorrected(id, wrong, right)
				c.drafts.put(d.ID, d)
			}
		}
		return nil
	})
}

// carryDraftsOver makes a level's drafts those of its next revision. Left behind, they would be saved beside it.
func (c *contents) carryDraftsOver(level model.Preset, revision int) {
	for _, d := range c.drafts.files {
		if d.IsEditOf(level) {
			d.Level.Revision = revision
			c.drafts.put(d.ID, d)
		}
	}
}
