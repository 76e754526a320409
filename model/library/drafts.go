package library

import (
	"cmp"
	"slices"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
)

func photosOfDraft(d model.Draft) []photo.ID { return d.Level.Photos() }

// All returns every unsaved edit, the latest first.
func (l Drafts) All() []model.Draft {
	c := l.current()
	var drafts []model.Draft
	for id, d := range c.drafts.files {
		if !c.inBin(Item{Draft, id}) {
			drafts = append(drafts, d.Clone())
		}
	}
	slices.SortFunc(drafts, func(a, b model.Draft) int { return cmp.Or(b.Edited.Compare(a.Edited), cmp.Compare(a.ID, b.ID)) })
	return drafts
}

// Keep keeps an unfinished level under a draft's id, in place of what that held.
func (l Drafts) Keep(id string, level model.Preset) error {
	d := model.Draft{ID: id, Edited: l.now(), Level: level.Clone()}
	if err := d.Validate(); err != nil {
		return err
	}
	return l.changeLatest(draftsKind.name(id), func(c *contents) error {
		c.drafts.put(id, d)
		c.takeFromBin(Item{Draft, id})
		return nil
	})
}

// Drop forgets a draft whose edits have all been undone. One that is thrown
// away goes to the bin, with Remove.
func (l Drafts) Drop(id string) {
	_ = l.change(func(c *contents) error { // nothing here is refused
		if model.CheckID(id) == nil {
			c.drafts.remove(id)
		}
		return nil
	})
}

// draftDigest is a digest of a draft's level. Unlike digestOf, it makes no difference
// between an empty list and none, which only an unplayable level can have.
func draftDigest(d model.Draft) string {
	data, _ := jsonfile.Encode(d.Level, jsonfile.LevelLimit) // a draft that is too large has no file either
	return digest(data)
}

// mergeDrafts keeps each that differs from the library's own drafts and from its saved level.
func (m *merger) mergeDrafts() {
	ownByContent := map[string]string{}
	for id, d := range m.own.drafts.files {
		ownByContent[draftDigest(d)] = id
	}
	for _, d := range m.in.drafts.files {
		item := Item{Draft, d.ID}
		d.Level.ID = m.idOf(Level, d.Level.ID)
		if id, found := ownByContent[draftDigest(d)]; found {
			m.found(item, id)
			continue
		}
		if saved, found := m.own.levels.get(d.Level.ID); found && sameContent(saved.Preset, d.Level) && m.source != fromStray {
			continue
		}
		for m.own.drafts.has(d.ID) {
			d.ID = digestOf(d)
		}
		m.own.drafts.put(d.ID, d)
		m.added(item, d.ID)
	}
}
