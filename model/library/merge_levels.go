package library

import (
	"cmp"
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/pace"
	"picnic/model/photo"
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

// Status is how a level in a pack stands to the library.
type Status int

// The statuses.
const (
	// New is a level that the shelf lacks.
	New Status = iota
	// AlreadyHere is a level that adding the pack leaves as it is.
	AlreadyHere
	// Changed differs from the library's own, and is added beside it.
	Changed
	// Updated takes the place of the same level in an earlier edition of a gift.
	Updated
	// InBin is a level that stays in the bin, or goes there as a later edition of its gift lacks it.
	InBin
)

// origin is the digest of a level's photos and crops as its maker chose them.
func (f levelFile) origin() string { return cmp.Or(f.History.Origin, digestOf(f.PhotoRefs())) }

// version is the digest of what a level is like. It survives a trip in a pack,
// which cuts the photos and so gives them other ids.
func (f levelFile) version() string {
	bare := levelFile{f.Clone(), history{Origin: f.origin()}}
	bare.ID, bare.Revision, bare.Gift = "", 0, nil
	for _, ref := range bare.PhotoRefs() {
		*ref = photo.Ref{}
	}
	return digestOf(bare)
}

// isSameFile reports whether one level was restored from the other, and neither has changed.
func (f levelFile) isSameFile(other levelFile) bool {
	return f.History.Added.Equal(other.History.Added) && f.version() == other.version()
}

// inPlay returns the level as a gift carries it: without what its game never shows.
func (f levelFile) inPlay() levelFile {
	f.History.Origin = f.origin()
	f.Preset = f.InPlay()
	return f
}

// placeFor finds the id under which c has an arriving level, or would keep it. While an id is
// taken by another level, it tries the next, as in steps 4 and 5 above, and returns those others too.
func (c *contents) placeFor(in levelFile, covers func(own levelFile) bool) (id string, others []string) {
	for id = in.ID; ; id = digestOf([]string{id, in.version(), digestOf(in.Gift)}) {
		own, found := c.anyLevel(id)
		if !found || covers(own) {
			return id, others
		}
		others = append(others, id)
	}
}

// anyLevel returns a level that is built in or the library's own, in the bin or not.
func (c *contents) anyLevel(id string) (levelFile, bool) {
	if builtIn, found := model.FindBuiltIn(id); found {
		return levelFile{Preset: builtIn}, true
	}
	return c.levels.get(id)
}

// covers reports whether a library that has f gains nothing by an arriving level.
func (f levelFile) covers(in levelFile, source mergeSource) bool {
	whole := in.version()
	if source != fromGift {
		return f.version() == whole
	}
	inPlay := in.inPlay().version() // format 1 sent a level whole
	return f.inPlay().version() == inPlay || slices.Contains(f.History.Past, inPlay) || slices.Contains(f.History.Past, whole)
}

// mergeLevels leaves those of received gifts to mergeGifts.
func (m *merger) mergeLevels() {
	isGiven := m.in.receivedLevels()
	for _, level := range slices.SortedFunc(maps.Values(m.in.levels.files), newestFirst) {
		pace.Yield()
		if _, isFound := m.arrivals[Item{Level, level.ID}]; isFound || isGiven[level.ID] {
			continue
		}
		if m.source == fromStray {
			if isMerged := m.mergeStrayOfGift(level); isMerged {
				continue
			}
		}
		m.mergeLevel(level, func(own levelFile) bool { return own.covers(level, m.source) })
	}
	m.followCopies()
}

// mergeLevel adds a level beside those of its id, unless one of them covers it. It returns its id here.
func (m *merger) mergeLevel(level levelFile, covers func(own levelFile) bool) string {
	item := Item{Level, level.ID}
	id, others := m.own.placeFor(level, func(own levelFile) bool { return !m.parcels[own.ID] && covers(own) })
	others = slices.DeleteFunc(others, func(other string) bool { return m.parcels[other] })
	if _, found := m.own.anyLevel(id); found {
		m.found(item, id)
		return id
	}
	m.addLevel(level, id)
	isBeside := slices.ContainsFunc(others, m.own.isPresent)
	m.arrivals[item] = arrival{id: id, isNew: true, isBeside: isBeside}
	if m.source == fromBackup && !isBeside && len(others) > 0 { // another form of a level that was removed
		m.own.putInBinWith(Item{Level, id}, Item{Level, others[len(others)-1]}, m.now)
	}
	return id
}

// addLevel keeps an arriving level under an id that is free.
func (m *merger) addLevel(level levelFile, id string) {
	m.added(Item{Level, level.ID}, id)
	level.ID = id
	if m.source == fromGift {
		level.History.Added = m.now.Add(level.History.Added.Sub(giftEpoch)) // at the top of the shelf, in their order
		if !level.History.Wrapped {
			m.shown = append(m.shown, level.Photos()...)
		}
	}
	m.own.levels.put(id, level)
}
