package typeset

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/rivo/uniseg"
)

// Line is a paragraph of a text, or a part of one. It knows which way each of its
// letters runs, as only the whole paragraph can tell.
type Line struct {
	Text string
	// Start is where it begins in the whole text, in bytes.
	Start int
	// RightToLeft is the direction of its paragraph.
	RightToLeft bool
	// levels has one for each byte, or is nil where everything runs from the left.
	levels []bidi.Level
}

// lineEnds are the characters after which Unicode begins a new line.
const lineEnds = "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"

// Paragraphs splits a text at its line ends, which it leaves out. There is always one.
func Paragraphs(text string) (all []Line) {
	for start := 0; ; {
		length := strings.IndexAny(text[start:], lineEnds)
		if length < 0 {
			return append(all, paragraph(text[start:], start))
		}
		all = append(all, paragraph(text[start:start+length], start))
		start += length
		lineEnd, _, _, _ := uniseg.FirstGraphemeClusterInString(text[start:], -1) // "\r\n" is one
		start += len(lineEnd)
	}
}

// OneLine returns a text as one paragraph, whatever line ends it has.
func OneLine(text string) Line { return paragraph(text, 0) }

// End is where it ends in the whole text.
func (l Line) End() int { return l.Start + len(l.Text) }

// part returns the bytes between two places in the line.
func (l Line) part(from, to int) Line {
	l.Text, l.Start = l.Text[from:to], l.Start+from
	if l.levels != nil {
		l.levels = l.levels[from:to]
	}
	return l
}

// WithoutEndSpace leaves out the spaces at its end, which take no room.
func (l Line) WithoutEndSpace() Line {
	return l.part(0, len(strings.TrimRightFunc(l.Text, unicode.IsSpace)))
}

// Trimmed leaves out the spaces at both ends.
func (l Line) Trimmed() Line {
	indent := len(l.Text) - len(strings.TrimLeftFunc(l.Text, unicode.IsSpace))
	return l.part(indent, len(l.Text)).WithoutEndSpace()
}

// words yields the parts between which Unicode allows a break, each with its spaces.
func (l Line) words(yield func(Line) bool) {
	for at, state := 0, -1; at < len(l.Text); {
		var word string
		word, _, _, state = uniseg.FirstLineSegmentInString(l.Text[at:], state)
		if !yield(l.part(at, at+len(word))) {
			return
		}
		at += len(word)
	}
}

// Letters yields each letter with its accents, and each emoji whole.
func (l Line) Letters(yield func(Line) bool) {
	for at, state := 0, -1; at < len(l.Text); {
		var letter string
		letter, _, _, state = uniseg.FirstGraphemeClusterInString(l.Text[at:], state)
		if !yield(l.part(at, at+len(letter))) {
			return
		}
		at += len(letter)
	}
}

// Column is the room that lines are broken to.
type Column struct {
	Width float32
	// Measure returns the width of a word or a letter. Widths are added up, so that the
	// work grows in step with the text.
	Measure func(Line) float32
}

// fits reports whether a word has room after so much of a line.
func (c Column) fits(used float32, word Line) bool {
	// Thai has no spaces, and its paragraphs would be measured whole at each key.
	const longestWord = 200
	letters := word.WithoutEndSpace()
	if utf8.RuneCountInString(letters.Text) > longestWord {
		return false
	}
	// Most words fit with their spaces, and are then measured in that form only.
	return letters.Text == "" || used+c.Measure(word) <= c.Width || used+c.Measure(letters) <= c.Width
}

// Break breaks a text where Unicode allows, and within a word that is wider than a line.
// The lines keep the spaces at their ends.
func (c Column) Break(text string) []Line { return slices.Collect(c.lines(text)) }

func (c Column) lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, paragraph := range Paragraphs(text) {
			var from int
			var used float32
			for piece := range c.pieces(paragraph) {
				if at := piece.Start - paragraph.Start; at > from && !c.fits(used, piece) {
					if !yield(paragraph.part(from, at)) {
						return
					}
					from, used = at, 0
				}
				used += c.Measure(piece)
			}
			if !yield(paragraph.part(from, len(paragraph.Text))) {
				return
			}
		}
	}
}

// pieces yields what stays together: words, and the letters of those that fit no line.
func (c Column) pieces(paragraph Line) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for word := range paragraph.words {
			if c.fits(0, word) {
				if !yield(word) {
					return
				}
				continue
			}
			for letter := range word.Letters {
				if !yield(letter) {
					return
				}
			}
		}
	}
}

// EachWordFits reports whether Break would break no word.
func (c Column) EachWordFits(text string) bool {
	for word := range (Line{Text: text}).words {
		if !c.fits(0, word) {
			return false
		}
	}
	return true
}

// Cut breaks a text into at most so many lines. If there is more, the last is filled and
// ends with an ellipsis.
func (c Column) Cut(text string, most int) (lines []Line) {
	for line := range c.lines(text) {
		if len(lines) == most {
			last := lines[most-1]
			rest := Paragraphs(text[last.Start:])[0].Text
			lines[most-1] = c.shortened(Line{Text: rest, Start: last.Start, RightToLeft: last.RightToLeft})
			break
		}
		lines = append(lines, line)
	}
	return lines
}

// shortened ends a line with an ellipsis, dropping letters to make room.
func (c Column) shortened(line Line) Line {
	const ellipsis = "…"
	kept, used := "", c.Measure(Line{Text: ellipsis})
	for letter := range line.Letters {
		used += c.Measure(letter)
		if used > c.Width {
			break
		}
		kept += letter.Text
	}
	line.Text = strings.TrimRightFunc(kept, unicode.IsSpace) + ellipsis
	line.levels = levelsOf(line.Text, line.RightToLeft)
	return line
}
