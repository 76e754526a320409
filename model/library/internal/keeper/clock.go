package keeper

import (
	"sync"
	"time"
)

// newClock returns a clock that never returns the same time twice. Things are listed by when they
// were made, and the clocks of Windows and of browsers stand still for milliseconds.
func newClock() func() time.Time {
	var mu sync.Mutex
	var lastRead, lastReturned time.Time
	return func() time.Time {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now().Round(0); now.Equal(lastRead) {
			lastReturned = lastReturned.Add(time.Nanosecond)
		} else {
			lastRead, lastReturned = now, now
		}
		return lastReturned
	}
}
