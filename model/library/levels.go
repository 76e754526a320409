package library

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/internal/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// levelFile is a level, and what the library knows about it.
type levelFile struct {
	model.Preset
	History history `json:"shelf,omitzero"`
}

type history struct {
	Added   time.Time `json:"added,omitzero"`
	Wrapped bool      `json:"wrapped,omitzero"`
	// Origin is the digest of the photos and crops that the maker chose. A pack carries
	// only the cropped parts, which have other ids.
	Origin string `json:"origin,omitempty"`
	// Past has the versions of the latest earlier revisions.
	Past []string `json:"past,omitempty"`
	// Replaced has the photos that its giver took back before they were seen. They never show.
	Replaced []photo.ID `json:"replaced,omitempty"`
}

// hiddenPhotos returns those that would give the level away, and those that were taken back.
func (f levelFile) hiddenPhotos() []photo.ID {
	if f.History.Wrapped {
		return lists.Distinct(f.Photos(), f.History.Replaced)
	}
	return f.History.Replaced
}

// takenBack returns the photos that the level had while it was wrapped, and has no longer.
func (f levelFile) takenBack() []photo.ID { return lists.Without(f.History.Replaced, f.Photos()) }

func (f *levelFile) check(stem string) error {
	f.Name = strings.TrimSpace(f.Name)
	if f.ID == "" {
		f.ID = idFromStem(stem)
	}
	return f.Validate()
}

// idFromStem gives a level that was written by hand, without an id, that of its file.
func idFromStem(stem string) string {
	if model.CheckID(stem) != nil {
		return digestOf(stem)
	}
	return stem
}

// ReadPreset reads and validates a level, as Picnic or a person wrote it. One
// without an id gets the same one each time.
func ReadPreset(r io.Reader) (model.Preset, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(jsonfile.LevelLimit.Bytes)+1))
	if err != nil {
		return model.Preset{}, err
	}
	var holds contents
	id, _, err := levelsKind.decode(data, "", &holds)
	if err != nil {
		return model.Preset{}, err
	}
	level := holds.levels.at(id)
	if id == idFromStem("") {
		level.ID = level.version()
	}
	return level.Preset, level.CheckScenes()
}

// isPresent reports whether the library has a level of its own outside the bin.
func (c *contents) isPresent(level string) bool {
	return c.levels.has(level) && !c.inBin(Item{Level, level})
}

// presentLevels returns the levels that are not in the bin, the most recently added first.
func (c *contents) presentLevels() []levelFile {
	levels := make([]levelFile, 0, len(c.levels.files))
	for id, f := range c.levels.files {
		if !c.inBin(Item{Level, id}) {
			levels = append(levels, f)
		}
	}
	slices.SortFunc(levels, newestFirst)
	return levels
}

func newestFirst(a, b levelFile) int {
	return cmp.Or(b.History.Added.Compare(a.History.Added), cmp.Compare(a.ID, b.ID))
}

func presetsOf(levels []levelFile) []model.Preset {
	presets := make([]model.Preset, len(levels))
	for i, f := range levels {
		presets[i] = f.Clone()
	}
	return presets
}

// All returns the user's own levels, the most recently added first.
func (l Levels) All() []model.Preset { return presetsOf(l.current().presentLevels()) }

// Find returns a level that is built in or on the shelf.
func (l Levels) Find(id string) (model.Preset, bool) {
	c := l.current()
	if f, found := c.levels.get(id); found && !c.inBin(Item{Level, id}) {
		return f.Clone(), true
	}
	return model.FindBuiltIn(id)
}

// Save keeps a level in place of its draft, if it has one, and returns it as
// kept; go on editing from that. It waits for the disk, to see what another running
// copy has done.
//
// A level that was saved before gets its next revision. One without an id, a
// built-in one, and one that was changed elsewhere since p was read from it get
// a new id, so that nothing is overwritten.
func (l Levels) Save(p model.Preset, draftID string) (model.Preset, error) {
	p = p.Clone()
	p.Name, p.Gift = strings.TrimSpace(p.Name), nil
	if err := p.ValidateNew(); err != nil {
		return model.Preset{}, err
	}
	if p.ID == "" || p.IsBuiltIn() {
		p.ID = model.NewID()
	}
	besideID, now := model.NewID(), l.now()
	err := l.change(func(c *contents) error {
		next := levelFile{p, history{Added: now}}
		next.Revision = 1
		old, found := c.levels.get(p.ID)
		switch {
		case found && (old.Revision == p.Revision || sameContent(old.Preset, p)):
			next = old.revised(p)
			c.keepResultsApart(levelEdit{old.Preset, p})
		case found:
			next.ID = besideID
		}
		c.levels.put(next.ID, next)
		c.takeFromBin(Item{Level, next.ID})
		if draftID != "" {
			c.drafts.remove(draftID)
		}
		return nil
	})
	_ = l.Flush() // what fails there stays in the queue
	c := l.current()
	if beside, found := c.levels.get(besideID); found {
		return beside.Clone(), err
	}
	return c.levels.at(p.ID).Clone(), err
}

func sameContent(a, b model.Preset) bool {
	a.Revision = b.Revision
	return digestOf(a) == digestOf(b)
}

// revised returns f with the content of p.
func (f levelFile) revised(p model.Preset) levelFile {
	const pastKept = 50
	if sameContent(f.Preset, p) {
		return f
	}
	past := slices.Concat([]string{f.inPlay().version()}, f.History.Past)
	f.History.Past = past[:min(len(past), pastKept)]
	if digestOf(f.PhotoRefs()) != digestOf(p.PhotoRefs()) {
		f.History.Origin = ""
	}
	p.Revision = f.Revision + 1
	f.Preset = p
	return f
}

// Duplicate saves a copy of a level, built in or not, under another name. If a collection
// holds the original, the copy goes right after it, unless that is a gift from someone else.
func (l Levels) Duplicate(id, name, collectionID string) (model.Preset, error) {
	p, found := l.Levels.Find(id)
	if !found {
		return model.Preset{}, noSuchLevel()
	}
	p.ID, p.Revision, p.Name = model.NewID(), 1, strings.TrimSpace(name)
	if err := p.ValidateNew(); err != nil {
		return model.Preset{}, err
	}
	copied := levelFile{p.Clone(), history{Added: l.now(), Wrapped: l.Gifts.IsWrapped(id)}}
	return p, l.change(func(c *contents) error {
		c.levels.put(copied.ID, copied)
		within := c.collections.at(collectionID)
		at := slices.Index(within.Levels, id)
		if at < 0 || within.History.Received {
			return nil
		}
		return c.putChanged(within, func(collection *model.Collection) {
			collection.Levels = slices.Insert(collection.Levels, at+1, copied.ID)
		})
	})
}

// Rename gives one of the user's levels another name.
func (l Levels) Rename(id, name string) error {
	return l.change(func(c *contents) error {
		before, found := c.levels.get(id)
		if !found {
			return noSuchLevel()
		}
		renamed := before.Preset
		renamed.Name = strings.TrimSpace(name)
		after := before.revised(renamed)
		c.levels.put(id, after)
		for _, d := range c.drafts.files {
			// Left behind, a draft would later be saved as a conflicting edit.
			if d.Level.ID == id && d.Level.Revision == before.Revision {
				d.Level.Name, d.Level.Revision = after.Name, after.Revision
				c.drafts.put(d.ID, d)
			}
		}
		return after.ValidateNew()
	})
}

func noSuchLevel() error { return problem.New("This level is no longer in the library.") }
