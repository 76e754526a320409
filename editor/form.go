package editor

import (
	"cmp"
	"reflect"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/ui/core"
	"picnic/ui/games"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// part is the share of a form that is particular to one game.
type part interface {
	tabs() []tab
	board() fyne.CanvasObject
	// show brings the board up to date with a valid level, in the background.
	show(level model.Preset)
	// stopWork cancels what show has begun.
	stopWork()
	close()
	// takeAsChosen takes a level's values as the person's own choices.
	takeAsChosen(level model.Preset)
	// clamp makes a changed level possible, as near to those choices as can be.
	clamp(level *model.Preset)
	applyAge(level *model.Preset, age model.Age)
	takePhotos(ids []photo.ID)
	dropPictures(level *model.Preset)
}

// form edits one level. The level is a value: each edit makes a new one, so
// undo is a list of them, and background work can read one safely.
type form struct {
	app    *core.App
	editor editor
	screen *shell.Screen
	holder *look.Group
	part   part
	tone   look.Tone

	preset model.Preset
	// saved is the level as it was opened or last saved. While preset equals it, no draft is kept.
	saved          model.Preset
	earlier, later []model.Preset
	lastControl    string // the control whose changes make one step of undo
	fault          *problem.Problem

	audience audience // who it was last suited to
	saving   bool

	draftID    string
	draftTimer work.Timer
	resumed    bool // its draft was begun in an earlier form

	// takeTyped reads a field's text, once typing pauses.
	takeTyped func()
	typing    work.Timer

	tabs       *tabs
	updates    []func()
	messages   map[string]*look.Text // by the field that each is for
	undoButton *look.Button
	redoButton *look.Button
}

func newForm(e editor, level model.Preset) *form {
	f := &form{app: e.app, editor: e, preset: level, saved: level, draftID: model.NewID(), holder: look.Stack()}
	f.screen = &shell.Screen{
		Content: f.holder, Fill: f.follow, OnShow: f.show, OnAway: f.flushDraft, OnClose: f.close,
		OnUndo: f.undo, OnRedo: f.redo, OnSave: f.saveAndLeave,
		OnDrop: func(files []shell.File) { f.editor.importPhotos(files, f.part.takePhotos) },
	}
	f.build()
	return f
}

// build makes the controls for the level's game.
func (f *form) build() {
	f.tone, f.updates, f.messages = games.Of(f.preset.Kind()).Tone, nil, map[string]*look.Text{}
	f.part = makerOf(f.preset.Kind()).newPart(f)
	f.part.takeAsChosen(f.preset)
	content, actions := f.layOut()
	f.holder.Set(content)
	f.screen.Foot = actions
}

func (f *form) close() {
	f.part.stopWork()
	f.part.close()
	if !f.saving && !reflect.DeepEqual(f.preset, f.saved) {
		fyne.Do(func() { f.app.Messages.Say(i18n.T("Not saved yet. It is kept as a draft, under “Make a level”.")) }) // on the screen that follows
	}
}

// edit changes the level. Changes in a row from one named control, such as a
// slider being dragged, are one step of undo.
func (f *form) edit(control string, change func(level *model.Preset)) {
	next := f.preset.Clone()
	change(&next)
	f.part.clamp(&next)
	if !reflect.DeepEqual(next, f.preset) {
		if control == "" || control != f.lastControl {
			f.earlier = append(f.earlier, f.preset)
		}
		f.preset, f.later, f.lastControl = next, nil, control
		f.keepDraftSoon()
	}
	f.show()
}

// endUndoStep has the next edit begin a new step, also if it comes from the same control.
func (f *form) endUndoStep() { f.lastControl = "" }

func (f *form) undo() { f.stepHistory(&f.earlier, &f.later) }
func (f *form) redo() { f.stepHistory(&f.later, &f.earlier) }

func (f *form) stepHistory(from, to *[]model.Preset) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	next := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, f.preset)
	f.goTo(next)
}

// goTo is an edit that replaces the whole level.
func (f *form) goTo(next model.Preset) {
	next.ID, next.Revision = f.preset.ID, f.preset.Revision // it may have been saved since
	f.keepDraftSoon()
	f.replaceLevel(next)
}

// replaceLevel shows another level, which may be of another game.
func (f *form) replaceLevel(next model.Preset) {
	isSameGame := next.Kind() == f.preset.Kind()
	f.preset, f.lastControl = next, ""
	f.part.stopWork()
	if isSameGame {
		f.part.takeAsChosen(f.preset)
	} else {
		f.part.close()
		f.build()
	}
	f.show()
}

// show brings every control, message and the board in line with the level.
func (f *form) show() {
	f.fault = nil
	if err := f.preset.ValidateNew(); err != nil {
		f.fault = problem.From(err)
	}
	for _, message := range f.messages {
		look.SetVisible(message, false)
	}
	if message := f.faultMessage(); message != nil {
		shell.Complain(message, f.fault)
	}
	for _, update := range f.updates {
		update()
	}
	f.undoButton.SetEnabled(len(f.earlier) > 0)
	f.redoButton.SetEnabled(len(f.later) > 0)
	if f.playable() {
		f.part.show(f.preset)
	} else {
		f.part.stopWork()
	}
}

// playable reports whether the level can be dealt. Its name may still be at fault.
func (f *form) playable() bool { return f.fault == nil || f.preset.IsPlayable() }

func (f *form) faultMessage() *look.Text {
	if f.fault == nil {
		return nil
	}
	return cmp.Or(f.messages[f.fault.Field], f.messages[""])
}

// checkValid reports whether the level is valid, and otherwise scrolls to what is wrong.
func (f *form) checkValid() bool {
	if f.fault != nil {
		f.tabs.reveal(f.faultMessage())
		f.app.Messages.Say(i18n.Explain(f.fault))
	}
	return f.fault == nil
}

func (f *form) try() {
	f.flushDraft()
	if f.checkValid() {
		level := f.preset.Clone()
		level.ID = ""
		host := games.Host(f.app)
		host.Edit = func(string) { f.pickPhoto() }
		host.Try(level)
	}
}
