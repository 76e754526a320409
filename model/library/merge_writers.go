package library

import (
	"maps"
	"slices"

	"picnic/model"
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
func (m *merger) settleWriters() {
	isFamilysOwn := m.isFamilysOwn()
	var takenOver []string
	for _, id := range slices.Sorted(maps.Keys(m.in.collections.files)) {
		item := Item{Collection, id}
		switch {
		case !m.in.collections.at(id).isWrittenHere() || !m.own.collections.at(id).History.Received:
		case !m.in.inBin(item) && (isFamilysOwn || m.own.inBin(item)):
			takenOver = append(takenOver, id)
			m.own.takeFromBin(item)
		default:
			m.in.collections.remove(id)
			m.parcels = m.own.receivedLevels()
		}
	}
	if len(takenOver) > 0 {
		m.takesOver = true
		m.findOriginals()
		m.removeCopies(takenOver)
	}
}

// findOriginals finds the levels that an earlier restore kept beside the parcel's, while those still lead to them.
func (m *merger) findOriginals() {
	isGiven := m.in.receivedLevels()
	for _, level := range m.in.levels.files {
		if id, _ := m.own.placeFor(level, level.isSameFile); !isGiven[level.ID] && m.own.levels.has(id) {
			m.found(Item{Level, level.ID}, id)
		}
	}
}

// isFamilysOwn goes by the first players. One who has nothing of their own could be anybody's.
func (m *merger) isFamilysOwn() bool {
	own, theirs := m.own.allPlayers(), m.in.allPlayers()
	first := indexOfPlayer(theirs, FirstPlayer)
	if first < 0 || m.in.isStandIn(theirs[first]) {
		return m.own.isUnused()
	}
	i := m.findPlayer(own, theirs[first])
	return i >= 0 && own[i].ID == FirstPlayer
}

// removeCopies removes the levels of some received gifts that the backup has too, or has gone
// on to edit. Of the rest, it leaves one where several gifts had the same.
func (m *merger) removeCopies(gifts []string) {
	type form struct{ given, seen string }
	kept := map[form]string{}
	for _, id := range gifts {
		ours, theirs := sideOf(m.own.collections.at(id)), sideOf(m.in.collections.at(id))
		isOursLater := ours.History.Edition.follows(theirs.History.Edition)
		for given, source := range ours.sources {
			had, isHere := m.own.levels.get(source.ID)
			if !isHere {
				continue
			}
			original, same := m.in.levels.at(theirs.sources[given].ID), form{given, had.seen()}
			switch {
			case m.in.isPresent(original.ID) && (original.seen() == same.seen || !isOursLater && original.isLaterThan(had)):
				m.copies[had.ID] = givenCopy{had.Preset, original.ID, true}
			case kept[same] != "" && kept[same] != had.ID:
				m.copies[had.ID] = givenCopy{had.Preset, kept[same], false}
			default:
				kept[same] = had.ID
				continue
			}
			m.own.levels.remove(had.ID)
			m.own.takeFromBin(Item{Level, had.ID})
		}
	}
}

// successorOf returns the id of the level that a copy gave way to. Any other level keeps its own.
func (m *merger) successorOf(id string) string {
	switch copied, isCopy := m.copies[id]; {
	case !isCopy:
		return id
	case copied.isOriginal:
		return m.idOf(Level, copied.into)
	default:
		return copied.into
	}
}

// followCopies moves the places, the games and the stars of the removed copies to their successors.
func (m *merger) followCopies() {
	if len(m.copies) == 0 {
		return
	}
	for id, f := range m.own.collections.files {
		next := f.withIDs(m.successorOf)
		next.History.Sources = maps.Clone(f.History.Sources)
		for given, source := range f.History.Sources {
			next.History.Sources[given] = giftSource{m.successorOf(source.ID), source.Version}
		}
		m.own.collections.put(id, next)
	}
	for id, save := range m.own.saves.files {
		save.Level.ID = m.successorOf(save.Level.ID)
		m.own.saves.put(id, save)
	}
	for player, r := range m.own.results.files {
		m.own.results.remove(player)
		m.own.recordWins(player, withKeys(r.Best, m.successorKey))
	}
}

func (m *merger) successorKey(key string) string {
	id := levelOfKey(key)
	if copied, isCopy := m.copies[key]; isCopy {
		copied.level.ID = m.successorOf(id)
		return m.own.resultKey(copied.level)
	}
	return m.successorOf(id) + key[len(id):]
}
