package model

import (
	"cmp"

	"picnic/model/internal/disk"
)

// draft is an unfinished edit, which need not be a valid level.
type draft struct{ Preset }

// draftStem names a draft's file. No id is as short as "new".
func draftStem(id string) string { return cmp.Or(id, "new") }

func (d *draft) checkAs(stem string) error {
	d.Format = Format
	if err := d.checkDraft(); err != nil {
		return err
	}
	if stem != draftStem(d.ID) {
		return misnamed(draftStem(d.ID))
	}
	return nil
}

// Draft returns the unsaved edit of a level or, for "", of a new level. It may
// not be valid, but it has exactly one game.
func (l *Library) Draft(id string) (Preset, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	d, ok := l.held.drafts[draftStem(id)]
	return d.Clone(), ok
}

// SaveDraft keeps an unfinished edit under its ID, in place of the one before.
func (l *Library) SaveDraft(p Preset) error {
	d, stem := draft{p.Clone()}, draftStem(p.ID)
	if err := d.checkAs(stem); err != nil {
		return err
	}
	return l.locked(func() error {
		name := jsonName(draftsFolder, stem)
		if err := l.replaceable(name); err != nil {
			return err
		}
		if err := store(l, name, d); err != nil {
			return err
		}
		l.publish(func() { l.held.drafts[stem] = d })
		return nil
	})
}

// DropDraft forgets a draft. SaveLevel does not: call this after it, with the
// id that the level had before.
func (l *Library) DropDraft(id string) error {
	if _, ok := l.Draft(id); !ok {
		return nil
	}
	return l.locked(func() error { return l.dropDraft(id) })
}

func (l *Library) dropDraft(id string) error {
	if err := l.remove(jsonName(draftsFolder, draftStem(id))); err != nil {
		return err
	}
	l.publish(func() { delete(l.held.drafts, draftStem(id)) })
	return nil
}

// remove deletes a JSON file, unless it must be left alone.
func (l *Library) remove(name string) error {
	if err := l.replaceable(name); err != nil {
		return err
	}
	return disk.Remove(l.path(name))
}
