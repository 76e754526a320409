package library

import (
	"sync"
	"time"
)

// newClock returns a clock that never tells one time twice. Things are listed by when they
// were made, and the clocks of Windows and of browsers stand still for milliseconds.
func newClock() func() time.Time {
	var mu sync.Mutex
	var read, told time.Time
	return func() time.Time {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now().Round(0); now.Equal(read) {
			told = told.Add(time.Nanosecond)
		} else {
			read, told = now, now
		}
		return told
	}
}
