package library

import (
	"context"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/photo"
)

// eraser gathers what erasing things changes.
type eraser struct {
	contents
	now time.Time
	// files are those to remove that no table holds.
	files []string
}

// Tidy waits for the disk. It counts the days of what is in the bin, and erases
// what has waited for BinTime. It erases nothing else, whatever is missing or unused.
func (l *Library) Tidy() error {
	return l.erase(func(e *eraser, isNeeded func(Item) bool) (due []Item) {
		const worthWriting = 24 * time.Hour
		for _, f := range e.bin.files {
			waited, needed := f.waitedAt(e.now), isNeeded(f.Item)
			switch {
			case needed != f.InUse:
				e.putInBin(binFile{Item: f.Item, Counted: e.now, InUse: needed})
			case needed:
			case waited >= BinTime:
				due = append(due, f.Item)
			case e.now.Sub(f.Counted).Abs() >= worthWriting:
				e.putInBin(binFile{Item: f.Item, Counted: e.now, Waited: int64(waited / time.Second)})
			}
		}
		return due
	})
}

// DeleteForGood waits for the disk. It erases things that are in the bin now.
// A photo that something else still shows is kept.
func (l *Library) DeleteForGood(items ...Item) error {
	return l.erase(func(*eraser, func(Item) bool) []Item { return items })
}

// erase erases what choose returns. isNeeded tells it the photos that must stay.
func (l *Library) erase(choose func(e *eraser, isNeeded func(Item) bool) []Item) error {
	if err := l.Flush(); err != nil { // a waiting edit may have taken a thing out of the bin
		return err
	}
	return l.withLock(func(k *keeper) error {
		e := &eraser{contents: k.stored.contents, now: l.now()}
		needed := e.photosToKeep()
		isNeeded := func(item Item) bool {
			return item.Type == Photo && (needed[photo.ID(item.ID)] || len(k.stored.faults) > 0) // what cannot be read may show any
		}
		var photos []Item
		for _, item := range choose(e, isNeeded) {
			if item.Type == Photo {
				photos = append(photos, item)
			} else {
				e.erase(item)
			}
		}
		needed = e.photosToKeep() // now that the others are gone
		for _, item := range slices.DeleteFunc(photos, isNeeded) {
			e.erase(item)
		}
		changed := e.takeChanges()
		return k.commit(context.Background(), nil, e.contents, changed, e.files)
	})
}

func (e *eraser) erase(item Item) {
	if item.Type == DamagedFile {
		e.eraseDamaged(damagedFile{name: item.ID})
	} else if e.inBin(item) {
		itemTypes[item.Type].erase(e, item.ID)
		e.takeFromBin(item)
	}
}

func (e *eraser) eraseDamaged(file damagedFile) {
	if slices.ContainsFunc(e.damaged, file.is) {
		e.damaged = slices.DeleteFunc(slices.Clone(e.damaged), file.is)
		e.files = append(e.files, file.path())
	}
}

// eraseLevel also erases a received gift that has no other level left. The photos
// of a wrapped level go to the bin, or they would now show in the album.
func (e *eraser) eraseLevel(id string) {
	level := e.levels.at(id)
	var hiddenBefore map[photo.ID]bool
	if level.History.Wrapped {
		hiddenBefore = e.wrappedPhotos()
	}
	e.levels.remove(id)
	for _, gift := range e.collections.files {
		if gift.History.Received && slices.Contains(gift.Levels, id) && !slices.ContainsFunc(gift.Levels, e.levels.has) {
			e.collections.remove(gift.ID)
			e.takeFromBin(Item{Collection, gift.ID})
		}
	}
	if len(hiddenBefore) == 0 {
		return
	}
	stillHidden := e.wrappedPhotos()
	for _, shown := range level.hiddenPhotos() {
		if hiddenBefore[shown] && !stillHidden[shown] && shown.IsStored() {
			e.putInBin(binFile{Item: PhotoItem(shown), Counted: e.now})
		}
	}
}

func (e *eraser) erasePhoto(id string) {
	isErased := func(other photo.ID) bool { return other == photo.ID(id) }
	e.album.put(singleID, photoList{slices.DeleteFunc(slices.Clone(e.album.at(singleID).Photos), isErased)})
	e.photoFiles = slices.DeleteFunc(slices.Clone(e.photoFiles), isErased)
	e.changePortraits(func(all map[photo.ID]model.Portrait) { delete(all, photo.ID(id)) })
	e.files = append(e.files, pictureName(photo.ID(id)), thumbName(photo.ID(id)))
}

func (e *eraser) erasePlayer(id string) {
	if len(e.presentPlayers()) == 0 { // all are in the bin, so Players shows them all and they are in use
		return
	}
	e.players.put(singleID, playerList{slices.DeleteFunc(e.allPlayers(), func(p model.Player) bool { return p.ID == id })})
	e.results.remove(id)
	e.collections.remove(shelfID(id))
	for _, save := range e.saves.files {
		if save.Player == id {
			e.saves.remove(save.ID)
			e.takeFromBin(Item{Game, save.ID})
		}
	}
}

func (e *eraser) eraseSet(id string) {
	e.sets.put(singleID, setList{slices.DeleteFunc(slices.Clone(e.sets.at(singleID).Sets), func(set model.EmojiSet) bool { return set.ID == id })})
}

// photosToKeep returns those in use, and those that a damaged file may use once it is mended.
func (c *contents) photosToKeep() map[photo.ID]bool {
	needed := c.photosInUse()
	for _, damaged := range c.damaged {
		for _, id := range damaged.mentions {
			needed[id] = true
		}
	}
	return needed
}
