package model

import (
	"slices"
	"strings"
	"time"

	"picnic/model/game"
)

const dailyPrefix = "today-"

// dailyLevels returns the built-in levels that Today's picnic goes round as of a date: one of each game in turn.
func dailyLevels(date string) (ids []string) {
	var shares []game.Picnics
	longest := 0
	for _, number := range gameFields {
		_, level := new(Preset).gameField(number)
		if joined, ok := level.(game.Picnicker); ok && joined.Picnics().Since <= date {
			shares = append(shares, joined.Picnics())
			longest = max(longest, len(joined.Picnics().Levels))
		}
	}
	slices.SortStableFunc(shares, func(a, b game.Picnics) int { return a.Turn - b.Turn })
	for round := range longest {
		for _, share := range shares {
			if round < len(share.Levels) {
				ids = append(ids, share.Levels[round])
			}
		}
	}
	return ids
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
	ids := dailyLevels(strings.TrimPrefix(id, dailyPrefix))
	level, _ := FindBuiltIn(ids[day%uint64(len(ids))])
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
