package look

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/disintegration/imaging"
	"github.com/rivo/uniseg"

	"picnic/model/emoji"
	"picnic/ui/paint"
)

// Text is plain text that wraps to its width, with emoji in Picnic's own art.
// After changing a field, call Refresh.
type Text struct {
	widget.BaseWidget
	Text string
	Tone Tone
	// Scale is the size as a multiple of the body text's.
	Scale  float32
	Bold   bool
	Centre bool
	// Lines is the most to show, the last one cut short. Zero means all.
	Lines int
	// Whole makes the letters smaller, rather than cut the text short.
	Whole bool

	wrapped wrapping
	lines   []string
	// fitted is the size of the letters in those lines.
	fitted float32
	drawn  drawing
	parts  []fyne.CanvasObject
}

// wrapping is all that the line breaks depend on, and drawing all that the parts do.
type (
	wrapping struct {
		text        string
		width, size float32
		bold        bool
		lines       int
		whole       bool
	}
	drawing struct {
		wrapping
		height float32
		colour [3]uint8
		centre bool
		scale  float32
	}
)

func newText(text string, scale float32, bold bool, tone Tone) *Text {
	t := &Text{Text: text, Scale: scale, Bold: bold, Tone: tone}
	t.ExtendBaseWidget(t)
	return t
}

// Title is the largest text, for what a screen or a sheet is about.
func Title(text string) *Text { return newText(text, 1.45, true, Ink) }

// Heading names a part of a screen.
func Heading(text string) *Text { return newText(text, 1.15, true, Ink) }

// Label names a control.
func Label(text string) *Text { return newText(text, 1, true, Ink) }

// Body is ordinary text.
func Body(text string) *Text { return newText(text, 1, false, Ink) }

// Note is small, quiet text.
func Note(text string) *Text { return newText(text, 0.87, false, SoftInk) }

// Centred centres each line.
func (t *Text) Centred() *Text { t.Centre = true; return t }

// Cut limits the text to so many lines.
func (t *Text) Cut(lines int) *Text { t.Lines = lines; return t }

// In sets the tone.
func (t *Text) In(tone Tone) *Text { t.Tone = tone; return t }

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.Text {
		t.Text = text
		t.Refresh()
	}
}

func (t *Text) size() float32 { return theme.TextSize() * t.Scale }

// LineHeight is the height of one line.
func (t *Text) LineHeight() float32 { return float32(int(t.size()*1.38 + 1)) }

// Width is that of the text on one line.
func (t *Text) Width() float32 { return t.measure(t.Text, t.size()) }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer { return Render(t) }

// Parts implements Composite.
func (t *Text) Parts() []fyne.CanvasObject { return t.parts }

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size { return fyne.NewSize(0, t.HeightFor(t.Size().Width)) }

// HeightFor implements Fitter.
func (t *Text) HeightFor(width float32) float32 {
	if t.Lines == 1 && !t.Whole || width <= 0 {
		return t.LineHeight()
	}
	return t.LineHeight() * float32(len(t.wrap(width)))
}

// Arrange implements Composite.
func (t *Text) Arrange(size fyne.Size) {
	if size.Width <= 0 {
		t.drawn, t.parts = drawing{}, nil
		return
	}
	lines, colour := t.wrap(size.Width), Colour(t.Tone)
	now := drawing{t.wrapped, size.Height, [3]uint8{colour.R, colour.G, colour.B}, t.Centre, Scale()}
	if now == t.drawn {
		return
	}
	t.drawn, t.parts = now, nil
	y := max(0, size.Height-t.LineHeight()*float32(len(lines))) / 2
	for _, line := range lines {
		var x float32
		if t.Centre {
			x = (size.Width - t.measure(line, t.fitted)) / 2
		}
		for _, run := range runs(line) {
			part := t.partFor(run, colour)
			width := t.runWidth(run, t.fitted)
			Place(part, x, y, width, t.LineHeight())
			t.parts = append(t.parts, part)
			x += width
		}
		y += t.LineHeight()
	}
}

