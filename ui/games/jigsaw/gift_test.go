package jigsaw_test

import (
	"testing"
	"time"

	"picnic/tools/uitest"
	"picnic/ui/games"
	"picnic/ui/play"
)

// stuck runs a test on a wrapped jigsaw of four pieces, once help is on offer.
func stuck(t *testing.T, use func(w *uitest.Window)) {
	t.Helper()
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		host := games.Host(w.App)
		host.Rehearsal = new(play.Rehearsal)
		host.Play(w.Shelve(w.Jigsaw(2)).ID)
		w.Wait(46 * time.Second)
		w.Expect("Stuck?")
		use(w)
	})
}

func TestShowMeLeavesAWinAlone(t *testing.T) {
	stuck(t, func(w *uitest.Window) {
		for piece := range 4 {
			carry(w, piece, homeOf(w, piece))
		}
		w.Wait(time.Second)
		w.Tap("Show me")
		w.Wait(time.Second)
		w.Expect("Well done!")
	})
}

func TestShowMeEndsAPause(t *testing.T) {
	stuck(t, func(w *uitest.Window) {
		w.Tap("Pause", "Show me")
		w.Wait(5 * time.Second)
		w.Expect("That is how it is won")
	})
}
