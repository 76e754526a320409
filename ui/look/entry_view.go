package look

import (
	"cmp"
	"image/color"
	"math"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"picnic/ui/paint/typeset"
)

const caretWidth float32 = 2

// entryView draws a field: only the lines that are in view, and of those only what changed.
type entryView struct {
	*Entry
	plate, caret *canvas.Rectangle
	// thumb runs in its track where there is more text than shows.
	track, thumb *canvas.Rectangle
	paper        *fyne.Container
	window       *container.Clip
	cover        *entryCover
	scrolled     fyne.Position

	broken breaking
	all    []typeset.Line
	widths map[string]float32
	drawn  map[drawnRun]fyne.CanvasObject
}

// breaking is all that a field's lines depend on.
type breaking struct {
	text     string
	width    float32
	font     typeset.Font
	hasCaret bool
}

// drawnRun is all that the picture of a run depends on. Twins are told apart by their places.
type drawnRun struct {
	text   string
	line   int
	x      float32
	font   typeset.Font
	colour color.NRGBA
	scale  float32
}

func bodyFont() typeset.Font { return typeset.Font{Size: theme.TextSize()} }

func newEntryView(entry *Entry) *entryView {
	v := &entryView{Entry: entry, plate: &canvas.Rectangle{}, caret: &canvas.Rectangle{}, paper: &fyne.Container{}}
	v.track, v.thumb = &canvas.Rectangle{CornerRadius: 2}, &canvas.Rectangle{CornerRadius: 2}
	v.window, v.cover = container.NewClip(v.paper), newEntryCover(entry)
	// NewClip leaves this until it is drawn. Moved before that, it has Fyne look up a nil key
	// in a map, and in a large map that crashes Go's WebAssembly.
	v.window.ExtendBaseWidget(v.window)
	return v
}

func (v *entryView) Parts() []fyne.CanvasObject {
	if !v.hasCaret() && (windowRoot().input != nil || fyne.CurrentDevice().IsMobile()) {
		return []fyne.CanvasObject{v.plate, v.window, v.track, v.thumb, v.cover}
	}
	return []fyne.CanvasObject{v.plate, v.window, v.track, v.thumb}
}

// room is the part of the field that its text is set in.
func (v *entryView) room() Box {
	room := Box{Size: v.Size()}.Grown(-theme.InnerPadding())
	if !v.MultiLine {
		room.Height = bodyFont().LineHeight()
		room.Y = (v.Size().Height - room.Height) / 2
	}
	return room
}

// lines returns those of the text, or of the hint that stands in for it.
func (v *entryView) lines() []typeset.Line { return v.linesAt(v.room().Width) }

func (v *entryView) linesAt(width float32) []typeset.Line {
	now := breaking{cmp.Or(v.Text, v.PlaceHolder), width, bodyFont(), v.hasCaret()}
	if now == v.broken {
		return v.all
	}
	if now.font != v.broken.font {
		v.widths = map[string]float32{}
	}
	v.broken = now
	switch column := now.font.Column(now.width, v.widths); {
	case v.MultiLine && now.width > 0:
		v.all = column.Break(now.text)
	case now.hasCaret || now.width <= 0:
		v.all = []typeset.Line{typeset.OneLine(now.text)}
	default:
		v.all = column.Cut(now.text, 1)
	}
	return v.all
}

// overflow is how far the text scrolls up and down. It is negative if there is room to spare.
func (v *entryView) overflow() float32 {
	return float32(len(v.lines()))*bodyFont().LineHeight() - v.room().Height
}

// lineOf returns the line that a caret at an offset stands in.
func (v *entryView) lineOf(offset int) int {
	lines := v.lines()
	return sort.Search(len(lines)-1, func(i int) bool { return offset < lines[i+1].Start })
}

// lastOffset returns the last place in a line. The end of a broken one is the start of the next.
func (v *entryView) lastOffset(line int) int {
	if !v.MultiLine {
		return len(v.Text)
	}
	end := min(v.lines()[line].End(), len(v.Text))
	if v.lineOf(end) > line {
		return v.letterBefore(end)
	}
	return end
}

// rowAt sets a line, and returns its top left corner in the unscrolled text.
func (v *entryView) rowAt(line int) (typeset.Row, fyne.Position) {
	set := bodyFont().Set(v.lines()[line])
	corner := fyne.NewPos(0, float32(line)*set.Font.LineHeight())
	if set.RightToLeft {
		corner.X = v.room().Width - set.Width
	}
	return set, corner
}

// caretCorner returns the top of a caret at an offset, in the unscrolled text.
func (v *entryView) caretCorner(offset int) fyne.Position {
	set, corner := v.rowAt(v.lineOf(offset))
	corner.X += set.XOf(offset)
	if v.MultiLine { // spaces may hang over the edge
		corner.X = max(0, min(corner.X, v.room().Width))
	}
	return corner
}

// offsetIn returns the offset that is nearest to a place in a line, which may lie beyond the text.
func (v *entryView) offsetIn(line int, x float32) int {
	if line < 0 {
		return 0
	}
	if line >= len(v.lines()) {
		return len(v.Text)
	}
	set, corner := v.rowAt(line)
	offset := min(set.OffsetAt(x-corner.X), v.lastOffset(line))
	return v.pieceAt(offset, firstLetter).from() // an ellipsis has no offsets of its own
}

