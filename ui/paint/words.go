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

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/render"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"

	"picnic/model/emoji"
)

// typesetter fits a word or a name, in any script, into an image.
type typesetter struct {
	mu     sync.Mutex
	own    *font.Face
	emoji  *font.Face
	system *fontscan.FontMap
	shaper shaping.HarfbuzzShaper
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

// draw centres text in a box of dst, as large as fits. It breaks inside a word only
// where the letters would otherwise be tiny.
func (t *typesetter) draw(dst *image.RGBA, box image.Rectangle, text string, larger bool) {
	letters, room := []rune(strings.Join(strings.Fields(text), " ")), box.Size()
	if len(letters) == 0 {
		return
	}
	largest := shorter(room) * 2 / 5
	if len(letters) <= 2 {
		largest = shorter(room) * 2 / 3
	}
	if larger {
		largest = min(largest*13/10, shorter(room)*3/4)
	}
	if SystemLettering != nil {
		drawWithSystemLettering(dst, box, string(letters), largest)
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	lines, size := t.fit(letters, room, largest, smallestLetters(room), shaping.Never)
	if lines == nil {
		lines, size = t.fit(letters, room, largest/2, 1, shaping.WhenNecessary)
	}
	pen := render.Renderer{FontSize: float32(size), Color: Ink}
	baseline := box.Min.Y + (room.Y-len(lines)*lineHeight(size))/2 + size
	for _, line := range lines {
		slices.SortFunc(line, func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
		x := box.Min.X + (room.X-width(line))/2
		for _, run := range line {
			x = pen.DrawShapedRunAt(run, dst, x, baseline)
		}
		baseline += lineHeight(size)
	}
}

// smallestLetters is the size at which a word of twenty letters fits on a line.
func smallestLetters(room image.Point) int { return room.X / 13 }

// fit returns the lines at the largest size that fits the room, or none.
func (t *typesetter) fit(letters []rune, room image.Point, largest, smallest int, policy shaping.LineBreakPolicy) ([]shaping.Line, int) {
	for size := largest; size >= max(1, smallest); size -= 1 + size/14 {
		input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size), Direction: direction(letters)}
		var runs []shaping.Output
		for _, part := range new(shaping.Segmenter).Split(input, t) {
			runs = append(runs, t.shaper.Shape(part))
		}
		config := shaping.WrapConfig{Direction: input.Direction, BreakPolicy: policy}
		lines, _ := new(shaping.LineWrapper).WrapParagraph(config, room.X, letters, shaping.NewSliceIterator(runs))
		tooWide := slices.ContainsFunc(lines, func(line shaping.Line) bool { return width(line) > room.X })
		if !tooWide && len(lines)*lineHeight(size) <= room.Y {
			return lines, size
		}
	}
	return nil, 0
}

// IsRightToLeft reports whether a text runs from the right.
func IsRightToLeft(text string) bool { return direction([]rune(text)) == di.DirectionRTL }

// direction is that of the first letter that has one.
func direction(letters []rune) di.Direction {
	for _, r := range letters {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func lineHeight(size int) int { return size*5/4 + 1 }

func width(line shaping.Line) (pixels int) {
	for _, run := range line {
		pixels += run.Advance.Ceil()
	}
	return pixels
}
