package library

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/problem"
)

// BinTime is how long a thing waits in the bin before it is erased.
const BinTime = 30 * 24 * time.Hour

// Item names a thing that can be in the bin.
type Item struct {
	Type ItemType `json:"type"`
	ID   string   `json:"id"`
}

// ItemType is what sort of thing an Item is.
type ItemType string

// The types of item.
const (
	Level      ItemType = "level"
	Collection ItemType = "collection"
	Draft      ItemType = "draft"
	Game       ItemType = "game"
	Photo      ItemType = "photo"
	Player     ItemType = "player"
	Set        ItemType = "set"
	// DamagedFile is a file that was set aside. Picnic never erases one by itself.
	DamagedFile ItemType = "file"
)

// PhotoItem names a photo.
func PhotoItem(id photo.ID) Item { return Item{Photo, string(id)} }

func (i Item) key() string { return string(i.Type) + "-" + i.ID }

// binFile says that a person removed a thing, whose own file stays as it is. So if
// a binFile is lost, the thing is simply back.
type binFile struct {
	Item
	// Waited is how many seconds it had spent in the bin at the time Counted.
	Waited  int64     `json:"waited"`
	Counted time.Time `json:"counted"`
	// InUse is set for a photo that something still shows. It waits only while nothing does.
	InUse bool `json:"inUse,omitzero"`
}

func (f *binFile) check(string) error {
	if _, known := itemTypes[f.Type]; !known || f.Waited < 0 || f.Waited > int64(2*BinTime/time.Second) {
		return problem.New("This is not a note of something in the bin.")
	}
	return model.CheckID(f.ID)
}

// waitedAt returns the time spent in the bin. If the clock has gone backwards, or
// forwards by more than BinTime, it may be wrong, so that leap is not counted.
func (f binFile) waitedAt(now time.Time) time.Duration {
	leap := now.Sub(f.Counted)
	if leap < 0 || leap > BinTime || f.InUse {
		leap = 0
	}
	return time.Duration(f.Waited)*time.Second + leap
}

func (c *contents) inBin(item Item) bool { return c.bin.has(item.key()) }

func (c *contents) putInBin(f binFile) { c.bin.put(f.key(), f) }

func (c *contents) takeFromBin(item Item) {
	if c.inBin(item) {
		c.bin.remove(item.key())
	}
}

// Binned is a thing in the bin.
type Binned struct {
	Item
	Name string
	// Level is that of a level, a draft or a game, and Face the picture of anything else.
	Level model.Preset
	Face  game.Face
	// Played is when a game was last played.
	Played time.Time
	// Left is how long it has yet to wait, unless it is InUse or a DamagedFile.
	Left time.Duration
	// InUse is set for a photo that cannot be erased, since something still shows it.
	InUse bool
}

// Bin returns what was removed, the latest first, and then the damaged files.
func (l *Library) Bin() []Binned {
	c, now := l.current(), l.now()
	needed := c.photosToKeep()
	var bin []Binned
	for _, f := range c.bin.files {
		binned, exists := itemTypes[f.Type].describe(c, f.ID)
		if exists {
			binned.Item, binned.Left = f.Item, max(0, BinTime-f.waitedAt(now))
			binned.InUse = f.Type == Photo && needed[photo.ID(f.ID)]
			bin = append(bin, binned)
		}
	}
	slices.SortFunc(bin, func(a, b Binned) int {
		countedA, countedB := c.bin.at(a.key()).Counted, c.bin.at(b.key()).Counted
		return cmp.Or(cmp.Compare(b.Left, a.Left), countedB.Compare(countedA), cmp.Compare(a.key(), b.key()))
	})
	for _, damaged := range c.damaged {
		bin = append(bin, Binned{Item: Item{DamagedFile, damaged.name}, Name: cmp.Or(damaged.original, damaged.name)})
	}
	return bin
}

// Remove puts things in the bin, and reports those that it cannot. Whatever uses a
// photo keeps it, and a level's drafts and games stay.
func (l *Library) Remove(items ...Item) error {
	now := l.now()
	return l.changeEach(items, (*contents).checkRemovable, func(c *contents, item Item) {
		inUse := item.Type == Photo && c.photosInUse()[photo.ID(item.ID)]
		c.putInBin(binFile{Item: item, Counted: now, InUse: inUse})
	})
}

// changeEach makes one change of all the items that pass a check, and reports the others.
func (l *Library) changeEach(items []Item, check func(*contents, Item) error, do func(*contents, Item)) error {
	var refusals []error
	isFirst := true // the edit is made again when it is written
	err := l.change(func(c *contents) error {
		for _, item := range items {
			if err := check(c, item); err == nil {
				do(c, item)
			} else if isFirst {
				refusals = append(refusals, err)
			}
		}
		isFirst = false
		return nil
	})
	return errors.Join(append(refusals, err)...)
}

func (c *contents) checkRemovable(item Item) error {
	if item.Type == Level && (model.Preset{ID: item.ID}).IsBuiltIn() {
		return problem.New("This level comes with Picnic and cannot be changed. Make a copy of it instead.")
	}
	if !c.holds(item) {
		return noSuchItem()
	}
	if item.Type == Player && !c.inBin(item) && len(c.presentPlayers()) == 1 {
		return problem.New("The last player cannot be removed. Add another first.")
	}
	return nil
}

// Restore brings things back from the bin, to their old places. A collection and the levels
// that were removed with it come back together.
func (l *Library) Restore(items ...Item) error {
	now := l.now()
	return l.changeEach(items, (*contents).checkHeld, func(c *contents, item Item) {
		for _, other := range c.removedWith(item, now) {
			c.takeFromBin(other)
		}
		c.bin.remove(item.key())
	})
}

func (c *contents) checkHeld(item Item) error {
	if !c.holds(item) {
		return noSuchItem()
	}
	return nil
}

// removedWith returns what went into the bin together with an item: a collection's
// levels, or the received gift that a level is in.
func (c *contents) removedWith(item Item, now time.Time) (others []Item) {
	const moment = 5 * time.Second
	for _, f := range c.collections.files {
		switch {
		case item == Item{Collection, f.ID}:
			for _, id := range f.Levels {
				others = append(others, Item{Level, id})
			}
		case item.Type == Level && f.History.Received && slices.Contains(f.Levels, item.ID):
			others = append(others, Item{Collection, f.ID})
		}
	}
	waited := c.bin.at(item.key()).waitedAt(now)
	return slices.DeleteFunc(others, func(other Item) bool { return (c.bin.at(other.key()).waitedAt(now) - waited).Abs() > moment })
}

func (c *contents) holds(item Item) bool {
	itemType, known := itemTypes[item.Type]
	if !known {
		return false
	}
	_, exists := itemType.describe(c, item.ID)
	return exists
}

func noSuchItem() error { return problem.New("This is no longer in the library.") }

// mergeBin puts in the bin what is new here and was in the other's bin. Its days
// begin again, or an old backup's bin would be emptied at once. What a pack has
// outside its bin comes out of this one.
func (m *merger) mergeBin() {
	for theirs, arrival := range m.arrivals {
		own := Item{theirs.Type, arrival.id}
		binned := m.in.inBin(theirs)
		switch {
		case binned && arrival.isNew:
			m.own.putInBin(binFile{Item: own, Counted: m.now})
		case !binned && m.source != fromStray:
			m.own.takeFromBin(own)
		}
	}
}
