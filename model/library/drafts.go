package library

import (
	"cmp"
	"slices"

	"picnic/model"
	"picnic/model/library/internal/contents"
	"picnic/model/library/internal/keeper"
)

// Drafts are unsaved edits.
type Drafts struct{ queue *keeper.Queue }

// All returns every unsaved edit, the latest first.
func (l Drafts) All() []model.Draft {
	c := l.queue.Current()
	var drafts []model.Draft
	for id, d := range c.Drafts.Files {
		if !c.InBin(Draft.Item(id)) {
			drafts = append(drafts, d.Clone())
		}
	}
	slices.SortFunc(drafts, func(a, b model.Draft) int { return cmp.Or(b.Edited.Compare(a.Edited), cmp.Compare(a.ID, b.ID)) })
	return drafts
}

// Keep keeps an unfinished level under a draft's id, in place of what that held.
func (l Drafts) Keep(id string, level model.Preset) error {
	d := model.Draft{ID: id, Edited: l.queue.Now(), Level: level.Clone()}
	if err := d.Validate(); err != nil {
		return err
	}
	return l.queue.ChangeLatest(contents.DraftsKind.Name(id), func(c *contents.Tables) error {
		c.Drafts.Put(id, d)
		c.TakeFromBin(Draft.Item(id))
		return nil
	})
}

// Drop forgets a draft whose edits have all been undone. One that is thrown
// away goes to the bin, with Remove.
func (l Drafts) Drop(id string) {
	_ = l.queue.Change(func(c *contents.Tables) error { // nothing here is refused
		if model.CheckID(id) == nil {
			c.Drafts.Remove(id)
		}
		return nil
	})
}

// carryDraftsOver lets a level's drafts follow it to its next revision. Left behind, they would be saved beside it.
func carryDraftsOver(c *contents.Tables, level model.Preset, follow func(draft *model.Preset)) {
	for _, d := range c.Drafts.Files {
		if d.IsEditOf(level) {
			follow(&d.Level)
			c.Drafts.Put(d.ID, d)
		}
	}
}
