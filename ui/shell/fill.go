package shell

import (
	"reflect"
	"slices"

	"picnic/ui/work"
)

// fillSoon has the screen and the sheets in view show the library anew, once for any number of changes.
func (a *App) fillSoon() {
	if !a.isFillDue.Swap(true) {
		work.Post(a.fill)
	}
}

func (a *App) fill() {
	a.isFillDue.Store(false)
	if a.noteLock() { // it came from elsewhere, such as another computer that shares the library
		a.Home()
	}
	if len(a.screens) > 0 {
		call(a.Front().Fill)
	}
	for _, sheet := range slices.Clone(a.sheets) {
		call(sheet.Fill)
	}
}

// noteLock reports whether the child lock has been switched on since it was last called.
func (a *App) noteLock() bool {
	wasLocked := a.isLocked
	a.isLocked = a.Settings().ChildLock
	return a.isLocked && !wasLocked
}

// Following returns a Fill that calls show only when read gives something new, so that
// a change elsewhere in the library moves nothing under a finger.
func Following[T any](read func() T, show func(T)) func() {
	var shown *T
	return func() {
		if now := read(); shown == nil || !reflect.DeepEqual(now, *shown) {
			shown = &now
			show(now)
		}
	}
}
