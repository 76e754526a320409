package look

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field. It is drawn as a Text is, because Fyne's field garbles tabs and
// mixed directions, and wraps in a time that grows with the square of a paragraph.
type Entry struct {
	widget.BaseWidget
	// Text is changed by SetText.
	Text        string
	PlaceHolder string
	MultiLine   bool
	// Most is how many characters it takes. Zero means any number.
	Most int
	// OnPasted may take pasted text for itself, and reports whether it did. It may be nil.
	OnPasted func(text string) bool
	// OnSubmitted is called for Enter in a field of one line. It may be nil.
	OnSubmitted func(text string)

	name      string
	lines     int
	changed   func(text string)
	isFocused bool
	isShifted bool
	selection selection
	history   history
	presses   presses
	view      *entryView
}

// NewEntry returns a field for one line. Changed is called for each edit.
func NewEntry(hint, text string, changed func(text string)) *Entry {
	e := &Entry{Text: text, PlaceHolder: hint, name: hint, lines: 1, changed: changed, selection: caretAt(len(text))}
	e.ExtendBaseWidget(e)
	e.view = newEntryView(e)
	return e
}

// WhenChanged sets what is called for each edit, which may be nil.
func (e *Entry) WhenChanged(changed func(text string)) { e.changed = changed }

// Suggesting shows a text for as long as the field is empty, in place of its hint.
func (e *Entry) Suggesting(text string) *Entry {
	e.PlaceHolder = text
	return e
}

// Tall makes the field take several lines, and grow with its text to four times as many.
func (e *Entry) Tall(lines int) *Entry {
	e.MultiLine, e.lines = true, lines
	return e
}

// Answer returns what was typed, or else what is suggested.
func (e *Entry) Answer() string { return cmp.Or(strings.TrimSpace(e.Text), e.PlaceHolder) }

// TakeFocus gives the field the focus once the tap that asked for it is over,
// as Fyne clears the focus at the end of a tap.
func (e *Entry) TakeFocus() {
	fyne.Do(func() {
		if Canvas() != nil && Shown(e) {
			Canvas().Focus(e)
		}
	})
}

// Name implements Nameable.
func (e *Entry) Name() string { return e.name }

// MinSize asks for no width.
func (e *Entry) MinSize() fyne.Size { return fyne.NewSize(0, e.HeightFor(e.Size().Width)) }

// HeightFor implements Fitter. A tall field stops growing where it would not fit between a screen's bars.
func (e *Entry) HeightFor(width float32) float32 {
	const growth, bars = 4, 200
	lines, lineHeight, padding := e.lines, bodyFont().LineHeight(), 2*theme.InnerPadding()
	if e.MultiLine && width > padding && Canvas() != nil {
		fitting := int((Canvas().Content().Size().Height - bars - padding) / lineHeight)
		lines = max(lines, min(len(e.view.linesAt(width-padding)), growth*lines, fitting))
	}
	return float32(lines)*lineHeight + padding
}

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer { return Render(e.view) }

// Keyboard implements mobile.Keyboardable.
func (e *Entry) Keyboard() mobile.KeyboardType {
	if e.MultiLine {
		return mobile.DefaultKeyboard
	}
	return mobile.SingleLineKeyboard
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.isFocused = true
	Reveal(e)
	if input := windowRoot().input; input != nil {
		input.Begin(e)
	}
	e.showCaret()
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.isFocused, e.isShifted = false, false
	if input := windowRoot().input; input != nil {
		input.End(e)
	}
	e.Refresh()
}

// hasCaret is false while the system's field does the typing.
func (e *Entry) hasCaret() bool { return e.isFocused && windowRoot().input == nil }

// showCaret draws the field again, scrolled so that its caret is in view.
func (e *Entry) showCaret() {
	if e.hasCaret() {
		e.view.scrollToCaret()
	}
	e.Refresh()
}
