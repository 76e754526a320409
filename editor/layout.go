package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// layOut builds the screen: the board above the controls on a phone, and beside them on a desk.
func (f *form) layOut() (content, actions fyne.CanvasObject) {
	f.undoButton = look.NewButton(i18n.T("Undo"), paint.IconUndo, f.undo).As(look.Bare)
	f.redoButton = look.NewButton(i18n.T("Redo"), paint.IconRedo, f.redo).As(look.Bare)
	bar := look.Pad(4, 4, look.Row(f.app.BackButton(), f.nameField(), f.undoButton, f.redoButton))
	actions = look.Pad(12, look.Gap, look.Grid(80,
		look.NewButton(i18n.T("Send"), paint.IconSend, f.send).In(f.tone),
		look.NewButton(i18n.T("Try it"), paint.IconPlay, f.try).In(f.tone),
		look.NewButton(i18n.T("Save"), paint.IconCheck, f.saveAndLeave).As(look.Filled).In(f.tone),
	))
	pages := f.part.tabs()
	pages[0].items = slices.Insert(pages[0].items, 1, f.conversionKeys()...)
	pages[0].items = slices.Insert(pages[0].items, 0, fyne.CanvasObject(f.message("name")), fyne.CanvasObject(f.message("")))
	f.tabs = newTabs(f.tone, pages)
	controls := look.Frame(nil, f.tabs.content, actions)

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
		height := min(size.Height*0.42, size.Height-260)
		look.SetVisible(stage, height >= 90)
		if !stage.Visible() {
			height = 0
		}
		look.Place(stage, 12, 0, size.Width-24, height-4)
		width := min(size.Width, 680)
		look.Place(controls, (size.Width-width)/2, height, width, size.Height-height)
	}, stage, controls), nil), actions
}

// nameField shows a name that Picnic has suggested as a hint, so that typing replaces it.
func (f *form) nameField() fyne.CanvasObject {
	field, suggested := look.NewEntry(i18n.T("Name"), "", nil), ""
	if f.preset.ID == "" && isSuggestedName(f.preset.Name) {
		suggested = f.preset.Name
		field.Suggesting(suggested)
	}
	field.Most = model.MaxName
	field.WhenChanged(func(text string) {
		if name := cmp.Or(text, suggested); name != f.preset.Name {
			f.edit("name", func(level *model.Preset) { level.Name = name })
		}
	})
	f.onChange(func() {
		switch name := f.preset.Name; name {
		case cmp.Or(field.Text, suggested):
		case suggested:
			field.SetText("")
		default:
			field.SetText(name)
		}
	})
	return field
}
