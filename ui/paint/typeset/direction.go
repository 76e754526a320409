package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	classes "golang.org/x/text/unicode/bidi"
)

// isRightToLeft reports whether a text runs from the right: whether the first letter
// that has a direction does.
func isRightToLeft(text string) bool {
	for _, r := range text {
		if runsFromTheRight(r) {
			return true
		}
		if classOf(r) == classes.L {
			return false
		}
	}
	return false
}

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// firstHebrew is the lowest character that runs from the right.
const firstHebrew = '\u0590'

func runsFromTheRight(r rune) bool {
	return r >= firstHebrew && (classOf(r) == classes.R || classOf(r) == classes.AL)
}

func paragraph(text string, start int) Line {
	rightToLeft := isRightToLeft(text)
	return Line{Text: text, Start: start, RightToLeft: rightToLeft, levels: levelsOf(text, rightToLeft)}
}

// levelsOf returns each byte's level in Unicode's bidirectional algorithm. Odd ones run
// from the right. It is go-text's, as that of x/text pairs no brackets.
func levelsOf(text string, rightToLeft bool) []bidi.Level {
	canTurn := func(r rune) bool { return runsFromTheRight(r) || r >= firstHebrew && classOf(r) == classes.AN }
	if !strings.ContainsFunc(text, canTurn) && !rightToLeft {
		return nil
	}
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	letters := []rune(text)
	for i, r := range letters {
		if strings.ContainsRune(lineEnds, r) { // where the algorithm would stop
			letters[i] = ' '
		}
	}
	runs := new(bidi.Paragraph).Segment(letters, direction)
	levels := make([]bidi.Level, 0, len(text))
	for i := range runs.NumRuns() {
		run, from := runs.Run(i), len(levels)
		for range run.End - run.Start {
			_, size := utf8.DecodeRuneInString(text[len(levels):])
			for range size {
				levels = append(levels, run.Level)
			}
		}
		if !rightToLeft && run.IsLeftToRight() {
			raiseNumbers(text[from:len(levels)], levels[from:], text[len(levels):])
		}
	}
	return levels
}

var number = regexp.MustCompile(`[\p{Sc}#]*\p{Nd}([-+.,:/\x{66b}\x{66c}]?\p{Nd})*[\p{Sc}\p{M}%°]*`)

// raiseNumbers finds the levels within a run from the left, of which go-text tells only the
// first. In "Sam שלום 12 Mark" the number stands with the Hebrew, and "Mark" does not.
func raiseNumbers(run string, levels []bidi.Level, rest string) {
	const raised = 2
	beginsRaised := levels[0] == raised
	// A space or a sign runs from the right only if what comes before it stands there too.
	next, _ := utf8.DecodeRuneInString(rest)
	endsRaised := rest != "" && !runsFromTheRight(next)
	clear(levels)
	for _, span := range number.FindAllStringIndex(run, -1) {
		if beginsRaised && span[0] == 0 || endsRaised && span[1] == len(run) {
			copy(levels[span[0]:], slices.Repeat([]bidi.Level{raised}, span[1]-span[0]))
		}
	}
}

// Stretch is a part of a line that runs one way.
type Stretch struct {
	Text string
	// Start is where it begins in the whole text, in bytes.
	Start       int
	RightToLeft bool
}

// FromTheLeft returns the stretches of a line in the order that they stand.
//
// Fyne sets whatever comes from another font to the right of what came before. So a
// stretch from the right is either words of one script, or a single sign.
func (l Line) FromTheLeft() []Stretch {
	if l.levels == nil {
		return []Stretch{{Text: l.Text, Start: l.Start}}
	}
	var stretches []Stretch
	var levels []bidi.Level
	for letter := range l.Letters {
		level, last := letter.levels[0], len(stretches)-1
		if last >= 0 && level == levels[last] && stretches[last].takes(letter.Text) {
			stretches[last].Text = l.Text[stretches[last].Start-l.Start : letter.End()-l.Start]
			continue
		}
		stretches = append(stretches, Stretch{letter.Text, letter.Start, level%2 == 1})
		levels = append(levels, level)
	}
	reorder(stretches, levels)
	return stretches
}

// takes reports whether a letter of the same level can be drawn as a part of the stretch.
func (s Stretch) takes(letter string) bool {
	if !s.RightToLeft {
		return true
	}
	const tatweel = 'ـ' // lengthens a word, in several scripts
	first, _ := utf8.DecodeRuneInString(s.Text)
	next, _ := utf8.DecodeRuneInString(letter)
	isSameScript := language.LookupScript(next) == language.LookupScript(first)
	return unicode.IsLetter(first) && (next == ' ' || next == tatweel || unicode.IsLetter(next) && isSameScript)
}

// reorder is the algorithm's rule L2: from the highest level down, whatever lies at that
// level or above is reversed.
func reorder(stretches []Stretch, levels []bidi.Level) {
	if len(levels) == 0 {
		return
	}
	for level := slices.Max(levels); level > 0; level-- {
		for from := 0; from < len(levels); from++ {
			to := from
			for to < len(levels) && levels[to] >= level {
				to++
			}
			slices.Reverse(stretches[from:to])
			slices.Reverse(levels[from:to])
			from = to
		}
	}
}

// Marked returns the text to draw. Unseen marks hold it to its direction, which mirrors a
// bracket, and keep it from changing places with its neighbours.
func (s Stretch) Marked() string {
	const leftToRightMark, rightToLeftOverride, endOfOverride = "\u200e", "\u202e", "\u202c"
	text := strings.Map(Printable, s.Text)
	if s.RightToLeft {
		return leftToRightMark + rightToLeftOverride + text + endOfOverride + leftToRightMark
	}
	return text
}

// Marked returns the text that draws the line in its order.
func (l Line) Marked() string {
	var text strings.Builder
	for _, stretch := range l.FromTheLeft() {
		text.WriteString(stretch.Marked())
	}
	return text.String()
}

// Printable makes a space of what fonts have no shape for. The marks that came with a
// text go, as they have had their say.
func Printable(r rune) rune {
	switch {
	case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
		return ' '
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	}
	return r
}
