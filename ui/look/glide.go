package look

import (
	"slices"
	"time"
)

// Glide lets what a finger has flung run on and slow down. Its zero value is ready.
// Call Catch as the finger lands, Follow wherever it moves or lifts, and then LetGo.
type Glide struct {
	// trail is where the finger has been lately.
	trail  []footprint
	motion Motion
	// speed is in points a second.
	speed float32
}

type footprint struct {
	place float32
	when  time.Time
}

// Catch stops the glide. It reports whether that was too fast for a touch to be meant as a tap.
func (g *Glide) Catch() bool {
	const crawl = 120
	wasFast := abs(g.speed) > crawl
	g.trail, g.speed = nil, 0
	g.motion.Stop()
	return wasFast
}

// Follow notes how far along the finger is.
func (g *Glide) Follow(place float32, when time.Time) {
	const lately = 100 * time.Millisecond
	g.trail = slices.DeleteFunc(g.trail, func(old footprint) bool { return when.Sub(old.when) > lately })
	g.trail = append(g.trail, footprint{place, when})
}

// LetGo goes on as the finger went, unless that had come to rest. Each frame it calls move with
// a step such as the finger's, until the time is up or move reports that it has met an end.
func (g *Glide) LetGo(duration time.Duration, move func(step float32) (hasMoved bool)) {
	const frame = 16 * time.Millisecond
	if len(g.trail) < 2 || LessMotion() {
		return
	}
	first, last := g.trail[0], g.trail[len(g.trail)-1]
	speed := (last.place - first.place) / float32(max(frame, last.when.Sub(first.when)).Seconds())
	reach := speed * float32(duration.Seconds()) / 3 // EaseOut starts at three times its mean speed
	var gone float32
	g.motion.Start(duration, func(t float32) {
		step := reach*EaseOut(t) - gone
		gone += step
		g.speed = speed * (1 - t) * (1 - t)
		if hasMoved := move(step); !hasMoved && abs(step) >= 1 {
			g.Catch()
		}
	})
}
