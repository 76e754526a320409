package device

import (
	"math"
	"syscall/js"

	"fyne.io/fyne/v2"

	"picnic/resources/page"
	"picnic/ui/look"
)

// pinch is where two fingers are. Its zero value is for any other number.
type pinch struct {
	middle fyne.Position
	apart  float32
}

func pinchIn(event js.Value) pinch {
	touches := event.Get("touches")
	if touches.Length() != 2 {
		return pinch{}
	}
	a, b := touchPosition(touches.Index(0)), touchPosition(touches.Index(1))
	return pinch{fyne.NewPos((a.X+b.X)/2, (a.Y+b.Y)/2).Subtract(canvasCorner()), float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))}
}

func listenToPinch() {
	var last pinch
	for _, name := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		page.Listen(js.Global(), name, func(event js.Value) {
			before, now := last, pinchIn(event)
			last = now
			if name == "touchmove" && before.apart > 0 && now.apart > 0 {
				fyne.Do(func() { look.Pinch(now.middle, now.middle.Subtract(before.middle), now.apart/before.apart) })
			}
		})
	}
}
