package library

import (
	"slices"
	"strings"

	"picnic/model"
	"picnic/model/library/internal/contents"
	"picnic/model/library/internal/keeper"
	"picnic/model/lists"
	"picnic/model/problem"
)

// Levels are those that the family has made or been given.
type Levels struct{ queue *keeper.Queue }

func presetsOf(levels []contents.LevelFile) []model.Preset {
	presets := make([]model.Preset, len(levels))
	for i, f := range levels {
		presets[i] = f.Clone()
	}
	return presets
}

// All returns the user's own levels, the most recently added first.
func (l Levels) All() []model.Preset { return presetsOf(l.queue.Current().PresentLevels()) }

// Find returns a level that is built in or on the shelf.
func (l Levels) Find(id string) (model.Preset, bool) {
	c := l.queue.Current()
	if f, found := c.Levels.Get(id); found && !c.InBin(Level.Item(id)) {
		return f.Clone(), true
	}
	return model.FindBuiltIn(id)
}

// In returns those of a collection's levels that are there, in its order.
func (l Levels) In(collection model.Collection) []model.Preset {
	var levels []model.Preset
	for _, id := range collection.Levels {
		if level, found := l.Find(id); found {
			levels = append(levels, level)
		}
	}
	return levels
}

// Loose returns the levels that are in no collection. A gift written here does not count as one.
func (l Levels) Loose() []model.Preset {
	c := l.queue.Current()
	var collected []string
	for _, f := range c.PresentCollections() {
		if !f.IsWrittenHere() {
			collected = append(collected, f.Levels...)
		}
	}
	isCollected := lists.Set(collected)
	return presetsOf(slices.DeleteFunc(c.PresentLevels(), func(f contents.LevelFile) bool { return isCollected[f.ID] }))
}

// Save keeps a level in place of its draft, if it has one, and returns it as
// kept; go on editing from that. It waits for the disk, to see what another running
// copy has done.
//
// A level that was saved before gets its next revision. One without an id, a
// built-in one, and one that was changed elsewhere since p was read from it get
// a new id, so that nothing is overwritten.
func (l Levels) Save(p model.Preset, draftID string) (model.Preset, error) {
	p = p.Clone()
	p.Name = strings.TrimSpace(p.Name)
	if err := p.ValidateNew(); err != nil {
		return model.Preset{}, err
	}
	if p.ID == "" || p.IsBuiltIn() {
		p.ID = model.NewID()
	}
	besideID, now := model.NewID(), l.queue.Now()
	err := l.queue.Change(func(c *contents.Tables) error {
		next := contents.LevelFile{Preset: p, History: contents.LevelHistory{Added: now}}
		next.Revision = 1
		old, found := c.Levels.Get(p.ID)
		switch {
		case found && (old.Revision == p.Revision || contents.SameContent(old.Preset, p)):
			next = old.Revised(p)
			c.KeepResultsApart(contents.LevelEdit{Before: old.Preset, After: p})
		case found:
			next.ID = besideID
		}
		c.Levels.Put(next.ID, next)
		c.TakeFromBin(Level.Item(next.ID))
		if draftID != "" {
			c.Drafts.Remove(draftID)
		}
		return nil
	})
	_ = l.queue.Flush() // what fails there stays in the queue
	c := l.queue.Current()
	if beside, found := c.Levels.Get(besideID); found {
		return beside.Clone(), err
	}
	return c.Levels.At(p.ID).Clone(), err
}

// Duplicate saves a copy of a level, built in or not, under another name. If a collection
// holds the original, the copy goes right after it, unless that is a gift from someone else.
func (l Levels) Duplicate(id, name, collectionID string) (model.Preset, error) {
	p, found := l.Find(id)
	if !found {
		return model.Preset{}, noSuchLevel()
	}
	p.ID, p.Revision, p.Name = model.NewID(), 1, strings.TrimSpace(name)
	if err := p.ValidateNew(); err != nil {
		return model.Preset{}, err
	}
	copied := contents.LevelFile{Preset: p.Clone(), History: contents.LevelHistory{Added: l.queue.Now(), Wrapped: l.queue.Current().Levels.At(id).History.Wrapped}}
	return p, l.queue.Change(func(c *contents.Tables) error {
		c.Levels.Put(copied.ID, copied)
		within := c.Collections.At(collectionID)
		at := slices.Index(within.Levels, id)
		if at < 0 || within.History.Received {
			return nil
		}
		return c.PutChanged(within, func(collection *model.Collection) {
			collection.Levels = slices.Insert(collection.Levels, at+1, copied.ID)
		})
	})
}

// Rename gives one of the user's levels another name.
func (l Levels) Rename(id, name string) error {
	return l.queue.Change(func(c *contents.Tables) error {
		before, found := c.Levels.Get(id)
		if !found {
			return noSuchLevel()
		}
		renamed := before.Preset
		renamed.Name = strings.TrimSpace(name)
		after := before.Revised(renamed)
		c.Levels.Put(id, after)
		carryDraftsOver(c, before.Preset, func(draft *model.Preset) { draft.Name, draft.Revision = after.Name, after.Revision })
		return after.ValidateNew()
	})
}

func noSuchLevel() error { return problem.New("This level is no longer in the library.") }
