package shell

import (
	"strings"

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
}

// Menu shows a sheet of things to do.
func (a *App) Menu(title string, items ...Item) {
	lines := look.Column(0)
	lines.Set(Lines(a.Sheet(title, lines), items...)...)
}

// Lines returns a button for each item, which closes the sheet first.
func Lines(sheet *Sheet, items ...Item) (lines []fyne.CanvasObject) {
	for _, item := range items {
		lines = append(lines, look.NewButton(item.Label, item.Icon, sheet.Then(item.Do)).As(look.Line))
	}
	return lines
}

// Form shows a sheet whose main button closes it and then does something.
func (a *App) Form(title string, content fyne.CanvasObject, label string, icon paint.Icon, do func()) *Sheet {
	button := look.NewButton(label, icon, nil).As(look.Filled)
	sheet := a.Sheet(title, content, button)
	button.OnTapped = sheet.Then(do)
	return sheet
}

// Ask shows a sheet with one text field, for a name.
func (a *App) Ask(title, text string, most int, answered func(text string)) {
	field := look.NewEntry(i18n.T("Name"), text, nil)
	field.Most = most
	answer := func() { answered(field.Text) }
	sheet := a.Form(title, field, i18n.T("Save"), paint.IconCheck, answer)
	field.OnSubmitted = func(string) { sheet.Then(answer)() }
	field.TakeFocus()
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Fail says what went wrong, if anything did.
func (a *App) Fail(err error) { a.FailAs(i18n.T("That did not work"), err) }

// FailAs is Fail under another title. Each of several errors stands apart.
func (a *App) FailAs(title string, err error) {
	if err == nil {
		return
	}
	var warnings []fyne.CanvasObject
	for _, line := range strings.Split(i18n.Explain(err), "\n") {
		warnings = append(warnings, Warning(line))
	}
	a.Warn(title, warnings...)
}

// Warn shows what must be read, whatever happens on the screen behind it.
func (a *App) Warn(title string, lines ...fyne.CanvasObject) {
	a.Form(title, look.Column(look.Gap, lines...), i18n.T("OK"), "", func() {}).Lasting()
}

// Warning returns a text beside a warning sign.
func Warning(text string) fyne.CanvasObject {
	return look.Row(look.NewIcon(paint.IconWarning, 36, look.Tomato), look.Body(text))
}

// Confirm asks before something that cannot be undone.
func (a *App) Confirm(title string, content fyne.CanvasObject, action Item) *Sheet {
	return a.Choose(title, content, action, Item{Label: i18n.T("Not now"), Do: func() {}})
}

// Choose offers something that cannot be undone beside something safe, which is the main button.
func (a *App) Choose(title string, content fyne.CanvasObject, risky, safe Item) *Sheet {
	first := look.NewButton(risky.Label, risky.Icon, nil)
	second := look.NewButton(safe.Label, safe.Icon, nil).As(look.Filled).In(look.Teal)
	sheet := a.Sheet(title, content, first, second)
	first.OnTapped = sheet.Then(risky.Do)
	second.OnTapped = sheet.Then(safe.Do)
	return sheet
}

// OK is an offer that only dismisses a message.
func OK() Item { return Item{Label: i18n.T("OK"), Do: func() {}} }

// Undo is the offer to take something back.
func Undo(do func()) Item { return Item{Label: i18n.T("Undo"), Icon: paint.IconUndo, Do: do} }
