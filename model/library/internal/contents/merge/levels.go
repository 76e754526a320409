package merge

import (
	"maps"
	"slices"
	"time"

	"picnic/model/library/internal/contents"
	"picnic/model/pace"
)

// How levels merge, by an example. Ada sends Ben her level "Beach", whose id is B.
//
//  1. Ben has no level B, so it is New, and is kept as B.
//  2. He opens the file again. His B has the same version: AlreadyHere.
//  3. He renames it, and opens the file a third time. The version of his B has
//     changed, but the file's is in its Past: AlreadyHere.
//  4. Ada changes the grid and sends it again. Both have made a revision 2 of B,
//     and Ben's B has never had the version of hers: Changed. It is kept beside
//     his, as B2, an id that is worked out from B and that version.
//  5. He opens that file again. B is still another level, so the search goes on
//     to B2, which has the same version: AlreadyHere.
//
// A backup differs in step 3: the level as it was before the edit is wanted too.

// besideSalt is in the id of every level that any release has kept beside another, and so must stay.
var besideSalt = contents.Digest([]byte("null"))

// placeFor finds the id under which the library has an arriving level, or would keep it. While an id is
// taken by another level, it tries the next, as in steps 4 and 5 above, and returns those others too.
func (m *Merger) placeFor(in contents.LevelFile, covers func(own contents.LevelFile) bool) (id string, others []string) {
	for id = in.ID; ; id = contents.DigestOf([]string{id, in.Version(), besideSalt}) {
		own, found := m.own.AnyLevel(id)
		if !found || covers(own) {
			return id, others
		}
		others = append(others, id)
	}
}

// covers reports whether a library that has a level gains nothing by an arriving one.
func (m *Merger) covers(own, in contents.LevelFile) bool {
	if m.source != FromGift {
		return own.Version() == in.Version()
	}
	isPast := func(version string) bool { return slices.Contains(own.History.Past, version) }
	return own.Seen() == in.Seen() || slices.ContainsFunc(in.VersionsAsSent(), isPast)
}

// mergeLevels leaves those of received gifts to mergeGifts.
func (m *Merger) mergeLevels() {
	isGiven := m.in.ReceivedLevels()
	for _, level := range slices.SortedFunc(maps.Values(m.in.Levels.Files), contents.NewestFirst) {
		pace.Yield()
		if _, isFound := m.arrivals[contents.Level.Item(level.ID)]; isFound || isGiven[level.ID] {
			continue
		}
		if m.source == FromStray {
			if isMerged := m.mergeStrayOfGift(level); isMerged {
				continue
			}
		}
		m.mergeLevel(level, func(own contents.LevelFile) bool { return m.covers(own, level) })
	}
	m.followCopies()
}

// mergeLevel adds a level beside those of its id, unless one of them covers it. It returns its id here.
func (m *Merger) mergeLevel(level contents.LevelFile, covers func(own contents.LevelFile) bool) string {
	item := contents.Level.Item(level.ID)
	id, others := m.placeFor(level, func(own contents.LevelFile) bool { return !m.parcels[own.ID] && covers(own) })
	others = slices.DeleteFunc(others, func(other string) bool { return m.parcels[other] })
	if _, found := m.own.AnyLevel(id); found {
		m.found(item, id)
		return id
	}
	m.addLevel(level, id)
	isBeside := slices.ContainsFunc(others, m.own.IsPresent)
	m.arrivals[item] = Arrival{ID: id, IsNew: true, IsBeside: isBeside}
	if m.source == FromBackup && !isBeside && len(others) > 0 { // another form of a level that was removed
		m.own.PutInBinWith(contents.Level.Item(id), contents.Level.Item(others[len(others)-1]), m.now)
	}
	return id
}

// addLevel keeps an arriving level under an id that is free.
func (m *Merger) addLevel(level contents.LevelFile, id string) {
	m.added(contents.Level.Item(level.ID), id)
	level.ID = id
	if m.source == FromGift {
		level.History.Added = m.now.Add(level.History.Added.Sub(GiftEpoch)) // at the top of the shelf, in their order
		if !level.History.Wrapped {
			m.shown = append(m.shown, level.Photos()...)
		}
	}
	m.own.Levels.Put(id, level)
}

// GiftEpoch is when a gift's first level counts as added. The order of its manifest
// stands in for the times, which a gift does not tell.
var GiftEpoch = time.Unix(0, 0)
