package model

import (
	"strings"
	"time"
)

const dailyPrefix = "today-"

// dailyLevels are the built-in levels that Today's picnic goes round: those that most of a family can win.
var dailyLevels = []string{
	"puzzle-farm", "memory-farm", "tiles-easy", "puzzle-reef", "memory-words",
	"tiles-heart", "puzzle-balloons", "memory-go", "tiles-toys", "puzzle-harbour", "memory-sea",
}

// Daily returns the level of a date, which is the same for everyone, and so is its deal.
func Daily(date time.Time) Preset {
	id := dailyPrefix + date.Format(time.DateOnly)
	level, _ := FindDaily(id)
	return level
}

// FindDaily returns the level of an id, if it is one that Daily gives.
func FindDaily(id string) (Preset, bool) {
	day, isDaily := Preset{ID: id}.DailySeed()
	if !isDaily {
		return Preset{}, false
	}
	level, _ := FindBuiltIn(dailyLevels[day%uint64(len(dailyLevels))])
	level.ID = id
	return level, true
}

// DailySeed returns the seed of the one deal that a day's level has.
func (p Preset) DailySeed() (seed uint64, isDaily bool) {
	text, isDaily := strings.CutPrefix(p.ID, dailyPrefix)
	date, err := time.Parse(time.DateOnly, text)
	return uint64(date.Unix() / int64(24*time.Hour/time.Second)), isDaily && err == nil
}

// IsDaily reports whether the level is one that Daily gives.
func (p Preset) IsDaily() bool {
	_, isDaily := p.DailySeed()
	return isDaily
}
