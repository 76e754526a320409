package form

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
func (f *Form) follow() {
	if f.App.Tasks.IsBusy() { // such as its own save, whose result comes first
		f.App.Sheets.WhenFree(f.App.Fill)
		return
	}
	if f.draftTimer.Waiting() { // its own work is the newest
		return
	}
	level, hasLevel := f.App.Library.Levels.Find(f.level.ID)
	kept, hasDraft := f.findDraft(level, hasLevel)
	switch {
	case hasLevel && hasDraft && kept.IsEditOf(level):
		f.draft.saved = forEditing(level)
		f.takeOver(kept, []model.Preset{f.draft.saved})
	case hasDraft:
		f.takeOver(kept, nil)
	case hasLevel:
		f.draft = newDraft(forEditing(level))
		f.startFrom(f.draft.saved, nil)
	}
}

// findDraft returns the form's own draft, or else any of its level.
func (f *Form) findDraft(level model.Preset, hasLevel bool) (model.Draft, bool) {
	drafts := f.App.Library.Drafts.All()
	i := slices.IndexFunc(drafts, func(d model.Draft) bool { return d.ID == f.draft.id })
	if i < 0 && hasLevel {
		i = slices.IndexFunc(drafts, func(d model.Draft) bool { return d.IsEditOf(level) })
	}
	if i < 0 {
		return model.Draft{}, false
	}
	return drafts[i], true
}

// takeOver makes a draft the one that the form keeps.
func (f *Form) takeOver(kept model.Draft, earlier []model.Preset) {
	if kept.ID != f.draft.id {
		f.draft.id, f.draft.isResumed = kept.ID, true
	}
	f.startFrom(kept.Level, earlier)
}

// startFrom shows a level with other steps of undo, unless the form shows it already.
func (f *Form) startFrom(level model.Preset, earlier []model.Preset) {
	if !reflect.DeepEqual(level, f.level) {
		f.history = history{level: level, earlier: earlier}
		f.showAnother()
	}
}
