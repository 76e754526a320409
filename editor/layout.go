package editor

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/play"
)

// layOut builds the screen: the board above the controls on a phone, and beside them on a desk.
func (f *form) layOut() (content, actions fyne.CanvasObject) {
	f.undoButton = look.NewButton(i18n.T("Undo"), paint.IconUndo, f.undo).As(look.Bare)
	f.redoButton = look.NewButton(i18n.T("Redo"), paint.IconRedo, f.redo).As(look.Bare)
	bar := f.app.Bar(play.GameOf(f.preset.Kind()).Name, f.undoButton, f.redoButton)
	actions = look.Pad(12, look.Gap, look.Grid(80,
		look.NewButton(i18n.T("Send"), paint.IconSend, f.send).In(f.tone),
		look.NewButton(i18n.T("Try it"), paint.IconPlay, f.try).In(f.tone),
		look.NewButton(i18n.T("Save"), paint.IconCheck, f.saveAndLeave).As(look.Filled).In(f.tone),
	))
	controls := look.Frame(nil, look.NewScroll(look.Pad(12, look.Gap, f.controls())), actions)

	board, reason := f.part.board(), look.Body("").Centred().In(look.SoftInk)
	stage := look.Stack(look.Plate(look.Sunken, look.Radius), look.Pad(6, 6, board), look.Pad(look.Margin, 0, reason))
	f.onChange(func() {
		look.SetVisible(reason, !f.playable())
		if reason.Visible() {
			reason.SetText(i18n.Explain(f.fault))
		}
	})

	return look.Frame(bar, look.Custom(func(size fyne.Size) {
		if size.Width >= 560 && size.Width > size.Height {
			width := min(440, size.Width*0.55)
			look.SetVisible(stage, true)
			look.Place(stage, 12, 0, size.Width-width-12, size.Height-12)
			look.Place(controls, size.Width-width, 0, width, size.Height)
			return
		}
		// Only the on-screen keyboard leaves so little room that the board must go.
		height := min(size.Height*0.44, size.Height-220)
		look.SetVisible(stage, height >= 90)
		if !stage.Visible() {
			height = 0
		}
		look.Place(stage, 12, 0, size.Width-24, height-4)
		width := min(size.Width, 680)
		look.Place(controls, (size.Width-width)/2, height, width, size.Height-height)
	}, stage, controls), nil), actions
}

func (f *form) controls() fyne.CanvasObject {
	name := look.NewEntry(i18n.T("Name"), f.preset.Name, func(text string) {
		if text != f.preset.Name {
			f.edit("name", func(level *model.Preset) { level.Name = text })
		}
	})
	name.Most = model.MaxName
	f.onChange(func() {
		if name.Text != f.preset.Name {
			name.SetText(f.preset.Name)
		}
	})

	front, rest := f.part.controls()
	more := look.Column(12, rest...)
	more.Hide()
	toggle := look.NewButton(i18n.T("More"), paint.IconDown, nil).As(look.Line).In(f.tone)
	setMore := func(open bool) {
		toggle.Icon = paint.IconDown
		if open {
			toggle.Icon = paint.IconUp
		}
		toggle.Refresh()
		look.SetVisible(more, open)
	}
	toggle.OnTapped = func() { setMore(!more.Visible()) }

	items := append([]fyne.CanvasObject{name, f.message("name"), f.message(""), f.part.pictures(), f.audienceChoice()}, front...)
	column := look.Column(12, items...)
	// A message that is out of sight belongs to a control under "More".
	f.onChange(func() {
		if message := f.faultMessage(); message != nil && !look.Contains(column, message) {
			setMore(true)
		}
	})
	column.Add(toggle, more)
	return column
}
