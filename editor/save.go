package editor

import (
	"reflect"

	"picnic/model"
	"picnic/ui"
	"picnic/ui/i18n"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

func (f *form) saveAndLeave() {
	f.save(func(level model.Preset) {
		f.app.Close(f.screen)
		f.app.SayShelved(i18n.T("%s is on the shelf.", level.Name), []string{level.ID}, shell.Item{
			Label: i18n.T("Play"), Icon: paint.IconPlay, Do: func() { ui.Host(f.app, For(f.app)).Play(level.ID) },
		})
	})
}

// send asks before it saves over a level: the changes may be only for the one who gets it.
func (f *form) send() {
	saveAndSend := func() { f.save(func(level model.Preset) { ui.Send(f.app, For(f.app), level.ID) }) }
	_, isOnShelf := f.app.Library.Level(f.preset.ID)
	if !isOnShelf || f.preset.IsBuiltIn() || f.fault != nil || reflect.DeepEqual(f.preset, f.saved) {
		saveAndSend()
		return
	}
	f.app.Menu(i18n.T("This level has unsaved changes"),
		shell.Item{Label: i18n.T("Save them, and send it"), Icon: paint.IconCheck, Do: saveAndSend},
		shell.Item{Label: i18n.T("Keep the original, and send a copy"), Icon: paint.IconCopy, Do: func() {
			if f.preset.Name == f.saved.Name {
				f.preset.Name = shell.CopyName(f.preset)
			}
			f.preset.ID = ""
			f.show()
			saveAndSend()
		}},
	)
}

func (f *form) save(then func(saved model.Preset)) {
	if f.saving || !f.checkValid() {
		return
	}
	f.flushDraft()
	level, draftID := f.preset, f.draftID
	if level.ID != "" && !level.IsBuiltIn() && reflect.DeepEqual(level, f.saved) {
		then(level)
		return
	}
	f.saving = true
	work.Go(func() func() {
		saved, err := f.app.Library.SaveLevel(level, draftID)
		return func() {
			f.saving = false
			if err != nil {
				f.app.Fail(err)
				return
			}
			if reflect.DeepEqual(level, f.preset) {
				f.preset = saved
			}
			f.preset.ID, f.preset.Revision = saved.ID, saved.Revision
			f.saved, f.resumed = saved, false
			f.editor.shelveFor(f.audience, saved.ID)
			then(saved)
		}
	})
}