func (t *Text) partFor(r run, colour color.NRGBA) fyne.CanvasObject {
	switch {
	case r.emoji:
		return inlineEmoji(r.text)
	case paint.SystemLettering != nil && r.text != "":
		sprite, size := Sprite(), Pixels(fyne.NewSize(t.runWidth(r, t.fitted), t.LineHeight()))
		SetPixels(sprite, paint.SystemLettering.Draw(r.text, paint.Font{Size: t.fitted * Scale(), Bold: t.Bold}, colour, size))
		return sprite
	}
	return &canvas.Text{Text: r.text, Color: colour, TextSize: t.fitted, TextStyle: fyne.TextStyle{Bold: t.Bold}}
}

// wrap breaks the text into lines. Before it breaks a word, it tries smaller letters.
func (t *Text) wrap(width float32) []string {
	const smallest = 0.62
	now := wrapping{t.Text, width, t.size(), t.Bold, t.Lines, t.Whole}
	if now == t.wrapped {
		return t.lines
	}
	t.wrapped, t.lines, t.fitted = now, []string{t.Text}, t.size()
	fits := func(line string) bool { return t.measure(strings.TrimSpace(line), t.fitted) <= width+0.5 }
	if !strings.ContainsFunc(t.Text, unicode.IsControl) && fits(t.Text) {
		return t.lines
	}
	most := t.Lines
	isReadable := func() bool {
		return paint.EachWordFits(t.Text, fits) && (!t.Whole || len(paint.BreakLines(t.Text, fits, 0)) <= most)
	}
	if t.Whole || most != 1 {
		for t.fitted > smallest*t.size() && !isReadable() {
			t.fitted *= 0.94
		}
		if !t.Whole && !isReadable() { // smaller letters have not helped
			t.fitted = t.size()
		}
	}
	if t.Whole {
		most = 0
	}
	t.lines = paint.BreakLines(t.Text, fits, most)
	return t.lines
}

// run is a stretch of letters, or one emoji.
type run struct {
	text  string
	emoji bool
}

// runs splits a line into runs, in their order from the left.
func runs(line string) (all []run) {
	for _, stretch := range paint.FromTheLeft(line) {
		parts := splitAtEmoji(stretch.Text)
		if stretch.RightToLeft {
			slices.Reverse(parts)
		}
		all = append(all, parts...)
	}
	return all
}

func splitAtEmoji(line string) (all []run) {
	// Letters and the signs that come with them, such as × and ©, stay text.
	pictorial := func(r rune) bool { return r >= 0x2190 && unicode.In(r, unicode.So, unicode.Me) || r == 0xfe0f }
	if !strings.ContainsFunc(line, pictorial) {
		return []run{{text: line}}
	}
	for letters := uniseg.NewGraphemes(line); letters.Next(); {
		letter := letters.Str()
		isEmoji := strings.ContainsFunc(letter, pictorial) && emoji.Check(letter) == nil
		if last := len(all) - 1; !isEmoji && last >= 0 && !all[last].emoji {
			all[last].text += letter
		} else {
			all = append(all, run{letter, isEmoji})
		}
	}
	return all
}

func (t *Text) runWidth(r run, size float32) float32 {
	switch {
	case r.emoji:
		return size * 1.3
	case paint.SystemLettering != nil:
		return paint.SystemLettering.Width(r.text, paint.Font{Size: size, Bold: t.Bold})
	}
	return fyne.MeasureText(r.text, size, fyne.TextStyle{Bold: t.Bold}).Width
}

func (t *Text) measure(line string, size float32) (width float32) {
	for _, r := range runs(line) {
		width += t.runWidth(r, size)
	}
	return width
}

// Shown returns the lines as they are drawn.
func (t *Text) Shown() []string { return t.wrap(t.Size().Width) }

func inlineEmoji(picture string) *Picture {
	return NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		art, err := emoji.Image(picture)
		if err != nil {
			return nil
		}
		small, dst := imaging.Resize(art, size.X, 0, imaging.Lanczos), paint.Blank(size)
		draw.Draw(dst, small.Rect.Add(image.Pt(0, (size.Y-small.Rect.Dy())/2)), small, image.Point{}, draw.Src)
		return dst
	})
}
