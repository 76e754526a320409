package look_test

import (
	"testing"
	"time"

	"picnic/tools/uitest"
	"picnic/ui/look"
)

func TestAGlideRunsOnUnlessTheFingerRestedOrCatchesIt(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		var glide look.Glide
		var gone float32
		// fling moves at 1,000 points a second, and rests before it lifts.
		fling := func(rest time.Duration, end float32) {
			gone = 0
			glide.Catch()
			glide.Follow(0, time.Now())
			glide.Follow(50, time.Now().Add(50*time.Millisecond))
			glide.Follow(50, time.Now().Add(50*time.Millisecond+rest))
			glide.LetGo(900*time.Millisecond, func(step float32) bool {
				before := gone
				gone = min(end, gone+step)
				return gone != before
			})
			w.Wait(100 * time.Millisecond)
		}

		fling(0, 1000)
		w.Wait(time.Second)
		if gone < 299 || gone > 301 || glide.Catch() {
			w.T.Errorf("left alone it goes %g points, not 300, or never stops", gone)
		}
		fling(200*time.Millisecond, 1000)
		if gone != 0 {
			w.T.Errorf("after a rest it goes %g points", gone)
		}
		fling(0, 10)
		if glide.Catch() {
			w.T.Error("at an end it would still swallow a tap")
		}
		fling(0, 1000)
		caughtAt, wasFast := gone, glide.Catch()
		w.Wait(time.Second)
		if !wasFast || gone != caughtAt {
			w.T.Errorf("caught at %g (fast: %t), it goes on to %g", caughtAt, wasFast, gone)
		}
	})
}
