package editor

import (
	"reflect"

	"picnic/model"
	"picnic/ui/gift"
	"picnic/ui/i18n"
	"picnic/ui/lock"
	"picnic/ui/naming"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

func (f *form) saveAndLeave() {
	f.save(func(level model.Preset) {
		f.app.Screens.Close(f.screen)
		f.editor.sayShelved(level)
	})
}

func (e editor) sayShelved(level model.Preset) {
	lock.SayShelved(e.app, i18n.T("%s is on the shelf.", level.Name), []string{level.ID}, shell.Item{
		Label: i18n.T("Play"), Icon: paint.IconPlay, Do: func() { gift.Host(e.app).Play(level.ID) },
	})
}

// send asks before it saves over a level: the changes may be only for the one who gets it.
func (f *form) send() {
	f.flushDraft()
	saveAndSend := func() { f.save(func(level model.Preset) { gift.Send(f.app, level.ID) }) }
	if !f.isOnShelf() || f.fault != nil || reflect.DeepEqual(f.preset, f.saved) {
		saveAndSend()
		return
	}
	f.app.Sheets.Menu(i18n.T("This level has unsaved changes"),
		shell.Item{Label: i18n.T("Save them, and send it"), Icon: paint.IconCheck, Do: saveAndSend},
		shell.Item{Label: i18n.T("Keep the original, and send a copy"), Icon: paint.IconCopy, Do: func() {
			if f.preset.Name == f.saved.Name {
				f.preset.Name = naming.OfCopy(f.preset)
			}
			f.preset.ID = ""
			f.show()
			saveAndSend()
		}},
	)
}

// isOnShelf reports whether the form's level is one of the family's, and not in the bin.
func (f *form) isOnShelf() bool {
	_, found := f.app.Library.Levels.Find(f.preset.ID)
	return found && !f.preset.IsBuiltIn()
}

// save calls then only if the form is still in view. On a slow disk, the person may have moved on.
func (f *form) save(then func(saved model.Preset)) {
	f.flushDraft()
	if f.saving || !f.checkValid() {
		return
	}
	level, before, draftID := f.preset, f.saved, f.draftID
	if f.isOnShelf() && reflect.DeepEqual(level, before) {
		then(level)
		return
	}
	f.saving = true
	work.Go(func() func() {
		saved, err := f.app.Library.Levels.Save(level, draftID)
		if err == nil {
			err = f.app.Library.Portraits.Learn(before, saved)
		}
		return func() {
			f.saving = false
			if err != nil {
				f.app.Fail(err)
				return
			}
			f.takeAsSaved(level, saved)
			if f.app.Screens.Front() == f.screen {
				then(saved)
			} else {
				f.editor.sayShelved(saved)
			}
		}
	})
}

// takeAsSaved goes on from a level as the library has kept it, with any edits that were made meanwhile.
func (f *form) takeAsSaved(given, saved model.Preset) {
	if reflect.DeepEqual(given, f.preset) {
		f.preset = saved
	}
	f.preset.ID, f.preset.Revision = saved.ID, saved.Revision
	f.saved, f.resumed = saved, false
	f.editor.shelveFor(f.audience, saved.ID)
}
