package editor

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

// onChange adds something to do whenever the level may have changed.
func (f *form) onChange(update func()) { f.updates = append(f.updates, update) }

// message returns where the faults of a field, known by its JSON key, are shown.
func (f *form) message(field string) *look.Text {
	message := shell.NewComplaint()
	f.messages[field] = message
	return message
}

// number is a slider for one whole number of the level.
type number struct {
	label, field string
	value        func(level *model.Preset) *int
	least, most  int
	// The rest are optional.
	step   int
	limits func() (least, most int)
	text   func(value int) string
	// chosen is told of a value that the person chose, before the level is clamped.
	chosen func(value int)
	// apply changes the level, for a value that is not itself a part of it.
	apply func(level *model.Preset, value int)
}

func (f *form) number(n number) fyne.CanvasObject {
	set := func(control string, value int) {
		f.edit(control, func(level *model.Preset) {
			*n.value(level) = value
			if n.chosen != nil {
				n.chosen(value)
			}
			if n.apply != nil {
				n.apply(level, value)
			}
		})
	}
	slider := look.NewSlider(n.label, n.least, n.most, 0, func(value int) { set(n.field, value) })
	slider.Step, slider.Tone, slider.OnSettled = max(1, n.step), f.tone, f.endUndoStep
	nudge := func(label string, icon paint.Icon, steps int) *look.Button {
		return look.NewButton(label, icon, func() {
			set("", max(slider.Least, min(slider.Most, slider.Value+steps*slider.Step)))
		}).As(look.Bare)
	}
	less, more := nudge(i18n.T("Less: %s", n.label), paint.IconMinus, -1), nudge(i18n.T("More: %s", n.label), paint.IconAdd, 1)
	caption := look.Label("")
	f.onChange(func() {
		slider.Value = *n.value(&f.preset)
		if n.limits != nil {
			slider.Least, slider.Most = n.limits()
		}
		shown := strconv.Itoa(slider.Value)
		if n.text != nil {
			shown = n.text(slider.Value)
		}
		caption.SetText(i18n.T("%s: %s", n.label, shown))
		less.SetEnabled(slider.Value > slider.Least)
		more.SetEnabled(slider.Value < slider.Most)
		slider.Refresh()
	})
	return look.Column(0, caption, look.Row(less, slider, more), f.message(n.field))
}

// toggle is a switch for one flag of the level, or for its opposite.
func (f *form) toggle(label string, opposite bool, flag func(level *model.Preset) *bool) fyne.CanvasObject {
	s := look.NewSwitch(label, false, func(on bool) {
		f.edit("", func(level *model.Preset) { *flag(level) = on != opposite })
	})
	f.onChange(func() { s.Set(*flag(&f.preset) != opposite) })
	return s
}

// choice is a row of buttons, of which current says which one the level has, or -1.
func (f *form) choice(labels []string, leastWidth float32, current func() int, choose func(i int)) *look.Choice {
	c := look.NewChoice(labels, leastWidth, -1, choose)
	for _, button := range c.Buttons {
		button.In(f.tone)
	}
	f.onChange(func() { c.Choose(current()) })
	return c
}

// shownWhen shows an object only while something holds.
func (f *form) shownWhen(holds func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	f.onChange(func() { look.SetVisible(object, holds()) })
	return object
}

// warning is advice that does not keep a level from being saved. It starts hidden.
func warning(text string, below ...fyne.CanvasObject) fyne.CanvasObject {
	line := look.Row(look.NewIcon(paint.IconWarning, 26, look.Tomato), look.Body(text))
	panel := look.Panel(append([]fyne.CanvasObject{line}, below...)...)
	panel.Hide()
	return panel
}

// pictureKey is a button that shows a picture over a short name.
func pictureKey(name string, picture fyne.CanvasObject, tapped func()) *look.Tappable {
	label := look.Note(name).Cut(2).Centred().In(look.Ink)
	label.Scale, label.Whole = 0.75, true
	content := look.Pad(3, 4, look.Column(0, look.Fixed(fyne.NewSquareSize(56), picture), label))
	return look.NewTappable(name, look.Stack(look.Plate(look.Surface, 12), content), tapped)
}

func (f *form) emoji(picture string) fyne.CanvasObject {
	return look.NewFace(f.app.Painter, game.Face{Emoji: picture}, 0)
}
