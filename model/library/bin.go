package library

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/lists"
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
	// Removal is the same for things that were removed together.
	Removal string `json:"removal,omitempty"`
}

// withRemoval completes a note from its times, which are equal for things that were removed at once.
func (f binFile) withRemoval() binFile {
	if f.Removal == "" {
		f.Removal = digestOf([]int64{f.Counted.UnixNano(), f.Waited})
	}
	return f
}

func (f *binFile) check(string) error {
	if _, known := itemTypes[f.Type]; !known || f.Waited < 0 || f.Waited > int64(2*BinTime/time.Second) {
		return problem.New("This is not a note of something in the bin.")
	}
	*f = f.withRemoval()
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

func (c *contents) putInBin(f binFile) { c.bin.put(f.key(), f.withRemoval()) }

// putInBinWith puts a thing in the bin if another is there, to come back with that.
func (c *contents) putInBinWith(item, other Item, now time.Time) {
	if with, found := c.bin.get(other.key()); found {
		c.putInBin(binFile{Item: item, Counted: now, Removal: with.Removal})
	}
}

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

// All returns what was removed, the latest first, and then the damaged files.
func (l Bin) All() []Binned {
	c, now := l.current(), l.now()
	needed, holds := c.photosToKeep(), c.holdings()
	left := func(f binFile) time.Duration { return max(0, BinTime-f.waitedAt(now)) }
	notes := slices.SortedFunc(maps.Values(c.bin.files), func(a, b binFile) int {
		return cmp.Or(cmp.Compare(left(b), left(a)), b.Counted.Compare(a.Counted), cmp.Compare(a.Type, b.Type), cmp.Compare(a.ID, b.ID))
	})
	var bin []Binned
	for _, f := range notes {
		if holds(f.Item) {
			binned, _ := itemTypes[f.Type].describe(c, f.ID)
			binned.Item, binned.Left = f.Item, left(f)
			binned.InUse = f.Type == Photo && needed[photo.ID(f.ID)]
			bin = append(bin, binned)
		}
	}
	for _, damaged := range c.damaged {
		bin = append(bin, Binned{Item: Item{DamagedFile, damaged.name}, Name: cmp.Or(damaged.original, damaged.name)})
	}
	return bin
}

// Remove puts things in the bin, and reports those that it cannot. Whatever uses a
// photo keeps it, and a level's drafts and games stay.
func (l Bin) Remove(items ...Item) error {
	now, removal := l.now(), model.NewID()
	return l.changeEach(items, func(c *contents) func(Item) error {
		holds, used := c.holdings(), sync.OnceValue(c.photosInUse)
		return func(item Item) error {
			if err := c.checkRemovable(item, holds); err != nil {
				return err
			}
			inUse := item.Type == Photo && used()[photo.ID(item.ID)]
			c.putInBin(binFile{Item: item, Counted: now, InUse: inUse, Removal: removal})
			return nil
		}
	})
}

// changeEach makes one change of all the items, and reports those that were refused.
// begin works out what they all need, and returns what is done to each.
func (l *Library) changeEach(items []Item, begin func(*contents) func(Item) error) error {
	var refusals []error
	isFirst := true // the edit is made again when it is written
	err := l.change(func(c *contents) error {
		changeOne := begin(c)
		for _, item := range items {
			if err := changeOne(item); err != nil && isFirst {
				refusals = append(refusals, err)
			}
		}
		isFirst = false
		return nil
	})
	return errors.Join(append(refusals, err)...)
}

func (c *contents) checkRemovable(item Item, holds func(Item) bool) error {
	if item.Type == Level && (model.Preset{ID: item.ID}).IsBuiltIn() {
		return problem.New("This level comes with Picnic and cannot be changed. Make a copy of it instead.")
	}
	if !holds(item) {
		return noSuchItem()
	}
	if item.Type == Player && !c.inBin(item) && len(c.presentPlayers()) == 1 {
		return problem.New("The last player cannot be removed. Add another first.")
	}
	return nil
}

// Restore brings things back from the bin, to their old places. A collection and the levels
// that were removed with it come back together.
func (l Bin) Restore(items ...Item) error {
	return l.changeEach(items, func(c *contents) func(Item) error {
		holds, together := c.holdings(), c.removedTogether()
		return func(item Item) error {
			if !holds(item) {
				return noSuchItem()
			}
			for _, other := range together[item] {
				c.takeFromBin(other)
			}
			c.bin.remove(item.key())
			return nil
		}
	})
}

// wentTogether reports whether two things are in the bin since one removal.
func (c *contents) wentTogether(a, b Item) bool {
	return c.inBin(a) && c.bin.at(a.key()).Removal == c.bin.at(b.key()).Removal
}

// removedTogether returns what comes back from the bin with an item: with a collection
// the levels that went with it, and with such a level its gift, if that was received.
func (c *contents) removedTogether() map[Item][]Item {
	together := map[Item][]Item{}
	for _, f := range c.collections.files {
		collection := Item{Collection, f.ID}
		if !c.inBin(collection) {
			continue
		}
		for _, id := range f.Levels {
			level := Item{Level, id}
			if !c.wentTogether(level, collection) {
				continue
			}
			together[collection] = append(together[collection], level)
			if f.History.Received {
				together[level] = append(together[level], collection)
			}
		}
	}
	return together
}

// holdings returns a quick test of whether the library has a thing.
func (c *contents) holdings() func(Item) bool {
	photos := sync.OnceValue(func() map[photo.ID]bool { return lists.Set(c.knownPhotos()) })
	return func(item Item) bool {
		if item.Type == Photo {
			return photos()[photo.ID(item.ID)]
		}
		itemType, known := itemTypes[item.Type]
		if !known {
			return false
		}
		_, exists := itemType.describe(c, item.ID)
		return exists
	}
}

func noSuchItem() error { return problem.New("This is no longer in the library.") }

// mergeBin puts in the bin what is new here and was in the other's bin. Its days begin
// again, or an old backup's bin would be emptied at once. Opening a gift brings what it
// holds out of the bin, but a backup leaves there what was removed.
func (m *merger) mergeBin() {
	for theirs, arrival := range m.arrivals {
		own := Item{theirs.Type, arrival.id}
		note, binned := m.in.bin.get(theirs.key())
		switch {
		case binned && arrival.isNew:
			m.own.putInBin(binFile{Item: own, Counted: m.now, Removal: note.Removal})
		case m.source == fromGift:
			m.own.takeFromBin(own)
		}
	}
}
