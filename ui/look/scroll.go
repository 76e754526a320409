package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Scroll is a page that scrolls up and down, at the width it is given.
type Scroll struct {
	widget.BaseWidget
	inner     *container.Scroll
	content   fyne.CanvasObject
	swipeArea *swipeArea
}

// NewScroll returns a page of content.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content}
	s.swipeArea = newSwipeArea(s)
	s.inner = container.NewVScroll(container.New(pageLayout{s}, s.swipeArea, content))
	s.inner.OnScrolled = func(fyne.Position) { s.showGalleries() }
	s.ExtendBaseWidget(s)
	return s
}

// pageLayout gives the content the height that it needs at the page's width.
type pageLayout struct{ page *Scroll }

func (l pageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.page.swipeArea.Resize(size)
	hasGrown := size.Height > l.page.content.Size().Height
	l.page.content.Resize(size)
	if hasGrown { // as a tall field does while it is typed in
		l.page.revealFocusedField()
	}
	l.page.showGalleries()
}

func (l pageLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	content, width := l.page.content, l.page.Size().Width
	if width > 0 && width != content.Size().Width {
		return fyne.NewSize(0, HeightFor(content, width))
	}
	return fyne.NewSize(0, content.MinSize().Height)
}

// swipeArea lies behind a page's content, so that a swipe between its controls scrolls too.
// Fyne's own scroller takes that only on what it knows to be a phone.
type swipeArea struct {
	widget.BaseWidget
	page *Scroll
}

func newSwipeArea(page *Scroll) *swipeArea {
	a := &swipeArea{page: page}
	a.ExtendBaseWidget(a)
	return a
}

func (a *swipeArea) CreateRenderer() fyne.WidgetRenderer { return Render(a) }
func (a *swipeArea) Parts() []fyne.CanvasObject          { return nil }
func (a *swipeArea) MinSize() fyne.Size                  { return fyne.Size{} }
func (a *swipeArea) Arrange(fyne.Size)                   {}
func (a *swipeArea) Dragged(e *fyne.DragEvent)           { a.page.By(-e.Dragged.DY) }
func (a *swipeArea) DragEnd()                            {}

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return Render(s) }

// Parts implements Composite.
func (s *Scroll) Parts() []fyne.CanvasObject { return []fyne.CanvasObject{s.inner} }

// MinSize implements fyne.Widget.
func (s *Scroll) MinSize() fyne.Size { return fyne.NewSize(0, s.content.MinSize().Height) }

// HeightFor returns the height at which nothing would need to scroll.
func (s *Scroll) HeightFor(width float32) float32 { return HeightFor(s.content, width) }

// Arrange implements Composite.
func (s *Scroll) Arrange(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	s.inner.Resize(size)
	s.inner.Content.Resize(size.Max(fyne.NewSize(0, s.HeightFor(size.Width))))
	s.By(0)
	s.showGalleries()
	s.revealFocusedField() // the on-screen keyboard has just taken part of the page
}

func (s *Scroll) revealFocusedField() {
	if canvas := Canvas(); canvas != nil {
		if entry, ok := canvas.Focused().(*Entry); ok {
			s.reveal(entry)
		}
	}
}

// Offset is the height of the content that is at the top.
func (s *Scroll) Offset() float32 { return s.inner.Offset.Y }

// By scrolls down by so many points.
func (s *Scroll) By(points float32) { s.To(s.inner.Offset.Y + points) }

// To scrolls so that a height of the content is at the top.
func (s *Scroll) To(y float32) {
	y = max(0, min(y, s.inner.Content.Size().Height-s.Size().Height))
	if y != s.inner.Offset.Y {
		s.inner.ScrollToOffset(fyne.NewPos(0, y))
		s.showGalleries()
	}
}

// showGalleries tells each gallery on the page which part of it is in view.
func (s *Scroll) showGalleries() {
	Walk(s.content, func(object fyne.CanvasObject, at fyne.Position) bool {
		gallery, ok := object.(*Gallery)
		if ok {
			top := s.inner.Offset.Y - at.Y
			gallery.view(top, top+s.Size().Height)
		}
		return !ok
	})
}

// scrollAround returns the page that holds an object, or nil.
func scrollAround(target fyne.CanvasObject) (around *Scroll) {
	Walk(Front(), func(object fyne.CanvasObject, _ fyne.Position) bool {
		if page, ok := object.(*Scroll); ok && Contains(page, target) {
			around = page
		}
		return true
	})
	return around
}

// PageAt returns the innermost page at a point of the window, or nil.
func PageAt(point fyne.Position) (found *Scroll) {
	Walk(Front(), func(object fyne.CanvasObject, at fyne.Position) bool {
		page, isPage := object.(*Scroll)
		isThere := isPage && Box{at, page.Size()}.Holds(point)
		if isThere {
			found = page
		}
		return isThere || !isPage
	})
	return found
}

// find returns how far down the content an object lies.
func (s *Scroll) find(target fyne.CanvasObject) (y float32, found bool) {
	Walk(s.content, func(object fyne.CanvasObject, at fyne.Position) bool {
		if object == target {
			y, found = at.Y, true
		}
		return !found
	})
	return y, found
}

// Reveal scrolls the page that holds an object until the object is in view.
func Reveal(object fyne.CanvasObject) {
	if page := scrollAround(object); page != nil {
		page.reveal(object)
	}
}

func (s *Scroll) reveal(object fyne.CanvasObject) {
	if y, found := s.find(object); found {
		lowest := y + object.Size().Height + Margin - s.Size().Height
		s.To(min(max(s.inner.Offset.Y, lowest), y-Margin))
	}
}

// TurnPage scrolls the page in view if a key asks for that, and reports whether it does.
func TurnPage(key fyne.KeyName) bool {
	screenfuls, turns := map[fyne.KeyName]float32{fyne.KeyPageDown: 1, fyne.KeyPageUp: -1, fyne.KeyEnd: 1e6, fyne.KeyHome: -1e6}[key]
	Walk(Front(), func(object fyne.CanvasObject, _ fyne.Position) bool {
		page, isPage := object.(*Scroll)
		if isPage && turns {
			page.By(screenfuls * (page.Size().Height - Target))
		}
		return turns && !isPage
	})
	return turns
}
