package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"picnic/resources"
	"picnic/ui/look"
	"picnic/ui/shell"
)

func showLicence(app *shell.App, licence resources.Licence) {
	text := newLongText(licence.Text)
	page := look.Custom(func(size fyne.Size) {
		width := min(size.Width, 680)
		look.Place(text, (size.Width-width)/2, 0, width, size.Height)
	}, text)
	app.Push(&shell.Screen{Content: look.Frame(app.Bar(licence.Name), page, nil), Focus: text})
	app.Window.Canvas().Focus(text)
}

// longText is a text of any length. Only the paragraphs in view are wrapped.
type longText struct{ widget.List }

func newLongText(text string) *longText {
	all, t := paragraphs(text), &longText{}
	t.ExtendBaseWidget(t)
	t.HideSeparators = true
	t.Length = func() int { return len(all) }
	t.CreateItem = func() fyne.CanvasObject { return &widget.Label{Wrapping: fyne.TextWrapWord} }
	t.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		label := item.(*widget.Label)
		label.SetText(all[i])
		label.Resize(fyne.NewSize(t.Size().Width, label.Size().Height)) // the list does that only afterwards
		if height := label.MinSize().Height; height != label.Size().Height {
			fyne.Do(func() { t.SetItemHeight(i, height) }) // the list is in the middle of its layout
		}
	}
	t.OnSelected = t.Unselect
	return t
}

// TypedKey scrolls, where a list would move a selection.
func (t *longText) TypedKey(e *fyne.KeyEvent) {
	screenful := t.Size().Height - look.Target
	steps := map[fyne.KeyName]float32{
		fyne.KeyDown: look.Target, fyne.KeyPageDown: screenful, fyne.KeySpace: screenful,
		fyne.KeyUp: -look.Target, fyne.KeyPageUp: -screenful,
	}
	switch step, scrolls := steps[e.Name]; {
	case scrolls:
		t.ScrollToOffset(t.GetScrollOffset() + step)
	case e.Name == fyne.KeyHome:
		t.ScrollToTop()
	case e.Name == fyne.KeyEnd:
		t.scrollToEnd()
	default:
		look.PassKey(e)
	}
}

// scrollToEnd goes on while the paragraphs that come into view turn out taller than expected.
func (t *longText) scrollToEnd() {
	before := t.GetScrollOffset()
	t.ScrollToBottom()
	if t.GetScrollOffset() != before {
		fyne.Do(t.scrollToEnd)
	}
}

// Resize wraps the paragraphs in view anew.
func (t *longText) Resize(size fyne.Size) {
	t.List.Resize(size)
	t.Refresh()
}

// FocusGained marks no paragraph.
func (t *longText) FocusGained() {}

// paragraphs joins the lines of a text that was wrapped for a terminal. A line that
// is too short to have been full ends its paragraph.
func paragraphs(text string) []string {
	const full = 50
	var all []string
	continues := false
	for line := range strings.Lines(text) {
		words := strings.Join(strings.Fields(line), " ")
		switch {
		case strings.Trim(words, "-=— ") == "": // blank, or a rule that is too wide for a phone
			words = ""
		case continues:
			all[len(all)-1] += " " + words
		default:
			all = append(all, words)
		}
		continues = len(words) >= full
	}
	return all
}
