package form

import (
	"context"
	"time"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/work"
)

// unfinished holds the edits that have begun, but are not in the level yet.
type unfinished struct {
	// takeTyped reads a field's text, once typing pauses.
	takeTyped func()
	typing    work.Timer
	// amendment waits for the disk, and returns what completes the last edit.
	amendment func() (apply func())
	amending  work.Job
}

func (u *unfinished) flushTyping() {
	if u.typing.Waiting() {
		u.typing.Stop()
		u.takeTyped()
	}
}

func (u *unfinished) dropAmendment() {
	u.amending.Cancel()
	u.amendment = nil
}

// AfterTyping calls take once typing pauses, or sooner if the level is needed.
func (f *Form) AfterTyping(take func()) {
	f.unfinished.takeTyped = take
	f.unfinished.typing.After(500*time.Millisecond, take)
}

// Amend completes the last edit, within its step of undo, by what read finds on the disk.
// A Part calls it from Show, as any later change of the level drops it.
func (f *Form) Amend(read func() (change func(level *model.Preset))) {
	amendment := func() func() {
		change := read()
		return func() {
			f.level = f.level.Clone()
			change(&f.level)
			f.keepDraftSoon()
			f.Refresh()
		}
	}
	f.unfinished.amendment = amendment
	f.unfinished.amending.Start(func(context.Context) func() { return amendment() })
}

// onceWhole returns an action that first brings every edit into the level and its draft.
func (f *Form) onceWhole(do func()) func() {
	return func() {
		f.FlushDraft()
		amendment := f.unfinished.amendment
		if amendment == nil {
			do()
			return
		}
		f.unfinished.dropAmendment()
		f.App.Tasks.RunToEnd(i18n.T("Cropping"), func() (func(), error) {
			amend := amendment()
			return func() {
				amend()
				f.FlushDraft()
				do()
			}, nil
		})
	}
}
