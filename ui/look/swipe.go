package look

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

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
func (a *swipeArea) Dragged(e *fyne.DragEvent)           { a.page.drag(e.Dragged.DY) }
func (a *swipeArea) DragEnd()                            {}

// swipe is the page that a finger is moving, or has just let go of.
var swipe struct {
	page  *Scroll
	glide Motion
	// speed is that of the glide, in points a second.
	speed float32
}

func (s *Scroll) drag(down float32) {
	swipe.page = s
	s.By(-down)
}

// Fling lets the page that was being dragged glide on, from so many points a second
// downwards. It is for a system whose driver does not do that itself.
func Fling(speed float32) {
	const duration = 1200 * time.Millisecond
	page := swipe.page
	swipe.page = nil
	if page == nil || LessMotion() {
		return
	}
	// EaseOut starts at three times its mean speed.
	reach, gone := speed*float32(duration.Seconds())/3, float32(0)
	swipe.glide.Start(duration, func(t float32) {
		before, step := page.Offset(), reach*EaseOut(t)-gone
		page.By(-step)
		gone += step
		swipe.speed = speed * (1 - t) * (1 - t)
		if abs(step) >= 1 && page.Offset() == before { // at its end
			swipe.speed = 0
			swipe.glide.Stop()
		}
	})
}

// CatchFling stops the glide as a finger lands. It reports whether the page was
// moving too fast for that touch to be meant as a tap.
func CatchFling() bool {
	const crawl = 120
	fast := abs(swipe.speed) > crawl
	swipe.page, swipe.speed = nil, 0
	swipe.glide.Stop()
	return fast
}
