package library

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"picnic/model"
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

// inPlay returns the level as a gift carries it: without what its game never shows.
func (f levelFile) inPlay() levelFile {
	f.History.Origin = f.origin()
	f.Preset = f.InPlay()
	return f
}

// placeFor finds the id under which c has an arriving level, or would keep it. While
// an id is taken by another level, it tries the next, as in steps 4 and 5 above.
func (c *contents) placeFor(in levelFile, source mergeSource) (id string, status Status) {
	for id = in.ID; ; id = digestOf([]string{id, in.version(), digestOf(in.Gift)}) {
		own, isOwn := c.levels.get(id)
		builtIn, isBuiltIn := model.FindBuiltIn(id)
		if isBuiltIn {
			own = levelFile{Preset: builtIn}
		} else if !isOwn {
			return id, status
		}
		same, binned := own.covers(in, source), c.inBin(Item{Level, id})
		switch {
		case same && binned:
			return id, New
		case same:
			return id, AlreadyHere
		case !isBuiltIn && !binned:
			status = Changed
		}
	}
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

func (m *merger) mergeLevels() {
	var photos []photo.ID
	for i, level := range slices.SortedFunc(maps.Values(m.in.levels.files), newestFirst) {
		if m.source == fromGift && level.History.Wrapped { // mergeGifts has taken it
			continue
		}
		item := Item{Level, level.ID}
		id, status := m.own.placeFor(level, m.source)
		if status == AlreadyHere || m.own.levels.has(id) {
			m.found(item, id)
			continue
		}
		level.ID = id
		if m.source == fromGift {
			level.History.Added = m.now.Add(-time.Duration(i)) // at the top of the shelf, in their order
			photos = append(photos, level.Photos()...)
		}
		m.own.levels.put(id, level)
		m.added(item, id)
	}
	m.own.addToAlbum(photos...)
}
