package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Input is a system's own text field, which is laid over an Entry while that has the focus.
type Input interface {
	Begin(entry *Entry)
	End(entry *Entry)
}

// SystemInput is nil wherever Fyne can take all typing itself.
var SystemInput Input

// standIn shows an entry's text, in any script, while SystemInput is elsewhere.
type standIn struct {
	widget.BaseWidget
	Gesture
	entry *Entry
	plate fyne.CanvasObject
	text  *Text
}

// standInRenderer keeps Fyne's own renderer, on which the entry's methods rely, but shows none of it.
type standInRenderer struct {
	fyne.WidgetRenderer
	shown *standIn
}

func newStandIn(entry *Entry) fyne.WidgetRenderer {
	s := &standIn{entry: entry, plate: Plate(Surface, theme.Size(theme.SizeNameInputRadius)), text: Body("")}
	s.ExtendBaseWidget(s)
	s.Bind(s)
	s.Scrolls = func(fyne.Delta) bool { return true }
	s.OnRelease = func(fyne.Position) { Canvas().Focus(entry) }
	return standInRenderer{entry.Entry.CreateRenderer(), s}
}

func (r standInRenderer) Layout(size fyne.Size)        { r.shown.Resize(size) }
func (r standInRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.shown} }
func (r standInRenderer) Refresh()                     { r.shown.Refresh() }

func (s *standIn) CreateRenderer() fyne.WidgetRenderer { return Render(s) }
func (s *standIn) Parts() []fyne.CanvasObject          { return []fyne.CanvasObject{s.plate, s.text} }
func (s *standIn) MinSize() fyne.Size                  { return fyne.Size{} }
func (s *standIn) Cursor() desktop.Cursor              { return desktop.TextCursor }

func (s *standIn) Arrange(size fyne.Size) {
	s.plate.Resize(size)
	s.plate.Refresh()
	s.text.Text, s.text.Tone = s.entry.Text, Ink
	if s.entry.Text == "" {
		s.text.Text, s.text.Tone = s.entry.PlaceHolder, SoftInk
	}
	margin := theme.InnerPadding()
	width, height := size.Width-2*margin, size.Height-2*margin
	s.text.Lines = max(1, int(height/s.text.LineHeight()+0.5))
	if s.entry.MultiLine {
		height = s.text.HeightFor(width)
	}
	Place(s.text, margin, margin, width, height)
	s.text.Refresh()
}
