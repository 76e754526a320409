package model

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"picnic/model/emoji"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
)

// mark returns a short digest that is equal for equal values.
func mark[T any](value T) string { return digest(jsonfile.Canonical(value)) }

// origin marks a level's photos and crops as its maker chose them.
func (s shelved) origin() string { return cmp.Or(s.Shelf.Origin, mark(s.refs())) }

// version marks one revision of a level. The number alone cannot: two people
// who edit the same level both make revision 2. It survives a trip in a pack.
func (s shelved) version() string {
	bare := shelved{s.Clone(), shelf{Origin: s.origin()}}
	bare.Format, bare.ID, bare.Revision, bare.Gift = 0, "", 0, nil
	for _, ref := range bare.refs() {
		*ref = photo.Ref{}
	}
	return mark(bare)
}

// inPlay returns the level without the faces that its game never shows.
func (s shelved) inPlay() shelved {
	s.Shelf.Origin, s.Preset = s.origin(), s.Clone()
	if s.Tiles != nil {
		s.Tiles.Faces = s.Tiles.Faces[:s.Tiles.Kinds]
	}
	return s
}

// sentGifts marks the latest gifts sent from a library, to know them again.
type sentGifts struct {
	Gifts []string `json:"gifts"`
}

func (s *sentGifts) check() error {
	s.add()
	return nil
}

func (s *sentGifts) add(marks ...string) {
	const kept = 1000
	s.Gifts = distinct(marks, s.Gifts)
	s.Gifts = s.Gifts[:min(len(s.Gifts), kept)]
}

// place finds the id under which c has an arriving level, or would keep it.
// The id beside a taken one follows from the level, so the same pack always
// leads to the same place.
func (c contents) place(s shelved, backup bool) (id string, status Status) {
	version := s.version()
	for id = s.ID; ; id = mark([]string{id, version, mark(s.Gift)}) {
		own, found := c.levels[id]
		builtIn, isBuiltIn := findBuiltIn(id)
		if isBuiltIn {
			own = shelved{Preset: builtIn}
		} else if !found {
			return id, status
		}
		// An old pack is not wanted beside its own later edit. An old backup may be.
		sameLevel := own.version() == version ||
			!backup && (own.inPlay().version() == s.inPlay().version() || slices.Contains(own.Shelf.Past, version))
		sameGift := s.Gift == nil || mark(own.Gift) == mark(s.Gift) || !backup && slices.Contains(c.sent.Gifts, mark(s.Gift))
		switch {
		case sameLevel && sameGift && own.binned():
			return id, New
		case sameLevel && sameGift:
			return id, AlreadyHere
		case !sameLevel && !isBuiltIn && !own.binned():
			status = Changed
		}
	}
}

// merge returns the files of c that change when a pack is added, and the id in
// c of each level that the pack has outside its bin.
func (c contents) merge(in contents, m manifest, now time.Time) (changes contents, ids []string) {
	changes, c.levels = newContents(), maps.Clone(c.levels)
	moved := renames{}
	var photos []photo.ID
	for i, packedID := range m.Levels {
		s := in.levels[packedID]
		id, status := c.place(s, m.Backup)
		if moved[packedID] = id; !s.binned() {
			ids = append(ids, id)
		}
		own, found := c.levels[id]
		switch {
		case status == AlreadyHere, found && s.binned():
			continue
		case found:
			s = own
			s.Shelf.Deleted = time.Time{}
		case s.binned():
			s.Shelf.Deleted = now // or an old backup's bin would be emptied at once
		case !m.Backup:
			s.Shelf.Added = now.Add(-time.Duration(i))
			if !s.Shelf.Wrapped {
				photos = append(photos, s.Photos()...)
			}
		}
		s.ID = id
		c.levels[id], changes.levels[id] = s, s
	}
	if m.Backup {
		c.mergeBackup(in, moved, &changes)
	} else if len(photos) > 0 {
		changes.album = c.album
		changes.album.add(photos...)
	}
	return changes, ids
}

// renames maps ids in a pack to ids in the library.
type renames map[string]string

func (r renames) of(id string) string { return cmp.Or(r[id], id) }

// mergeBackup merges all but the levels. Of two drafts the library's stays, of
// two saves the later, and of two results the better.
func (c contents) mergeBackup(in contents, levels renames, changes *contents) {
	var players renames
	changes.family, players = c.family.merge(in.family)
	changes.album = album{distinct(c.album.Photos, in.album.Photos), distinct(c.album.Removed, in.album.Removed)}
	changes.sets = c.sets.merge(in.sets)
	changes.sent.add(slices.Concat(c.sent.Gifts, in.sent.Gifts)...)
	for _, d := range in.drafts {
		d.ID = levels.of(d.ID)
		if _, taken := c.drafts[draftStem(d.ID)]; !taken {
			changes.drafts[draftStem(d.ID)] = d
		}
	}
	for _, save := range in.saves {
		save.Player, save.Level.ID = players.of(save.Player), levels.of(save.Level.ID)
		if own, taken := c.saves[save.key()]; !taken || save.Played.After(own.Played) {
			changes.saves[save.key()] = save
		}
	}
	for packedID, theirs := range in.results {
		player := players.of(packedID)
		merged := results{maps.Clone(c.results[player].Best)}
		for level, win := range theirs.Best {
			merged.record(levels.of(level), win)
		}
		changes.results[player] = merged
	}
}

// merge joins two families. Every library's first player has the same id, so
// those are one person only if their names agree or one has none.
func (f *family) merge(in family) (family, renames) {
	merged, moved := family{f.all()}, renames{}
	for _, player := range in.Players {
		if i := merged.index(firstPlayer); player.ID == firstPlayer && i >= 0 {
			switch own := merged.Players[i]; {
			case own == unnamedPlayer() && player.present():
				merged.Players[i] = player
			case own.Name != player.Name && player.Name != "" || !player.present() && own == unnamedPlayer():
				player.ID = mark(player.Name)
				moved[firstPlayer] = player.ID
			}
		}
		if i := merged.index(player.ID); i < 0 {
			merged.Players = append(merged.Players, player)
		} else if player.present() {
			merged.Players[i].Removed = time.Time{}
		}
	}
	return merged, moved
}

// merge joins two lists of sets. Sets of one name become one.
func (e *emojiSets) merge(in emojiSets) emojiSets {
	var merged emojiSets
	places, looks := map[string]int{}, map[[2]string]bool{}
	for _, set := range slices.Concat(e.Sets, in.Sets) {
		i, ok := places[set.Name]
		if !ok {
			i, places[set.Name] = len(merged.Sets), len(merged.Sets)
			merged.Sets = append(merged.Sets, EmojiSet{Name: set.Name})
		}
		for _, picture := range set.Pictures {
			if look := [2]string{set.Name, emoji.Look(picture)}; !looks[look] {
				looks[look] = true
				merged.Sets[i].Pictures = append(merged.Sets[i].Pictures, picture)
			}
		}
	}
	return merged
}
