package contents

import (
	"cmp"
	"slices"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
)

// Origin is the digest of a level's photos and crops as its maker chose them.
func (f LevelFile) Origin() string { return cmp.Or(f.History.Origin, DigestOf(f.PhotoRefs())) }

// Version is the digest of what a level is like. It survives a trip in a pack,
// which cuts the photos and so gives them other ids.
func (f LevelFile) Version() string {
	bare := LevelFile{Preset: f.Clone(), History: LevelHistory{Origin: f.Origin()}}
	bare.ID, bare.Revision = "", 0
	for _, ref := range bare.PhotoRefs() {
		*ref = photo.Ref{}
	}
	return DigestOf(bare)
}

// IsSameFile reports whether one level was restored from the other, and neither has changed.
func (f LevelFile) IsSameFile(other LevelFile) bool {
	return f.History.Added.Equal(other.History.Added) && f.Version() == other.Version()
}

// AsGiven returns the level as a gift carries it: without what its game never shows.
func (f LevelFile) AsGiven() LevelFile {
	f.History.Origin = f.Origin()
	f.Preset = f.InPlay()
	return f
}

// Seen is the version of what a level's game shows, which is all that travels.
func (f LevelFile) Seen() string { return f.AsGiven().Version() }

// IsLaterThan reports whether f was made by changing another level, and not the other way round.
func (f LevelFile) IsLaterThan(other LevelFile) bool {
	return slices.Contains(f.History.Past, other.Seen()) && !slices.Contains(other.History.Past, f.Seen())
}

// SameContent reports whether two levels differ at most in their revisions.
func SameContent(a, b model.Preset) bool {
	a.Revision = b.Revision
	return DigestOf(a) == DigestOf(b)
}

// Revised returns f with the content of p.
func (f LevelFile) Revised(p model.Preset) LevelFile {
	const pastKept = 50
	if SameContent(f.Preset, p) {
		return f
	}
	past := slices.Concat([]string{f.Seen()}, f.History.Past)
	f.History.Past = past[:min(len(past), pastKept)]
	if DigestOf(f.PhotoRefs()) != DigestOf(p.PhotoRefs()) {
		f.History.Origin = ""
	}
	p.Revision = f.Revision + 1
	f.Preset = p
	return f
}

// DraftDigest is a digest of a draft's level. Unlike DigestOf, it makes no difference
// between an empty list and none, which only an unplayable level can have.
func DraftDigest(d model.Draft) string {
	data, _ := jsonfile.Encode(d.Level, jsonfile.LevelLimit) // a draft that is too large has no file either
	return Digest(data)
}
