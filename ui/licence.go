package ui

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"picnic/resources"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

func showLicence(app *core.App, licence resources.Licence) {
	r := newReader(licence.Text)
	app.Screens.Push(&shell.Screen{Content: look.Frame(app.Bar(licence.Name), r, r.foot), Focus: r})
	app.Window.Canvas().Focus(r)
}

// reader shows a long text a page at a time, as wrapping all of it would hold the window up.
type reader struct {
	widget.BaseWidget
	look.Keys
	pages  [][]string
	at     int
	text   *look.Group
	scroll *look.Scroll

	foot           fyne.CanvasObject
	number         *look.Text
	previous, next *look.Button
}

func newReader(text string) *reader {
	r := &reader{pages: pagesOf(paragraphs(text)), text: look.Column(look.Gap), number: look.Label("").Centred()}
	r.ExtendBaseWidget(r)
	r.Bind(r)
	r.OnKey = r.handleKey
	r.scroll = look.NewScroll(look.Narrow(680, look.Pad(12, look.Gap, look.Column(0, look.Panel(r.text)))))
	r.previous = look.NewButton(i18n.T("Previous page"), paint.IconBack, func() { r.turnTo(r.at - 1) }).As(look.Bare)
	r.next = look.NewButton(i18n.T("Next page"), paint.IconNext, func() { r.turnTo(r.at + 1) }).As(look.Bare)
	r.foot = look.Narrow(260, look.Pad(0, 4, look.Row(r.previous, r.number, r.next)))
	look.SetVisible(r.foot, len(r.pages) > 1)
	r.turnTo(0)
	return r
}

func (r *reader) CreateRenderer() fyne.WidgetRenderer { return look.Render(r) }
func (r *reader) Parts() []fyne.CanvasObject          { return []fyne.CanvasObject{r.scroll} }
func (r *reader) MinSize() fyne.Size                  { return fyne.Size{} }
func (r *reader) Arrange(size fyne.Size)              { r.scroll.Resize(size) }

func (r *reader) turnTo(page int) {
	r.at = max(0, min(page, len(r.pages)-1))
	var texts []fyne.CanvasObject
	for _, paragraph := range r.pages[r.at] {
		texts = append(texts, look.Note(paragraph).In(look.Ink))
	}
	r.text.Set(texts...)
	r.scroll.Refresh()
	r.scroll.To(0)
	r.number.SetText(i18n.T("%d of %d", r.at+1, len(r.pages)))
	r.previous.SetEnabled(r.at > 0)
	r.next.SetEnabled(r.at < len(r.pages)-1)
}

func (r *reader) handleKey(key fyne.KeyName) bool {
	screenful := r.Size().Height - look.Target
	switch key {
	case fyne.KeyDown:
		r.readOn(look.Target)
	case fyne.KeyPageDown, fyne.KeySpace:
		r.readOn(screenful)
	case fyne.KeyUp:
		r.readOn(-look.Target)
	case fyne.KeyPageUp:
		r.readOn(-screenful)
	case fyne.KeyHome:
		r.turnTo(0)
	case fyne.KeyEnd:
		r.turnToFoot(len(r.pages) - 1)
	default:
		return false
	}
	return true
}

// readOn scrolls, or at either end of a page turns it.
func (r *reader) readOn(points float32) {
	before := r.scroll.Offset()
	r.scroll.By(points)
	switch {
	case r.scroll.Offset() != before:
	case points > 0 && r.at < len(r.pages)-1:
		r.turnTo(r.at + 1)
	case points < 0 && r.at > 0:
		r.turnToFoot(r.at - 1)
	}
}

func (r *reader) turnToFoot(page int) {
	r.turnTo(page)
	r.scroll.To(math.MaxFloat32)
}

func pagesOf(paragraphs []string) [][]string {
	const pageLetters = 1600
	var pages [][]string
	letters := pageLetters
	for _, paragraph := range paragraphs {
		if letters >= pageLetters {
			pages, letters = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], paragraph)
		letters += len(paragraph)
	}
	return pages
}

// paragraphs joins the lines of a text that was wrapped for a terminal. A line that
// is too short to have been full ends its paragraph.
func paragraphs(text string) []string {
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
	return all
}
