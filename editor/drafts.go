package editor

import (
	"cmp"
	"reflect"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// draftList shows the latest drafts, and the others when they are asked for.
func (e editor) draftList() (list *look.Group, fill func()) {
	const latest = 2
	lines, all := shell.NewLines(), look.NewButton("", paint.IconMore, nil)
	list = look.Column(look.Gap, look.Heading(i18n.T("Carry on with a draft")), lines, all)
	showsAll := false
	fill = func() {
		drafts := e.app.Library.Drafts()
		look.SetVisible(list, len(drafts) > 0)
		isCut := !showsAll && len(drafts) > latest+1 // the button takes the room of one
		look.SetVisible(all, isCut)
		all.Label = i18n.T("All %d drafts", len(drafts))
		all.Refresh()
		if isCut {
			drafts = drafts[:latest]
		}
		lines.Set(len(drafts), func(i int) string { return drafts[i].ID }, func(i int) fyne.CanvasObject { return e.draftCard(drafts[i]) })
	}
	all.OnTapped = func() {
		showsAll = true
		fill()
	}
	return list, fill
}

func (e editor) draftCard(draft model.Draft) fyne.CanvasObject {
	name := cmp.Or(strings.TrimSpace(draft.Level.Name), i18n.T("No name yet"))
	note := play.GameOf(draft.Level.Kind()).Name
	if !draft.Edited.IsZero() {
		note += " · " + shell.Moment(draft.Edited)
	}
	item := library.Item{Type: library.Draft, ID: draft.ID}
	throwAway := e.app.RemoveButton(i18n.T("Throw away %s", name), paint.IconBin, item, i18n.T("%s is in the bin.", name))
	card := shell.LineCard(play.Cover(e.app.Painter, draft.Level, false), name, note, throwAway)
	return look.NewTappable(i18n.T("Carry on with %s", name), card, func() {
		form := newForm(e, draft.Level)
		form.saved = model.Preset{}
		form.takeOver(draft)
		e.app.Replace(form.screen)
	})
}

// takeOver makes a draft the one that the form keeps.
func (f *form) takeOver(draft model.Draft) {
	f.draftID = draft.ID
	f.resumed = true
}

// bringBack makes a draft's changes again, as one step of undo.
func (f *form) bringBack(draft model.Draft) {
	f.takeOver(draft)
	f.part.takeAsChosen(draft.Level) // or the edit would be clamped back to the saved numbers
	f.edit("", func(level *model.Preset) { *level = draft.Level })
	f.app.Offer(i18n.T("Your unsaved changes are back."), shell.Undo(f.undo))
}

func (f *form) keepDraftSoon() { f.draftTimer.After(400*time.Millisecond, f.keepDraft) }

func (f *form) flushDraft() {
	if f.draftTimer.Waiting() {
		f.draftTimer.Stop()
		f.keepDraft()
	}
}

// keepDraft keeps the level as a draft, unless every change has been undone.
func (f *form) keepDraft() {
	switch {
	case f.saving: // which is about to remove the draft
		f.keepDraftSoon()
	case !reflect.DeepEqual(f.preset, f.saved):
		f.app.Fail(f.app.Library.KeepDraft(f.draftID, f.preset))
	case f.resumed: // one Undo took back the whole draft, so it goes to the bin
		f.app.Fail(f.app.Library.Remove(library.Item{Type: library.Draft, ID: f.draftID}))
		f.draftID, f.resumed = model.NewID(), false
	default:
		f.app.Library.DropDraft(f.draftID)
	}
}
