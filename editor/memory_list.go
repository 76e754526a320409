package editor

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model/emoji"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// takePastedList opens the sheet for a list, if a text has several lines or cells and is not just emoji.
func (l *faceList) takePastedList(text string) bool {
	if _, err := emoji.Parse(text); err == nil || !strings.ContainsAny(strings.TrimSpace(text), "\n\r\t") {
		return false
	}
	l.addList(text)
	return true
}

// askForList shows a field for pairs of words. It holds whatever was left in it before.
func (l *faceList) askForList(complaints ...fyne.CanvasObject) {
	app := l.form.app
	field := look.NewEntry(i18n.T("Pairs, one on each line"), l.unread, func(text string) { l.unread = text }).Tall(6)
	field.Suggesting("dog - Hund\ncat - Katze")
	add := look.NewButton(i18n.T("Add"), paint.IconCheck, nil).As(look.Filled)
	buttons := []fyne.CanvasObject{add}
	paste := look.NewButton(i18n.T("Paste"), paint.IconCopy, nil)
	if app.Device.Traits().GivesClipboard && l.unread == "" {
		buttons = slices.Insert(buttons, 0, fyne.CanvasObject(paste))
	}
	if complaints == nil {
		complaints = append(complaints, look.Note(i18n.T("Type one pair on each line, or paste two columns of a spreadsheet.")))
	}
	sheet := app.Sheet(i18n.T("Word pairs"), look.Column(look.Gap, append(complaints, field)...), buttons...)
	add.OnTapped = sheet.Then(func() { l.addList(field.Text) })
	paste.OnTapped = func() {
		if text := fyne.CurrentApp().Clipboard().Content(); text != "" {
			sheet.Close()
			l.addList(field.Text + "\n" + text)
		} else {
			field.TakeFocus()
		}
	}
	if !app.Device.Traits().Handheld {
		field.TakeFocus()
	}
}

// addList adds the pairs that can be read, and shows the other lines to be put right.
func (l *faceList) addList(text string) {
	pairs, bad, err := memory.ReadList(strings.TrimLeft(text, "\n"))
	if err != nil {
		l.form.app.Fail(err)
		return
	}
	hasOtherFault := func(line memory.BadLine) bool { return !errors.Is(line.Reason, memory.ErrOneSide) }
	if len(pairs) == 0 && !slices.ContainsFunc(bad, hasOtherFault) {
		l.offerSingleWords(bad)
		return
	}
	refused := l.addPairs(pairs)
	var lines []string
	var complaints []fyne.CanvasObject
	for _, line := range bad {
		lines = append(lines, line.Text)
		complaints = append(complaints, shell.Warning(i18n.T("“%.40s”: %s", line.Text, i18n.Explain(line.Reason))))
	}
	l.unread = strings.Join(lines, "\n")
	added := i18n.Count(len(pairs)-len(refused), "%d pair was added.", "%d pairs were added.")
	if len(refused) > 0 {
		added += " " + i18n.T("Left out, as the level has their words already: %d.", len(refused))
	}
	if len(bad) == 0 {
		l.form.app.Say(added)
		return
	}
	const mostShown = 3
	complaints = complaints[:min(mostShown, len(complaints))]
	summary := look.Label(added + " " + i18n.T("Lines left to put right: %d.", len(bad)))
	l.askForList(append([]fyne.CanvasObject{summary}, complaints...)...)
}

// offerSingleWords takes a list that has no pairs: each line can be on both of its cards.
func (l *faceList) offerSingleWords(lines []memory.BadLine) {
	var faces []game.Face
	var texts []string
	for _, line := range lines {
		faces = append(faces, memory.FaceOfText(line.Text))
		texts = append(texts, line.Text)
	}
	use := func() {
		l.unread = ""
		l.addPairs(pairsOf(faces))
	}
	l.unread = strings.Join(texts, "\n")
	if len(lines) <= 1 {
		use()
		return
	}
	l.form.app.Choose(i18n.T("Word pairs"), look.Body(i18n.T("No line has two sides, as “dog - Hund” has. Shall each be on both of its cards?")),
		shell.Item{Label: i18n.T("Change the list"), Do: func() { l.askForList() }}, shell.Item{Label: i18n.T("Yes"), Do: use})
}
