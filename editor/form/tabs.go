package form

import (
	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Tab is a page of a form.
type Tab struct {
	Name    string
	Picture fyne.CanvasObject
	// Items are the common choices. The others wait under "More".
	Items, More []fyne.CanvasObject
}

// tabs shows one page at a time, under a bar if there are several.
type tabs struct {
	content fyne.CanvasObject
	holder  *look.Group
	pages   []*page
}

type page struct {
	scroll     *look.Scroll
	more       fyne.CanvasObject
	moreButton *look.Button
	// lit shows on its key while it is the page in view.
	lit fyne.CanvasObject
}

func newTabs(tone look.Tone, all []Tab) *tabs {
	t, bar := &tabs{holder: look.Stack()}, look.Grid(60)
	for _, tab := range all {
		p := newPage(tone, tab)
		t.pages = append(t.pages, p)
		if len(all) > 1 {
			label := look.Note(tab.Name).Cut(1).Centred().In(look.Ink)
			label.Bold, label.Scale = true, 0.8
			words := look.Pad(2, 3, look.Column(0, look.Fixed(fyne.NewSquareSize(28), tab.Picture), label))
			bar.Add(look.NewTappable(tab.Name, look.Stack(p.lit, words), func() { t.show(p) }))
		}
	}
	look.SetVisible(bar, len(all) > 1)
	t.content = look.Frame(look.Pad(12, 2, bar), t.holder, nil)
	t.show(t.pages[0])
	return t
}

func newPage(tone look.Tone, t Tab) *page {
	column := look.Column(12, t.Items...)
	p := &page{
		scroll: look.NewScroll(look.Pad(12, look.Gap, column)), more: look.Column(12, t.More...),
		moreButton: look.NewButton(i18n.T("More"), paint.IconDown, nil).As(look.Line).In(tone),
		lit:        look.Stack(look.Plate(tone, 12), look.Pad(2, 2, look.Plate(look.Surface, 10))),
	}
	p.more.Hide()
	p.moreButton.OnTapped = func() { p.setMore(!p.more.Visible()) }
	if len(t.More) > 0 {
		column.Add(p.moreButton, p.more)
	}
	return p
}

func (p *page) setMore(open bool) {
	p.moreButton.Icon = paint.IconDown
	if open {
		p.moreButton.Icon = paint.IconUp
	}
	p.moreButton.Refresh()
	look.SetVisible(p.more, open)
}

func (t *tabs) show(shown *page) {
	for _, p := range t.pages {
		look.SetVisible(p.lit, p == shown)
	}
	t.holder.Set(shown.scroll)
	look.RefreshAll(shown.scroll)
}

// reveal brings something into view, whichever page it is on.
func (t *tabs) reveal(object fyne.CanvasObject) {
	for _, p := range t.pages {
		wasOpen := p.more.Visible()
		p.setMore(wasOpen || !look.Contains(p.scroll, object))
		if look.Contains(p.scroll, object) {
			t.show(p)
			look.Reveal(object)
			return
		}
		p.setMore(wasOpen)
	}
}
