package editor

import (
	"cmp"
	"reflect"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/ui"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
	"picnic/ui/shell"
)

// part is the share of a form that is particular to one game.
type part interface {
	// pictures returns the choice of pictures, and controls the other common
	// choices and those that wait under "More".
	pictures() fyne.CanvasObject
	controls() (front, more []fyne.CanvasObject)
	board() fyne.CanvasObject
	// show brings the board up to date with a valid level; rest stops work on it.
	show(level model.Preset)
	rest()
	close()
	// adopt takes a level's values as the person's own choices, and tame then
	// keeps a changed level possible, as near to those choices as can be.
	adopt(level model.Preset)
	tame(level *model.Preset)
	suit(level *model.Preset, who audience)
	takePhotos(ids []photo.ID)
	dropPictures(level *model.Preset)
}

// form edits one level. The level is a value: each edit makes a new one, so
// undo is a list of them, and background work can read one safely.
type form struct {
	editor
	screen *shell.Screen
	part   part
	tone   look.Tone

	level model.Preset
	// saved is the level that needs no draft.
	saved          model.Preset
	earlier, later []model.Preset
	editing        string // the control whose changes make one step of undo
	fault          *problem.Problem

	sample bool // it still has the pictures that it started with
	saving bool

	draftID    string
	draftTimer look.Timer
	resumed    bool // its draft was begun in an earlier form

	syncs      []func()
	messages   map[string]*look.Text // by the field that each is for
	undoButton *look.Button
	redoButton *look.Button
}

func newForm(e editor, level model.Preset) *form {
	f := &form{editor: e, level: level, saved: level, draftID: model.NewID(), tone: play.GameOf(level.Kind()).Tone, messages: map[string]*look.Text{}}
	f.part = makerOf(level.Kind()).newPart(f)
	f.part.adopt(f.level)
	content, actions := f.layOut()
	f.screen = &shell.Screen{
		Content: content, Foot: actions, OnShow: f.show, OnClose: f.part.close,
		OnAway: func() {
			f.part.rest()
			f.flushDraft()
		},
		OnUndo: f.undo, OnRedo: f.redo, OnSave: f.saveAndLeave,
		OnDrop: func(files []shell.Source) { f.importPhotos(files, onUIThread(f.part.takePhotos)) },
	}
	return f
}

// edit changes the level. Changes in a row from one named control, such as a
// slider being dragged, are one step of undo.
func (f *form) edit(control string, change func(level *model.Preset)) {
	next := f.level.Clone()
	change(&next)
	f.part.tame(&next)
	if !reflect.DeepEqual(next, f.level) {
		if control == "" || control != f.editing {
			f.earlier = append(f.earlier, f.level)
		}
		f.level, f.later, f.editing = next, nil, control
		f.keepDraftSoon()
	}
	f.show()
}

func (f *form) undo() { f.travel(&f.earlier, &f.later) }
func (f *form) redo() { f.travel(&f.later, &f.earlier) }

func (f *form) travel(from, to *[]model.Preset) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	next := (*from)[last]
	next.ID, next.Revision = f.level.ID, f.level.Revision // it may have been saved since
	*from, *to = (*from)[:last], append(*to, f.level)
	f.level, f.editing = next, ""
	f.part.rest()
	f.part.adopt(f.level)
	f.keepDraftSoon()
	f.show()
}

// show brings every control, message and the board in line with the level.
func (f *form) show() {
	f.fault = nil
	if err := f.level.Validate(); err != nil {
		f.fault = problem.From(err)
	}
	for _, message := range f.messages {
		look.SetVisible(message, false)
	}
	if message := f.faultMessage(); message != nil {
		message.SetText(look.Explain(f.fault))
		look.SetVisible(message, true)
	}
	for _, sync := range f.syncs {
		sync()
	}
	f.undoButton.SetEnabled(len(f.earlier) > 0)
	f.redoButton.SetEnabled(len(f.later) > 0)
	if f.playable() {
		f.part.show(f.level)
	} else {
		f.part.rest()
	}
}

// playable reports whether all is well, but perhaps for the name.
func (f *form) playable() bool { return f.fault == nil || f.level.IsPlayable() }

func (f *form) faultMessage() *look.Text {
	if f.fault == nil {
		return nil
	}
	return cmp.Or(f.messages[f.fault.Field], f.messages[""])
}

// ready reports whether the level is valid, and else leads the eye to what is wrong.
func (f *form) ready() bool {
	if f.fault != nil {
		look.Reveal(f.faultMessage())
		f.Say(look.Explain(f.fault))
	}
	return f.fault == nil
}

func (f *form) try() {
	if f.ready() {
		level := f.level.Clone()
		level.ID = ""
		play.Host{App: f.App, Edit: func(model.Preset) { f.pickPhotos(false, f.part.takePhotos) }}.Try(level)
	}
}

func (f *form) saveAndLeave() {
	f.save(func(level model.Preset) {
		f.Home()
		f.Offer(look.T("%s is on the shelf.", level.Name), shell.Item{
			Label: look.T("Play"), Icon: paint.IconPlay, Do: func() { play.Host{App: f.App, Edit: f.editor.edit}.Play(level) },
		})
	})
}

func (f *form) send() { f.save(func(level model.Preset) { ui.Send(f.App, level) }) }

func (f *form) save(then func(saved model.Preset)) {
	if f.saving || !f.ready() {
		return
	}
	f.flushDraft()
	level, draftID := f.level, f.draftID
	if level.ID != "" && !level.IsBuiltIn() && reflect.DeepEqual(level, f.saved) {
		then(level)
		return
	}
	f.saving = true
	look.Go(func() func() {
		saved, err := f.Library.SaveLevel(level, draftID)
		return func() {
			f.saving = false
			if err != nil {
				f.Fail(err)
				return
			}
			if reflect.DeepEqual(level, f.level) {
				f.level = saved
			}
			f.level.ID, f.level.Revision = saved.ID, saved.Revision
			f.saved, f.resumed = saved, false
			then(saved)
		}
	})
}
