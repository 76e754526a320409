package device

import (
	"math"
	"slices"
	"syscall/js"

	"fyne.io/fyne/v2"

	"picnic/resources/page"
	"picnic/ui/look"
)

// finger hands the first touch to Fyne as a mouse, which is all that it knows in a browser.
type finger struct {
	down bool
	id   int
	// caught is set for a touch that stopped a gliding page. It is no tap, but may become a swipe.
	caught bool
	corner fyne.Position
	start  fyne.Position
	// trail is where it has been lately.
	trail []touchPoint
}

type touchPoint struct {
	at   fyne.Position
	when float64 // in milliseconds
}

func listenToTouch() {
	f := &finger{}
	for name, handle := range map[string]func(touchPoint){"touchstart": f.land, "touchmove": f.move, "touchend": f.lift, "touchcancel": f.cancel} {
		page.Listen(js.Global(), name, func(event js.Value) {
			if event.Get("target").Get("tagName").String() != "CANVAS" {
				return
			}
			event.Call("stopPropagation") // the sound library would hear of its end twice
			if event.Get("cancelable").Bool() {
				event.Call("preventDefault") // or the browser would add a click of its own
			}
			if point, ok := f.pointIn(event, name == "touchstart"); ok {
				handle(point)
			}
		})
	}
}

// pointIn finds this finger in an event. A new touch takes over unless the old one is
// dragging, so that a palm on the edge does not shut the fingers out.
func (f *finger) pointIn(event js.Value, landing bool) (touchPoint, bool) {
	touches := event.Get("changedTouches")
	if landing {
		alone := event.Get("touches").Length() == touches.Length()
		if f.down && !alone && f.hasWandered() {
			return touchPoint{}, false
		}
		f.cancel(touchPoint{})
		f.down, f.id, f.corner = true, touches.Index(0).Get("identifier").Int(), canvasCorner()
	}
	for i := range touches.Length() {
		if touch := touches.Index(i); f.down && touch.Get("identifier").Int() == f.id {
			return touchPoint{touchPosition(touch).Subtract(f.corner), event.Get("timeStamp").Float()}, true
		}
	}
	return touchPoint{}, false
}

func touchPosition(touch js.Value) fyne.Position {
	return fyne.NewPos(float32(touch.Get("clientX").Float()), float32(touch.Get("clientY").Float()))
}

func (f *finger) hasWandered() bool {
	moved := f.trail[len(f.trail)-1].at.Subtract(f.start)
	return math.Hypot(float64(moved.X), float64(moved.Y)) > float64(look.Slop)
}

func sendMouse(name string, at fyne.Position) {
	page.Document().Call("dispatchEvent", page.New("MouseEvent", name, page.Object{"clientX": at.X, "clientY": at.Y}))
}

func (f *finger) land(point touchPoint) {
	f.start, f.trail, f.caught = point.at, []touchPoint{point}, look.CatchFling()
	if !f.caught {
		f.press()
	}
}

func (f *finger) press() {
	f.caught = false
	sendMouse("mousemove", f.start)
	sendMouse("mousedown", f.start)
}

func (f *finger) move(point touchPoint) {
	f.follow(point)
	if f.caught && f.hasWandered() {
		f.press()
	}
	if !f.caught {
		sendMouse("mousemove", point.at)
	}
}

func (f *finger) follow(point touchPoint) {
	const lately = 100 // milliseconds
	f.trail = append(f.trail, point)
	f.trail = slices.DeleteFunc(f.trail, func(p touchPoint) bool { return p.when < point.when-lately })
}

func (f *finger) lift(point touchPoint) {
	f.down = false
	if f.caught {
		return
	}
	f.follow(point)
	sendMouse("mouseup", point.at)
	if earlier := f.trail[0]; point.when > earlier.when && f.hasWandered() {
		speed := (point.at.Y - earlier.at.Y) / float32(point.when-earlier.when) * 1000
		fyne.Do(func() { look.Fling(speed) }) // after the drag's own events
	}
}

// cancel ends the press, if there is one, without a tap or a drop.
func (f *finger) cancel(touchPoint) {
	if f.down && !f.caught {
		fyne.Do(look.CancelPress)
		sendMouse("mouseup", f.start)
	}
	f.down = false
}
