package look

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that lets Escape and Android's Back through.
type Entry struct {
	widget.Entry
	// Most is how many characters it takes. Zero means any number.
	Most int
	// OnPasted may take pasted text for itself, and reports whether it did. It may be nil.
	OnPasted func(text string) bool

	name      string
	isFocused bool
}

// NewEntry returns a field for one line. Changed is called for each edit.
func NewEntry(hint, text string, changed func(text string)) *Entry {
	e := &Entry{name: hint}
	e.ExtendBaseWidget(e)
	e.PlaceHolder, e.Text, e.Wrapping, e.Scroll = hint, text, fyne.TextWrap(fyne.TextTruncateClip), container.ScrollHorizontalOnly
	e.CursorColumn = len([]rune(text))
	e.WhenChanged(changed)
	return e
}

// WhenChanged sets what is called for each edit, which may be nil.
func (e *Entry) WhenChanged(changed func(text string)) {
	e.OnChanged = func(text string) {
		if letters := []rune(text); e.Most > 0 && len(letters) > e.Most {
			e.SetText(string(letters[:e.Most]))
		} else if changed != nil {
			changed(text)
		}
	}
}

// Suggesting shows a text for as long as the field is empty, in place of its hint.
func (e *Entry) Suggesting(text string) *Entry {
	e.PlaceHolder = text
	return e
}

// Answer returns what was typed, or else what is suggested.
func (e *Entry) Answer() string { return cmp.Or(strings.TrimSpace(e.Text), e.PlaceHolder) }

// TypedShortcut offers pasted text to OnPasted. With no text to paste, the window is told.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, isPaste := shortcut.(*fyne.ShortcutPaste); isPaste {
		text := paste.Clipboard.Content()
		if window, listens := Canvas().(fyne.Shortcutable); listens && text == "" {
			window.TypedShortcut(shortcut)
			return
		}
		if e.OnPasted != nil && e.OnPasted(text) {
			return
		}
	}
	e.Entry.TypedShortcut(shortcut)
}

// Tall makes the field take several lines.
func (e *Entry) Tall(lines int) *Entry {
	e.MultiLine, e.Wrapping, e.Scroll = true, fyne.TextWrapWord, container.ScrollVerticalOnly
	e.SetMinRowsVisible(lines)
	return e
}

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
func (e *Entry) MinSize() fyne.Size { return fyne.NewSize(0, e.Entry.MinSize().Height) }

// CreateRenderer hands the mouse wheel to the page, which Fyne's field would keep for itself.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	if SystemInput != nil {
		return newStandIn(e)
	}
	w := &wheel{entry: e}
	w.ExtendBaseWidget(w)
	return entryRenderer{e.Entry.CreateRenderer(), w}
}

type entryRenderer struct {
	fyne.WidgetRenderer
	wheel *wheel
}

func (r entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.wheel.Resize(size)
	r.wheel.textOverflows = r.wheel.entry.overflows()
}

func (r entryRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.wheel.textOverflows = r.wheel.entry.overflows()
}

func (r entryRenderer) Objects() []fyne.CanvasObject {
	if r.wheel.entry.isFocused && r.wheel.textOverflows { // then its own text scrolls
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.wheel)
}

// overflows reports whether the field has more lines than show.
func (e *Entry) overflows() bool {
	room := e.Size().Subtract(fyne.NewSquareSize(2 * theme.InnerPadding()))
	return e.MultiLine && Body(e.Text).HeightFor(room.Width) > room.Height
}

type wheel struct {
	widget.BaseWidget
	entry *Entry
	// textOverflows is kept, as Fyne asks for a renderer's objects several times a frame.
	textOverflows bool
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{})
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) {
	if page := scrollAround(w.entry); page != nil {
		page.By(-e.Scrolled.DY)
	}
}

// AcceptsTab lets Tab move on, also from a tall field.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	direction, _ := Arrow(key.Name)
	if key.Name == fyne.KeyEscape || key.Name == mobile.KeyBack || direction.DY != 0 && !e.MultiLine {
		passKey(key)
		return
	}
	e.Entry.TypedKey(key)
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.isFocused = true
	Reveal(e)
	if SystemInput != nil {
		SystemInput.Begin(e)
		return
	}
	e.Entry.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.isFocused = false
	if SystemInput != nil {
		SystemInput.End(e)
	}
	e.Entry.FocusLost()
}
