package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/internal/lists"
	"picnic/model/problem"
)

// collectionFile is a collection, and what the library knows about it.
type collectionFile struct {
	model.Collection
	History collectionHistory `json:"shelf,omitzero"`
}

type collectionHistory struct {
	Added time.Time `json:"added,omitzero"`
	// The rest is for gifts.
	Edition edition `json:",embed"`
	// Changes counts those made to a gift since it was last sent, and AsSent is what it was before them.
	Changes int64             `json:"changes,omitzero"`
	AsSent  *model.Collection `json:"asSent,omitzero"`
	// Received is set for a gift from someone else, and Torn once its paper is off.
	Received bool `json:"received,omitzero"`
	Torn     bool `json:"torn,omitzero"`
	// Finished is set if all of an earlier edition was unwrapped.
	Finished bool `json:"finished,omitzero"`
	// Sources says what became of each level of every edition, by the id under which it travels.
	Sources map[string]giftSource `json:"sources,omitempty"`
}

func (f *collectionFile) check(string) error { return cmp.Or(f.Validate(), f.asSent().Validate()) }

func shelfID(player string) string { return digestOf([]string{"shelf", player}) }

// All returns all but the players' shelves, the most recently added first.
func (l Collections) All() []model.Collection {
	c := l.current()
	files := slices.SortedFunc(maps.Values(c.collections.files), func(a, b collectionFile) int {
		return cmp.Or(b.History.Added.Compare(a.History.Added), cmp.Compare(a.ID, b.ID))
	})
	var present []model.Collection
	for _, f := range files {
		if f.Player == "" && !c.inBin(Item{Collection, f.ID}) && !c.isEmptied(f) {
			present = append(present, f.Clone())
		}
	}
	return present
}

// Find returns one that is not in the bin.
func (l Collections) Find(id string) (model.Collection, bool) {
	c := l.current()
	f, found := c.collections.get(id)
	return f.Clone(), found && !c.inBin(Item{Collection, id})
}

// In returns those of a collection's levels that are there, in its order.
func (l Levels) In(collection model.Collection) []model.Preset {
	var levels []model.Preset
	for _, id := range collection.Levels {
		if level, found := l.Levels.Find(id); found {
			levels = append(levels, level)
		}
	}
	return levels
}

// Loose returns the levels that are in no collection. A gift written here does not count as one.
func (l Levels) Loose() []model.Preset {
	collected := map[string]bool{}
	for _, collection := range l.Collections.All() {
		holdsThem := collection.Card == nil || l.Gifts.IsReceived(collection.ID)
		for _, id := range collection.Levels {
			collected[id] = collected[id] || holdsThem
		}
	}
	return presetsOf(slices.DeleteFunc(l.current().presentLevels(), func(f levelFile) bool { return collected[f.ID] }))
}

// Add keeps a new collection, with some new levels at its end, and returns it.
func (l Collections) Add(collection model.Collection, levels ...model.Preset) (model.Collection, error) {
	f, now := collectionFile{Collection: collection.Clone()}, l.now()
	f.ID, f.Name, f.History.Added = model.NewID(), strings.TrimSpace(f.Name), now
	var added []levelFile
	for i, level := range levels {
		level.ID, level.Revision = model.NewID(), 1
		if err := level.ValidateNew(); err != nil {
			return model.Collection{}, problem.About(level.Name, err)
		}
		f.Levels = append(f.Levels, level.ID)
		added = append(added, levelFile{level.Clone(), history{Added: now.Add(-time.Duration(i))}})
	}
	return f.Clone(), l.change(func(c *contents) error {
		for _, level := range added {
			c.levels.put(level.ID, level)
		}
		c.collections.put(f.ID, f)
		return f.Validate()
	})
}

// Change changes a collection. As with UpdateSettings, change must use only values of its own.
func (l Collections) Change(id string, change func(*model.Collection)) error {
	return l.change(changeCollection(id, change))
}

func changeCollection(id string, change func(*model.Collection)) edit {
	return func(c *contents) error {
		f, found := c.collections.get(id)
		if !found {
			return noSuchItem()
		}
		return c.putChanged(f, change)
	}
}