// offsetAt returns the offset that is nearest to a point of the field.
func (v *entryView) offsetAt(at fyne.Position) int {
	at = at.Subtract(v.room().Position).Add(v.scrolled)
	line := 0
	if v.MultiLine {
		line = max(0, int(at.Y/bodyFont().LineHeight()))
	}
	return v.offsetIn(line, at.X)
}

// offsetBelow returns the offset so many lines further down.
func (v *entryView) offsetBelow(offset, lines int) int {
	return v.offsetIn(v.lineOf(offset)+lines, v.caretCorner(offset).X)
}

func (v *entryView) scrollToCaret() {
	caret, room := v.caretCorner(v.selection.caret), v.room()
	v.scrolled.X = max(caret.X-room.Width, min(v.scrolled.X, caret.X))
	v.scrolled.Y = max(caret.Y+bodyFont().LineHeight()-room.Height, min(v.scrolled.Y, caret.Y))
}

// keepTextInView scrolls no further than the text reaches.
func (v *entryView) keepTextInView() {
	room := v.room()
	v.scrolled.Y = max(0, min(v.scrolled.Y, v.overflow()))
	if v.MultiLine || !v.hasCaret() {
		v.scrolled.X = 0
		return
	}
	set, corner := v.rowAt(0)
	left, right := min(0, corner.X), max(room.Width, corner.X+set.Width)
	v.scrolled.X = max(left, min(v.scrolled.X, right-room.Width))
}

func (v *entryView) Arrange(size fyne.Size) {
	v.plate.FillColor, v.plate.CornerRadius = Colour(Surface), theme.Size(theme.SizeNameInputRadius)
	v.plate.StrokeColor, v.plate.StrokeWidth = Colour(Edge), 1
	if v.isFocused {
		v.plate.StrokeColor, v.plate.StrokeWidth = Colour(Tomato), 2
	}
	Box{Size: size}.Grown(-v.plate.StrokeWidth / 2).Put(v.plate)
	v.cover.Resize(size)
	v.paper.Objects = nil
	if isUnderSystemInput := v.isFocused && !v.hasCaret(); isUnderSystemInput || v.room().Width <= 0 {
		return
	}
	v.keepTextInView()
	v.placeThumb()
	v.room().Grown(caretWidth).Put(v.window)
	origin := fyne.NewSquareOffsetPos(caretWidth).Subtract(v.scrolled)
	v.drawLines(origin)
	if v.hasCaret() {
		at := origin.Add(v.caretCorner(v.selection.caret))
		v.caret.FillColor = Colour(Tomato)
		Place(v.caret, at.X-caretWidth/2, at.Y, caretWidth, bodyFont().LineHeight())
		v.paper.Objects = append(v.paper.Objects, v.caret)
	}
}

func (v *entryView) placeThumb() {
	const width, leastHeight = 4, 24
	room, overflow := v.room(), v.overflow()
	SetVisible(v.track, overflow >= 1)
	SetVisible(v.thumb, overflow >= 1)
	x, height := room.X+room.Width+3, max(leastHeight, room.Height*room.Height/(room.Height+overflow))
	v.track.FillColor, v.thumb.FillColor = Colour(Edge), Colour(SoftInk)
	Place(v.track, x, room.Y, width, room.Height)
	Place(v.thumb, x, room.Y+(room.Height-height)*v.scrolled.Y/max(1, overflow), width, height)
}

func (v *entryView) drawLines(origin fyne.Position) {
	colour, height := Colour(Ink), bodyFont().LineHeight()
	if v.Text == "" {
		colour = Colour(SoftInk)
	}
	first := int(v.scrolled.Y / height)
	end := min(len(v.lines()), int(math.Ceil(float64((v.scrolled.Y+v.room().Height)/height))))
	drawn := map[drawnRun]fyne.CanvasObject{}
	for line := first; line < end; line++ {
		set, corner := v.rowAt(line)
		corner = corner.Add(origin)
		for _, run := range set.Runs {
			v.markSelection(set, run, corner)
			if run.IsBlank() {
				continue
			}
			key := drawnRun{run.Marked(), line, run.X, set.Font, colour, Scale()}
			part, isDrawn := v.drawn[key]
			if !isDrawn {
				part = partFor(run, set.Font, height, colour)
			}
			drawn[key] = part
			Place(part, corner.X+run.X, corner.Y, run.Width, height)
			v.paper.Objects = append(v.paper.Objects, part)
		}
	}
	v.drawn = drawn
}

// markSelection lays a patch beneath what is selected of a run.
func (v *entryView) markSelection(set typeset.Row, part typeset.Run, corner fyne.Position) {
	from, to := max(v.selection.from(), part.Start), min(v.selection.to(), part.End())
	if from >= to || !v.hasCaret() {
		return
	}
	a, b := set.XIn(part, from), set.XIn(part, to)
	patch := &canvas.Rectangle{FillColor: Colour(theme.ColorNameSelection)}
	Place(patch, corner.X+min(a, b), corner.Y, abs(a-b), set.Font.LineHeight())
	v.paper.Objects = append(v.paper.Objects, patch)
}
