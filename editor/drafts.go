package editor

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/library"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// draftList shows the latest drafts, and the others when they are asked for.
func (e editor) draftList() (list *look.Group, fill func()) {
	const latest = 2
	lines, all := shell.NewLines(), look.NewButton("", paint.IconMore, nil)
	list = look.Column(look.Gap, look.Heading(i18n.T("Carry on with a draft")), lines, all)
	showsAll := false
	edition := 0 // changes with the drafts, to have their cards built again
	show := func(drafts []model.Draft) {
		edition++
		look.SetVisible(list, len(drafts) > 0)
		isCut := !showsAll && len(drafts) > latest+1 // the button takes the room of one
		look.SetVisible(all, isCut)
		all.Label = i18n.T("All %d drafts", len(drafts))
		all.Refresh()
		if isCut {
			drafts = drafts[:latest]
		}
		lines.Set(len(drafts), func(i int) string { return fmt.Sprint(drafts[i].ID, edition) }, func(i int) fyne.CanvasObject { return e.draftCard(drafts[i]) })
	}
	all.OnTapped = func() {
		showsAll = true
		show(e.app.Library.Drafts.All())
	}
	return list, shell.Following(e.app.Library.Drafts.All, show)
}

func (e editor) draftCard(draft model.Draft) fyne.CanvasObject {
	name := cmp.Or(strings.TrimSpace(draft.Level.Name), i18n.T("No name yet"))
	note := games.Of(draft.Level.Kind()).Name
	if !draft.Edited.IsZero() {
		note += " · " + naming.OfMoment(draft.Edited)
	}
	item := library.Item{Type: library.Draft, ID: draft.ID}
	throwAway := e.app.RemoveButton(i18n.T("Throw away %s", name), paint.IconBin, item, i18n.T("%s is in the bin.", name))
	card := shell.LineCard(games.Cover(e.app.Painter, draft.Level, false), name, note, throwAway)
	return look.NewTappable(i18n.T("Carry on with %s", name), card, func() { e.carryOn(item.ID) })
}

// carryOn opens a draft as it is now.
func (e editor) carryOn(id string) {
	drafts := e.app.Library.Drafts.All()
	i := slices.IndexFunc(drafts, func(d model.Draft) bool { return d.ID == id })
	if i < 0 { // its card is about to go
		return
	}
	form := newForm(e, drafts[i].Level)
	form.saved, form.draftID, form.resumed = model.Preset{}, id, true
	e.app.Screens.Replace(form.screen)
}

// afterTyping calls take once typing pauses, or sooner if the level is needed.
func (f *form) afterTyping(take func()) {
	f.takeTyped = take
	f.typing.After(500*time.Millisecond, take)
}

func (f *form) keepDraftSoon() { f.draftTimer.After(400*time.Millisecond, f.keepDraft) }

// flushDraft brings the level and its draft up to date with all that was typed or changed.
func (f *form) flushDraft() {
	if f.typing.Waiting() {
		f.typing.Stop()
		f.takeTyped()
	}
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
		f.app.Fail(f.app.Library.Drafts.Keep(f.draftID, f.preset))
	case f.resumed: // one Undo took back the whole draft, so it goes to the bin
		f.app.Fail(f.app.Library.Bin.Remove(library.Item{Type: library.Draft, ID: f.draftID}))
		f.draftID, f.resumed = model.NewID(), false
	default:
		f.app.Library.Drafts.Drop(f.draftID)
	}
}