// putChanged lets change alter a copy of a collection, and keeps that.
func (c *contents) putChanged(f collectionFile, change func(*model.Collection)) error {
	before := f.Collection
	f.Collection = before.Clone()
	change(&f.Collection)
	if f.isWrittenHere() && !jsonfile.Equal(before, f.Collection) {
		f.History.Changes++
		if f.History.Edition.wasSent() && f.History.AsSent == nil {
			f.History.AsSent = &before
		}
	}
	c.collections.put(before.ID, f)
	return f.Validate()
}

// Of returns the ids of the levels and collections that a player sees under the
// child lock. None means all.
func (l Shelves) Of(player string) []string { return l.current().shelfOf(player).Clone().Levels }

func (c *contents) shelfOf(player string) collectionFile {
	if f, found := c.collections.get(shelfID(player)); found {
		return f
	}
	return collectionFile{Collection: model.Collection{ID: shelfID(player), Player: player, Levels: c.settings.at(singleID).OnlyLevels}}
}

// Change is ChangeCollection for a player's shelf.
func (l Shelves) Change(player string, change func(*model.Collection)) error {
	return l.change(func(c *contents) error { return c.putChanged(c.shelfOf(player), change) })
}

// Shows reports whether a player sees a level or a collection under the child lock.
func (l Shelves) Shows(player, id string) bool {
	c := l.current()
	shelf := c.shelfOf(player).Levels
	return len(shelf) == 0 || slices.ContainsFunc(shelf, func(listed string) bool {
		return listed == id || slices.Contains(c.collections.at(listed).Levels, id) && !c.inBin(Item{Collection, listed})
	})
}

// Alone returns the user's levels in some collections that nothing else holds: no other
// collection or gift outside the bin, and no player's shelf.
func (l Collections) Alone(collectionIDs ...string) (levelIDs []string) {
	c, isAsked := l.current(), lists.Set(collectionIDs)
	var inside, elsewhere []string
	for _, id := range collectionIDs {
		inside = append(inside, c.collections.at(id).Levels...)
	}
	for id, f := range c.collections.files {
		if !isAsked[id] && !c.inBin(Item{Collection, id}) {
			elsewhere = append(elsewhere, f.Levels...)
		}
	}
	for _, player := range c.allPlayers() { // whose shelf may be the one in the settings
		elsewhere = append(elsewhere, c.shelfOf(player.ID).Levels...)
	}
	return slices.DeleteFunc(lists.Without(lists.Distinct(inside), elsewhere), func(id string) bool { return !c.isPresent(id) })
}

// mergeCollections takes the shelves last, as they mention the others.
func (m *merger) mergeCollections() {
	arriving := slices.SortedFunc(maps.Values(m.in.collections.files), func(a, b collectionFile) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.ID, b.ID))
	})
	m.mergeGifts()
	for _, theirs := range arriving {
		if theirs.Card == nil {
			m.mergeCollection(Item{Collection, theirs.ID}, m.withOwnIDs(theirs))
		}
	}
}

// mergeCollection joins two lists of levels.
func (m *merger) mergeCollection(item Item, theirs collectionFile) {
	if m.source == fromGift {
		theirs.History.Added = m.now
	}
	theirs.ID = m.own.idForCollection(theirs.Collection)
	own, found := m.own.collections.get(theirs.ID)
	if !found {
		m.own.collections.put(theirs.ID, theirs)
		m.added(item, theirs.ID)
		return
	}
	own.Add(theirs.Levels...)
	m.own.collections.put(own.ID, own)
	m.found(item, own.ID)
}

// idForCollection keeps a gift and a plain collection apart, even if a file gives them one id.
func (c *contents) idForCollection(arriving model.Collection) string {
	for id := arriving.ID; ; id = digestOf(id) {
		if own, found := c.collections.get(id); !found || (own.Card == nil) == (arriving.Card == nil) {
			return id
		}
	}
}

// withOwnIDs returns an arriving collection with the library's ids for what it mentions.
func (m *merger) withOwnIDs(theirs collectionFile) collectionFile {
	theirs.Collection = theirs.WithIDs(func(id string) string { return m.idOf(Level, m.idOf(Collection, id)) })
	if theirs.Player != "" {
		theirs.Player = m.idOf(Player, theirs.Player)
		theirs.ID = shelfID(theirs.Player)
	}
	return theirs
}
