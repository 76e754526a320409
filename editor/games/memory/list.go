package memory

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/editor/faces"
	"picnic/editor/form"
	"picnic/model"
	"picnic/model/emoji"
	"picnic/model/memory"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
	"picnic/ui/work"
)

// listSheet takes a list of pairs, and shows how it is read before any of it is added.
// The list is part of the level, so drafts, undo and Save keep it like any other edit.
type listSheet struct {
	form  *form.Form
	faces *faces.List
	sheet *shell.Sheet

	field               *look.Entry
	paste, clear, adder *look.Button
	// news says what the last Add did.
	news    *look.Text
	preview *listPreview

	reading work.Job
	// table is in view, and was read from tableOf.
	table   memory.Table
	tableOf memory.List
}

// takePastedList shows a text as a list, if it has several lines or cells and is not just emoji.
func (p *part) takePastedList(text string) bool {
	if _, err := emoji.Parse(text); err == nil || !strings.ContainsAny(strings.TrimSpace(text), "\n\r\t") {
		return false
	}
	p.takeList(text)
	return true
}

func (p *part) takeList(text string) { p.openList().extend(text) }

// askForList opens the list for typing.
func (p *part) askForList() {
	s := p.openList()
	if !p.form.App.Device.Traits().Handheld {
		s.field.TakeFocus()
	}
}

// listReminder leads back to a list that is not added yet.
func (p *part) listReminder() fyne.CanvasObject {
	open := look.NewButton(i18n.T("Open the list"), paint.IconWord, p.askForList).In(p.form.Tone)
	hasPairs := func() bool { return len(p.faces.Pairs()) > 0 } // with none, the level's fault says as much
	note := p.form.ShownWhen(hasPairs, look.Note(i18n.T("Some lines of your list are not on the cards yet.")).In(look.Tomato))
	reminder := look.Column(look.Gap, note, open)
	return p.form.ShownWhen(func() bool { return !model.IsBlank(p.form.Level().Memory.Unadded.Text) }, reminder)
}

func (p *part) openList() *listSheet {
	p.form.App.Messages.Hide() // its Undo would take back what is typed here
	s := &listSheet{form: p.form, faces: p.faces, news: look.Label("").In(look.Teal)}
	s.field = look.NewEntry(i18n.T("Pairs, one on each line"), "", s.typed).Tall(3).Suggesting("dog - Hund\ncat - Katze")
	s.paste = look.NewButton(i18n.T("Paste"), paint.IconCopy, s.pasteClipboard)
	s.clear = look.NewButton(i18n.T("Clear"), paint.IconBin, s.clearText)
	s.adder = look.NewButton(i18n.T("Add"), paint.IconCheck, s.add).As(look.Filled)
	s.preview = newListPreview(p.form.App, s.choose)
	s.news.Hide()

	const steadyHeight = 470 // so that the field stays where it is while the table grows
	content := look.Stack(look.Space(0, steadyHeight), look.Column(look.Gap, s.news, s.field, s.preview.content))
	s.sheet = p.form.App.Sheets.Open(i18n.T("Word pairs"), content, s.paste, s.clear, s.adder).Widen(560)
	s.sheet.OnClosed = p.form.EndUndoStep
	s.sheet.OnDrop = func(files []shell.File) { p.takeFiles(files, s.extend) }
	s.read()
	return s
}

func (s *listSheet) list() memory.List { return s.form.Level().Memory.Unadded }

// keep puts a list in the level. The sample's pictures make way for it.
func (s *listSheet) keep(control string, list memory.List) {
	dropsSamples := list.Text != "" && s.faces.HasSamples()
	s.form.Edit(control, func(level *model.Preset) {
		level.Memory.Unadded = list
		if dropsSamples {
			level.Memory.Pairs = nil
		}
	})
	s.read()
}

// setText keeps the choices of how to read the list, unless they gave no pair.
func (s *listSheet) setText(control, text string) {
	if len(text) > memory.MaxListBytes {
		s.form.App.Fail(memory.ErrListTooLong)
		s.field.SetText(s.list().Text)
		return
	}
	list := s.list()
	if text == "" || len(s.table.Pairs()) == 0 {
		list = memory.List{}
	}
	list.Text = text
	s.keep(control, list)
}

func (s *listSheet) typed(text string) {
	if text != s.list().Text {
		s.setText("list", text)
	}
}

// extend puts more lines after those that are there.
func (s *listSheet) extend(text string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if earlier := s.list().Text; !model.IsBlank(earlier) {
		text = strings.TrimRight(earlier, "\n") + "\n" + text
	}
	s.setText("", text)
}

func (s *listSheet) pasteClipboard() {
	if text := fyne.CurrentApp().Clipboard().Content(); text != "" {
		s.extend(text)
	} else {
		s.field.TakeFocus()
	}
}

// clearText closes the sheet, so that the offer to undo can be reached.
func (s *listSheet) clearText() {
	s.keep("", memory.List{})
	s.sheet.Close()
	s.form.App.Messages.Offer(i18n.T("The list is cleared."), shell.Undo(s.form.Undo))
}

func (s *listSheet) choose(change func(list *memory.List)) {
	list := s.list()
	change(&list)
	s.keep("list", list)
}

// read brings the field, the table and the buttons in line with the list.
func (s *listSheet) read() {
	list, already := s.list(), s.faces.Pairs()
	s.field.SetText(list.Text)
	look.SetVisible(s.paste, list.Text == "" && s.form.App.Device.Traits().GivesClipboard)
	look.SetVisible(s.clear, list.Text != "")
	s.reading.Follow(func(context.Context) func() {
		table, err := list.Read(already)
		return func() {
			s.table, s.tableOf = table, list
			s.adder.SetEnabled(len(table.Pairs()) > 0)
			s.preview.show(table, err)
		}
	})
}

// add adds the pairs that are in view. The other lines stay, to be put right.
func (s *listSheet) add() {
	pairs, rest := s.table.Pairs(), s.table.Rest()
	if s.tableOf != s.list() || len(pairs) == 0 {
		return
	}
	s.form.Edit("", func(level *model.Preset) {
		setPairs(level, slices.Concat(pairs, level.Memory.Pairs))
		level.Memory.Unadded = rest
	})
	added := i18n.Count(len(pairs), "%d pair was added.", "%d pairs were added.")
	if rest.Text == "" {
		s.sheet.Close()
		s.form.App.Messages.Say(added)
		return
	}
	s.news.SetText(added)
	s.news.Show()
	s.read()
	look.Reveal(s.news)
}
