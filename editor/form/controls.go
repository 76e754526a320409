package form

import (
	"strconv"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// Message returns where the faults of a field, known by its JSON key, are shown.
func (f *Form) Message(field string) *look.Text {
	message := shell.NewComplaint()
	f.messages[field] = message
	return message
}

// Number is a slider for one whole number of the level.
type Number struct {
	Label, Field string
	Least, Most  int
	// Value points at the number. Get and Set, where they are given, read and write in its place.
	Value func(level *model.Preset) *int
	Get   func() int
	Set   func(level *model.Preset, value int)
	// The rest are optional.
	Step   int
	Limits func() (least, most int)
	Text   func(value int) string
}

// Slider returns the control for a number.
func (f *Form) Slider(n Number) fyne.CanvasObject {
	if n.Get == nil {
		n.Get = func() int { return *n.Value(&f.level) }
	}
	if n.Set == nil {
		n.Set = func(level *model.Preset, value int) { *n.Value(level) = value }
	}
	set := func(control string, value int) {
		f.Edit(control, func(level *model.Preset) { n.Set(level, value) })
	}
	slider := look.NewSlider(n.Label, n.Least, n.Most, 0, func(value int) { set(n.Field, value) })
	slider.Step, slider.Tone, slider.OnSettled = max(1, n.Step), f.Tone, f.EndUndoStep
	nudge := func(label string, icon paint.Icon, steps int) *look.Button {
		return look.NewButton(label, icon, func() {
			set("", max(slider.Least, min(slider.Most, slider.Value+steps*slider.Step)))
		}).As(look.Bare)
	}
	less, more := nudge(i18n.T("Less: %s", n.Label), paint.IconMinus, -1), nudge(i18n.T("More: %s", n.Label), paint.IconAdd, 1)
	caption := look.Label("")
	f.OnChange(func() {
		slider.Value = n.Get()
		if n.Limits != nil {
			slider.Least, slider.Most = n.Limits()
		}
		shown := strconv.Itoa(slider.Value)
		if n.Text != nil {
			shown = n.Text(slider.Value)
		}
		caption.SetText(i18n.T("%s: %s", n.Label, shown))
		less.SetEnabled(slider.Value > slider.Least)
		more.SetEnabled(slider.Value < slider.Most)
		slider.Refresh()
	})
	return look.Column(0, caption, look.Row(less, slider, more), f.Message(n.Field))
}

// Switch is a switch for something that is true of the level, or not.
func (f *Form) Switch(label string, isOn func() bool, set func(level *model.Preset, on bool)) fyne.CanvasObject {
	s := look.NewSwitch(label, false, func(on bool) {
		f.Edit("", func(level *model.Preset) { set(level, on) })
	})
	f.OnChange(func() { s.Set(isOn()) })
	return s
}

// Flag is a switch that is on while a flag of the level is set.
func (f *Form) Flag(label string, flag func(level *model.Preset) *bool) fyne.CanvasObject {
	return f.Switch(label, func() bool { return *flag(&f.level) }, func(level *model.Preset, on bool) { *flag(level) = on })
}

// OppositeFlag is a switch that is off while a flag of the level is set.
func (f *Form) OppositeFlag(label string, flag func(level *model.Preset) *bool) fyne.CanvasObject {
	return f.Switch(label, func() bool { return !*flag(&f.level) }, func(level *model.Preset, on bool) { *flag(level) = !on })
}

// Preview shows a board while the level is playable, and closes it with the part.
func (f *Form) Preview(board interface {
	fyne.CanvasObject
	Close()
}) fyne.CanvasObject {
	f.OnClose(board.Close)
	return f.ShownWhen(f.Playable, board)
}

// ShownWhen shows an object only while something holds.
func (f *Form) ShownWhen(holds func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	f.OnChange(func() { look.SetVisible(object, holds()) })
	return object
}

// Warning is advice that does not keep a level from being saved. It starts hidden.
func Warning(text string, below ...fyne.CanvasObject) fyne.CanvasObject {
	line := look.Row(look.NewIcon(paint.IconWarning, 26, look.Tomato), look.Body(text))
	panel := look.Panel(append([]fyne.CanvasObject{line}, below...)...)
	panel.Hide()
	return panel
}

// PictureKey is a button that shows a picture over a short name.
func PictureKey(name string, picture fyne.CanvasObject, tapped func()) *look.Tappable {
	label := look.Note(name).Cut(2).Centred().In(look.Ink)
	label.Scale, label.Whole = 0.75, true
	content := look.Pad(3, 4, look.Column(0, look.Fixed(fyne.NewSquareSize(56), picture), label))
	return look.NewTappable(name, look.Stack(look.Plate(look.Surface, 12), content), tapped)
}

// Emoji returns a picture for a tab or a key.
func (f *Form) Emoji(picture string) fyne.CanvasObject {
	return look.NewFace(f.App.Painter, game.Face{Emoji: picture}, 0)
}
