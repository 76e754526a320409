package merge

import (
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/library/internal/contents"
)

// A writer's backup may meet a gift of hers that was received here.
//
// If the backup is this family's own, as when she opened her file on a new laptop first, the
// gift becomes hers again, and its levels give way to those that they were cut from. So it
// does if the parcel is in the bin. Anywhere else the parcel stays as it is, with levels of
// its own, and her copy of the gift is left out.

// givenCopy is a received level that gives way to another.
type givenCopy struct {
	level model.Preset
	// into is the id of the other: in the backup if isOriginal, or else here.
	into       string
	isOriginal bool
}

// settleWriters must come first, while the library is as it was.
func (m *Merger) settleWriters() {
	isFamilysOwn := m.isFamilysOwn()
	var takenOver []string
	for _, id := range slices.Sorted(maps.Keys(m.in.Collections.Files)) {
		item := contents.Collection.Item(id)
		switch {
		case !m.in.Collections.At(id).IsWrittenHere() || !m.own.Collections.At(id).History.Received:
		case !m.in.InBin(item) && (isFamilysOwn || m.own.InBin(item)):
			takenOver = append(takenOver, id)
			m.own.TakeFromBin(item)
		default:
			m.in.Collections.Remove(id)
			m.parcels = m.own.ReceivedLevels()
		}
	}
	if len(takenOver) > 0 {
		m.TakesOver = true
		m.findOriginals()
		m.removeCopies(takenOver)
	}
}

// findOriginals finds the levels that an earlier restore kept beside the parcel's, while those still lead to them.
func (m *Merger) findOriginals() {
	isGiven := m.in.ReceivedLevels()
	for _, level := range m.in.Levels.Files {
		if id, _ := m.placeFor(level, level.IsSameFile); !isGiven[level.ID] && m.own.Levels.Has(id) {
			m.found(contents.Level.Item(level.ID), id)
		}
	}
}

// isFamilysOwn goes by the first players. One who has nothing of their own could be anybody's.
func (m *Merger) isFamilysOwn() bool {
	own, theirs := m.own.AllPlayers(), m.in.AllPlayers()
	first := contents.IndexOfPlayer(theirs, contents.FirstPlayer)
	if first < 0 || isStandIn(&m.in, theirs[first]) {
		return isUnused(m.own)
	}
	i := m.findPlayer(own, theirs[first])
	return i >= 0 && own[i].ID == contents.FirstPlayer
}

// removeCopies removes the levels of some received gifts that the backup has too, or has gone
// on to edit. Of the rest, it leaves one where several gifts had the same.
func (m *Merger) removeCopies(gifts []string) {
	type form struct{ given, seen string }
	kept := map[form]string{}
	for _, id := range gifts {
		ours, theirs := sideOf(m.own.Collections.At(id)), sideOf(m.in.Collections.At(id))
		isOursLater := ours.History.Edition.Follows(theirs.History.Edition)
		for given, source := range ours.sources {
			had, isHere := m.own.Levels.Get(source.ID)
			if !isHere {
				continue
			}
			original, same := m.in.Levels.At(theirs.sources[given].ID), form{given, had.Seen()}
			switch {
			case m.in.IsPresent(original.ID) && (original.Seen() == same.seen || !isOursLater && original.IsLaterThan(had)):
				m.copies[had.ID] = givenCopy{had.Preset, original.ID, true}
			case kept[same] != "" && kept[same] != had.ID:
				m.copies[had.ID] = givenCopy{had.Preset, kept[same], false}
			default:
				kept[same] = had.ID
				continue
			}
			m.own.Levels.Remove(had.ID)
			m.own.TakeFromBin(contents.Level.Item(had.ID))
		}
	}
}

// successorOf returns the id of the level that a copy gave way to. Any other level keeps its own.
func (m *Merger) successorOf(id string) string {
	switch copied, isCopy := m.copies[id]; {
	case !isCopy:
		return id
	case copied.isOriginal:
		return m.IDOf(contents.Level, copied.into)
	default:
		return copied.into
	}
}

// followCopies moves the places, the games and the stars of the removed copies to their successors.
func (m *Merger) followCopies() {
	if len(m.copies) == 0 {
		return
	}
	for id, f := range m.own.Collections.Files {
		next := f.WithLevelIDs(m.successorOf)
		next.History.Sources = maps.Clone(f.History.Sources)
		for given, source := range f.History.Sources {
			next.History.Sources[given] = contents.GiftSource{ID: m.successorOf(source.ID), Version: source.Version}
		}
		m.own.Collections.Put(id, next)
	}
	for id, save := range m.own.Saves.Files {
		save.Level.ID = m.successorOf(save.Level.ID)
		m.own.Saves.Put(id, save)
	}
	for player, r := range m.own.Results.Files {
		m.own.Results.Remove(player)
		m.own.RecordWins(player, withKeys(r.Best, m.successorKey))
	}
}

func (m *Merger) successorKey(key string) string {
	id := contents.LevelOfKey(key)
	if copied, isCopy := m.copies[key]; isCopy {
		copied.level.ID = m.successorOf(id)
		return m.own.ResultKey(copied.level)
	}
	return m.successorOf(id) + key[len(id):]
}
