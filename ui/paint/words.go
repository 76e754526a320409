package paint

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"picnic/model/emoji"
	"picnic/ui/paint/typeset"
)

// typesetter fits a word or a name, in any script, into an image.
type typesetter struct {
	mu        sync.Mutex
	own       *font.Face
	emoji     *font.Face
	system    *fontscan.FontMap
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
}

// ResolveFace prefers the bundled fonts, so that most cards look the same everywhere.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	if t.own == nil {
		// The font is compiled in, and Fyne draws with it too.
		t.own, _ = font.ParseTTF(bytes.NewReader(theme.DefaultTextBoldFont().Content()))
	}
	if _, ok := t.own.NominalGlyph(r); ok {
		return t.own
	}
	if t.emoji == nil {
		t.emoji, t.system = emoji.Face(), systemFonts()
	}
	if _, ok := t.emoji.NominalGlyph(r); ok {
		return t.emoji
	}
	return cmp.Or(t.system.ResolveFace(r), t.own)
}

func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	index := ""
	if runtime.GOOS == "android" { // which has no cache folder that Go can find; this is Fyne's
		index = filepath.Join(os.Getenv("FILESDIR"), "fontcache")
	}
	if err := fonts.UseSystemFonts(index); err != nil {
		fyne.LogError("The system's fonts cannot be read", err)
	}
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold}})
	return fonts
}

// draw centres text in a box of dst, as large as fits.
func (t *typesetter) draw(dst *image.RGBA, box image.Rectangle, text string, larger bool) {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return
	}
	room := box.Size()
	largest := Shorter(room) * 2 / 5
	if utf8.RuneCountInString(text) <= 2 {
		largest = Shorter(room) * 2 / 3
	}
	if larger {
		largest = min(largest*13/10, Shorter(room)*3/4)
	}
	lines, size := t.fit(text, room, largest)
	top := box.Min.Y + (room.Y-len(lines)*lineHeight(size))/2
	for _, line := range lines {
		t.drawLine(dst, image.Rect(box.Min.X, top, box.Max.X, top+lineHeight(size)), line.Trimmed(), size)
		top += lineHeight(size)
	}
}

// fit returns the lines at the largest size that fits the room, or none. It breaks inside
// a word only where the letters would otherwise be tiny.
func (t *typesetter) fit(text string, room image.Point, largest int) (lines []typeset.Line, size int) {
	column := typeset.Column{Width: float32(room.X), Measure: func(word typeset.Line) float32 { return t.width(word, size) }}
	isLowEnough := func() bool {
		lines = column.Break(text)
		return len(lines)*lineHeight(size) <= room.Y
	}
	twentyToALine := room.X / 13
	tiny := max(1, min(twentyToALine, largest/2))
	for size = largest; size >= tiny; size = smaller(size) {
		if column.EachWordFits(text) && isLowEnough() {
			return lines, size
		}
	}
	for size = largest / 2; size >= 1; size = smaller(size) {
		if isLowEnough() {
			return lines, size
		}
	}
	return nil, 0
}

func smaller(size int) int    { return size - 1 - size/14 }
func lineHeight(size int) int { return size*5/4 + 1 }

func (t *typesetter) width(line typeset.Line, size int) float32 {
	if system := typeset.SystemLettering(); system != nil {
		return system.Width(line.Marked(), typeset.Font{Size: float32(size), Bold: true})
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return float32(advance(t.shape(line, size)))
}

// drawLine centres a line in a box that is one line high.
func (t *typesetter) drawLine(dst *image.RGBA, box image.Rectangle, line typeset.Line, size int) {
	if system := typeset.SystemLettering(); system != nil {
		Stamp(dst, system.Draw(line.Marked(), typeset.Font{Size: float32(size), Bold: true}, Ink, box.Size()), box.Min)
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	runs := t.shape(line, size)
	pen := render.Renderer{FontSize: float32(size), Color: Ink}
	x := box.Min.X + (box.Dx()-advance(runs))/2
	for _, run := range runs {
		x = pen.DrawShapedRunAt(run, dst, x, box.Min.Y+size)
	}
}

// shape returns the glyphs of a line, from the left.
func (t *typesetter) shape(line typeset.Line, size int) (runs []shaping.Output) {
	for _, stretch := range line.FromTheLeft() {
		letters := []rune(strings.Map(typeset.Printable, stretch.Text))
		if len(letters) == 0 {
			continue
		}
		input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size)}
		if stretch.RightToLeft {
			input.Direction = di.DirectionRTL
		}
		parts := t.segmenter.Split(input, t)
		if stretch.RightToLeft {
			slices.Reverse(parts)
		}
		for _, part := range parts {
			runs = append(runs, t.shaper.Shape(part))
		}
	}
	return runs
}

func advance(runs []shaping.Output) (pixels int) {
	for _, run := range runs {
		pixels += run.Advance.Ceil()
	}
	return pixels
}
