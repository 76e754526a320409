package look

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"picnic/model/emoji"
	"picnic/ui/paint"
)

// ruler measures, places and draws lines in one font, for texts and for fields.
type ruler paint.Font

// run is what is drawn as one: some letters, an emoji or a tab.
type run struct {
	paint.Stretch
	isEmoji  bool
	x, width float32
}

func (r run) isTab() bool   { return r.Text == "\t" }
func (r run) isBlank() bool { return strings.TrimSpace(r.Text) == "" }
func (r run) end() int      { return r.Start + len(r.Text) }

// runsOf splits a line into runs, in their order from the left.
func runsOf(line paint.Line) (all []run) {
	for _, stretch := range line.FromTheLeft() {
		all = append(all, splitAtEmojiAndTabs(stretch)...)
	}
	return all
}

// isPictorial is false for letters and the signs that come with them, such as × and ©.
func isPictorial(r rune) bool {
	return r >= 0x2190 && unicode.In(r, unicode.So, unicode.Me) || r == 0xfe0f
}

// splitAtEmojiAndTabs leaves a stretch from the right whole, as there each stands alone already.
func splitAtEmojiAndTabs(stretch paint.Stretch) (all []run) {
	if !strings.ContainsFunc(stretch.Text, isPictorial) && !strings.Contains(stretch.Text, "\t") {
		return []run{{Stretch: stretch}}
	}
	afterLetter := false
	for letter := range (paint.Line{Text: stretch.Text, Start: stretch.Start}).Letters {
		next := run{Stretch: paint.Stretch{Text: letter.Text, Start: letter.Start, RightToLeft: stretch.RightToLeft}}
		next.isEmoji = strings.ContainsFunc(letter.Text, isPictorial) && emoji.Check(letter.Text) == nil
		isLetter := !next.isEmoji && !next.isTab()
		if isLetter && afterLetter {
			all[len(all)-1].Text += letter.Text
		} else {
			all = append(all, next)
		}
		afterLetter = isLetter
	}
	return all
}

func (r ruler) lineHeight() float32 { return float32(int(r.Size*1.38 + 1)) }

// tabStop is the width of a list's columns.
func (r ruler) tabStop() float32 { return 5 * r.Size }

// lettersWidth is that of a stretch without emoji or tabs.
func (r ruler) lettersWidth(letters paint.Stretch) float32 {
	if paint.SystemLettering != nil {
		return paint.SystemLettering.Width(letters.Marked(), paint.Font(r))
	}
	return fyne.MeasureText(letters.Marked(), r.Size, fyne.TextStyle{Bold: r.Bold}).Width
}

// runWidth counts a tab at its widest.
func (r ruler) runWidth(part run) float32 {
	switch {
	case part.isEmoji:
		return r.Size * 1.3
	case part.isTab():
		return r.tabStop()
	}
	return r.lettersWidth(part.Stretch)
}

// width is the most that a line takes, wherever it begins.
func (r ruler) width(line paint.Line) (width float32) {
	for _, part := range runsOf(line) {
		width += r.runWidth(part)
	}
	return width
}

// column returns the room of a width. It measures each word once, and keeps that in known.
func (r ruler) column(width float32, known map[string]float32) paint.Column {
	return paint.Column{Width: width, Measure: func(word paint.Line) float32 {
		if width, isKnown := known[word.Text]; isKnown {
			return width
		}
		width := r.width(word)
		known[strings.Clone(word.Text)] = width // or else it would keep the whole text alive
		return width
	}}
}

// row is a line whose runs have their places, from its left end.
type row struct {
	paint.Line
	ruler ruler
	runs  []run
	width float32
}

// set places the runs of a line. Tabs reach to the next stop from where it is read.
func (r ruler) set(line paint.Line) row {
	set := row{Line: line, ruler: r, runs: runsOf(line)}
	asRead := slices.All(set.runs)
	if line.RightToLeft {
		asRead = slices.Backward(set.runs)
	}
	for i, part := range asRead {
		set.runs[i].width = r.runWidth(part)
		if part.isTab() {
			set.runs[i].width -= float32(math.Mod(float64(set.width), float64(r.tabStop())))
		}
		set.width += set.runs[i].width
	}
	var x float32
	for i, part := range set.runs {
		set.runs[i].x = x
		x += part.width
	}
	return set
}

// xIn returns where in the row an offset in the text lies, as seen from one of its runs.
func (w row) xIn(part run, offset int) float32 {
	var along float32
	if offset >= part.end() {
		along = part.width
	} else if offset > part.Start {
		before := part.Stretch
		before.Text = part.Text[:offset-part.Start]
		along = min(part.width, w.ruler.lettersWidth(before))
	}
	if part.RightToLeft {
		return part.x + part.width - along
	}
	return part.x + along
}

// xOf returns where a caret stands in the row: behind the letter that comes before it.
func (w row) xOf(offset int) float32 {
	letter := max(w.Start, offset-1)
	for _, part := range w.runs {
		if part.Start <= letter && letter < part.end() {
			return w.xIn(part, offset)
		}
	}
	return 0
}

// offsetAt returns the place between two letters that is nearest to a point in the row.
func (w row) offsetAt(x float32) int {
	if len(w.runs) == 0 {
		return w.Start
	}
	part := w.runs[sort.Search(len(w.runs)-1, func(i int) bool { return x < w.runs[i+1].x })]
	offsets := []int{part.Start}
	for letter := range (paint.Line{Text: part.Text, Start: part.Start}).Letters {
		offsets = append(offsets, letter.End())
	}
	if part.RightToLeft {
		slices.Reverse(offsets)
	}
	middleOf := func(letter int) float32 { return (w.xIn(part, offsets[letter]) + w.xIn(part, offsets[letter+1])) / 2 }
	return offsets[sort.Search(len(offsets)-1, func(letter int) bool { return x < middleOf(letter) })]
}
