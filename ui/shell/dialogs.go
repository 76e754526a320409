package shell

import (
	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Item is a line of a menu.
type Item struct {
	Label string
	Icon  paint.Icon
	Do    func()
	// undoes is set if Ctrl+Z is to do it too.
	undoes bool
}

// Items gathers the lines of a menu.
type Items []Item

// Offer adds a line, if something holds.
func (items *Items) Offer(when bool, label string, icon paint.Icon, do func()) {
	if when {
		*items = append(*items, Item{Label: label, Icon: icon, Do: do})
	}
}

// Menu shows a sheet of things to do.
func (s *Sheets) Menu(title string, items ...Item) {
	lines := look.Column(0)
	lines.Set(Lines(s.Open(title, lines), items...)...)
}

// Lines returns a button for each item, which closes the sheet first.
func Lines(sheet *Sheet, items ...Item) (lines []fyne.CanvasObject) {
	for _, item := range items {
		lines = append(lines, look.NewButton(item.Label, item.Icon, sheet.Then(item.Do)).As(look.Line))
	}
	return lines
}

// Form shows a sheet whose main button closes it and then does something.
func (s *Sheets) Form(title string, content fyne.CanvasObject, label string, icon paint.Icon, do func()) *Sheet {
	button := look.NewButton(label, icon, nil).As(look.Filled)
	sheet := s.Open(title, content, button)
	button.OnTapped = sheet.Then(do)
	return sheet
}

// Ask shows a sheet with one text field, for a name.
func (s *Sheets) Ask(title, text string, most int, answered func(text string)) {
	field := look.NewEntry(i18n.T("Name"), text, nil)
	field.Most = most
	answer := func() { answered(field.Text) }
	sheet := s.Form(title, field, i18n.T("Save"), paint.IconCheck, answer)
	field.OnSubmitted = func(string) { sheet.Then(answer)() }
	field.TakeFocus()
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Warn shows what must be read, whatever happens on the screen behind it.
func (s *Sheets) Warn(title string, lines ...fyne.CanvasObject) {
	s.Form(title, look.Column(look.Gap, lines...), i18n.T("OK"), "", func() {}).Lasting()
}

// Warning returns a text beside a warning sign.
func Warning(text string) fyne.CanvasObject {
	return look.Row(look.NewIcon(paint.IconWarning, 36, look.Tomato), look.Body(text))
}

// Confirm asks before something that cannot be undone.
func (s *Sheets) Confirm(title string, content fyne.CanvasObject, action Item) *Sheet {
	return s.Choose(title, content, action, Item{Label: i18n.T("Not now"), Do: func() {}})
}

// Choose offers something that cannot be undone beside something safe, which is the main button.
func (s *Sheets) Choose(title string, content fyne.CanvasObject, risky, safe Item) *Sheet {
	first := look.NewButton(risky.Label, risky.Icon, nil)
	second := look.NewButton(safe.Label, safe.Icon, nil).As(look.Filled).In(look.Teal)
	sheet := s.Open(title, content, first, second)
	first.OnTapped = sheet.Then(risky.Do)
	second.OnTapped = sheet.Then(safe.Do)
	return sheet
}

// OK is an offer that only dismisses a message.
func OK() Item { return Item{Label: i18n.T("OK"), Do: func() {}} }

// Undo is the offer to take something back.
func Undo(do func()) Item { return UndoAs(i18n.T("Undo"), do) }

// UndoAs is Undo under another label.
func UndoAs(label string, do func()) Item {
	return Item{Label: label, Icon: paint.IconUndo, Do: do, undoes: true}
}
