package paint

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Stretch is a part of a line that runs one way.
type Stretch struct {
	Text        string
	RightToLeft bool
}

var leadingNumber = regexp.MustCompile(`^\d([\d.,:/]*\d)?%?`)

// FromTheLeft returns the stretches of a line in the order that they stand. Fyne sets
// them in the order that they are read.
func FromTheLeft(line string) []Stretch {
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= '\u0590' && IsRightToLeft(string(r)) }) {
		return []Stretch{{Text: line}}
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(line) // Order reports what is wrong
	order, err := paragraph.Order()
	if err != nil {
		return []Stretch{{Text: line}}
	}
	// turned gathers what is read from the right: such letters, and the numbers after them.
	var placed, turned []Stretch
	for i := range order.NumRuns() {
		run := order.Run(i)
		stretch := Stretch{run.String(), run.Direction() == bidi.RightToLeft}
		if stretch.RightToLeft || IsRightToLeft(line) {
			turned = slices.Insert(turned, 0, stretch)
			continue
		}
		if number := leadingNumber.FindString(stretch.Text); number != "" && turned != nil {
			turned = slices.Insert(turned, 0, Stretch{Text: number})
			stretch.Text = stretch.Text[len(number):]
		}
		if stretch.Text != "" {
			placed, turned = slices.Concat(placed, turned, []Stretch{stretch}), nil
		}
	}
	return append(placed, turned...)
}
