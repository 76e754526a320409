package editor

import (
	"reflect"
	"slices"

	"picnic/model"
	"picnic/ui/naming"
)

// forEditing names a built-in level as the copy that it will become.
func forEditing(level model.Preset) model.Preset {
	if level.IsBuiltIn() {
		level.Name = naming.OfCopy(level)
	}
	return level
}

// follow shows work that was done on the level elsewhere, such as in another form,
// so that this one never writes an older copy over it.
func (f *form) follow() {
	if f.saving || f.draftTimer.Waiting() { // its own work is the newest
		return
	}
	level, hasLevel := f.app.Library.Levels.Find(f.preset.ID)
	draft, hasDraft := f.findDraft(level, hasLevel)
	switch {
	case hasLevel && hasDraft && draft.IsEditOf(level):
		f.saved = forEditing(level)
		f.takeOver(draft, []model.Preset{f.saved})
	case hasDraft:
		f.takeOver(draft, nil)
	case hasLevel:
		f.saved, f.draftID, f.resumed = forEditing(level), model.NewID(), false
		f.startFrom(f.saved, nil)
	}
}

// findDraft returns the form's own draft, or else any of its level.
func (f *form) findDraft(level model.Preset, hasLevel bool) (model.Draft, bool) {
	drafts := f.app.Library.Drafts.All()
	i := slices.IndexFunc(drafts, func(d model.Draft) bool { return d.ID == f.draftID })
	if i < 0 && hasLevel {
		i = slices.IndexFunc(drafts, func(d model.Draft) bool { return d.IsEditOf(level) })
	}
	if i < 0 {
		return model.Draft{}, false
	}
	return drafts[i], true
}

// takeOver makes a draft the one that the form keeps.
func (f *form) takeOver(draft model.Draft, earlier []model.Preset) {
	if draft.ID != f.draftID {
		f.draftID, f.resumed = draft.ID, true
	}
	f.startFrom(draft.Level, earlier)
}

// startFrom shows a level with other steps of undo, unless the form shows it already.
func (f *form) startFrom(level model.Preset, earlier []model.Preset) {
	if !reflect.DeepEqual(level, f.preset) {
		f.earlier, f.later = earlier, nil
		f.replaceLevel(level)
	}
}
