package settings

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/resources"
	"picnic/ui/core"
	"picnic/ui/look"
	"picnic/ui/paint/typeset"
)

// showLicence lists a licence's lines, as laying out all of it would hold the window up.
func showLicence(app *core.App, licence resources.Licence) {
	list, text := look.NewList(func() float32 { return look.Note("").LineHeight() - look.Gap }), paragraphs(licence.Text)
	var laidFor float32
	layOut := func(width float32) {
		// Counting letters is quick. A line of wide ones is set a little smaller.
		letter := look.Note("abcdefghijklmnopqrstuvwxyz").Width() / 26
		lines := typeset.Column{Width: width / letter, Measure: func(line typeset.Line) float32 { return float32(len(line.Text)) }}.Break(text)
		list.Set(len(lines), func(i int) string { return fmt.Sprint(width, " ", i) }, func(i int) fyne.CanvasObject {
			line := look.Note(lines[i].Trimmed().Text).Cut(1).In(look.Ink)
			line.Whole = true
			return line
		})
	}
	gauge := look.AtLeast(fyne.NewSize(0, 1), func(size fyne.Size) {
		if size.Width != laidFor {
			laidFor = size.Width
			layOut(size.Width)
		}
	})
	app.Screens.Push(app.Page(licence.Name, look.Panel(look.Stack(gauge, list))))
}

// paragraphs joins the lines of a text that was wrapped for a terminal. A line that
// is too short to have been full ends its paragraph.
func paragraphs(text string) string {
	const full = 50
	var all []string
	continues := false
	for line := range strings.Lines(text) {
		words := strings.Join(strings.Fields(line), " ")
		switch {
		case strings.Trim(words, "-=— ") == "": // blank, or a rule that is too wide for a phone
			words = ""
		case continues:
			all[len(all)-1] += " " + words
		default:
			all = append(all, words)
		}
		continues = len(words) >= full
	}
	return strings.Join(all, "\n\n")
}
