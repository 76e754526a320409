package play

import (
	"fmt"
	"time"

	"picnic/ui/work"
)

// clock counts the time that a round is in play.
type clock struct {
	onSecond func()
	counted  time.Duration
	since    time.Time // zero while it is stopped
	tick     work.Timer
}

func (c *clock) millis() int64 {
	if c.since.IsZero() {
		return c.counted.Milliseconds()
	}
	return (c.counted + time.Since(c.since)).Milliseconds()
}

// reset stops the clock at a time.
func (c *clock) reset(millis int64) {
	c.set(false)
	c.counted = time.Duration(millis) * time.Millisecond
}

// set starts or stops the clock.
func (c *clock) set(running bool) {
	switch {
	case running && c.since.IsZero():
		c.since = time.Now()
		c.awaitSecond()
	case !running && !c.since.IsZero():
		c.counted, c.since = c.counted+time.Since(c.since), time.Time{}
		c.tick.Stop()
	}
}

func (c *clock) awaitSecond() {
	c.tick.After(time.Duration(1000-c.millis()%1000)*time.Millisecond, func() {
		c.onSecond()
		c.awaitSecond()
	})
}

func clockText(millis int64) string {
	seconds := millis / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
