package library

import (
	"cmp"
	"context"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/internal/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// eraser gathers what erasing things changes.
type eraser struct {
	contents
	now time.Time
	// isBlind is set if a file cannot be read, and so may show any photo.
	isBlind bool
	// erasedLevels and erasedPhotos are gone from the bin, and what hangs on them has yet to follow.
	erasedLevels map[string]levelFile
	erasedPhotos []photo.ID
	// files are those to remove that no table holds.
	files []string
}

// Tidy waits for the disk. It counts the days of what is in the bin, and erases what has
// waited for BinTime. It erases nothing else, whatever is missing or unused: an erased
// level's drafts stay, and its games begin their own wait in the bin.
func (l Bin) Tidy() error {
	return l.erase(func(e *eraser) {
		e.eraseAll(e.countDays(), func(game Item) {
			if !e.inBin(game) {
				e.putInBin(binFile{Item: game, Counted: e.now})
			}
		})
	})
}

// countDays returns what has waited long enough.
func (e *eraser) countDays() (due []Item) {
	const worthWriting = 24 * time.Hour
	needed := e.photosToKeep()
	for _, f := range e.bin.files {
		waited := f.waitedAt(e.now)
		isNeeded := f.Type == Photo && (e.isBlind || needed[photo.ID(f.ID)])
		switch {
		case isNeeded != f.InUse:
			f.Counted, f.Waited, f.InUse = e.now, 0, isNeeded
			e.putInBin(f)
		case isNeeded:
		case waited >= BinTime:
			due = append(due, f.Item)
		case e.now.Sub(f.Counted).Abs() >= worthWriting:
			f.Counted, f.Waited = e.now, int64(waited/time.Second)
			e.putInBin(f)
		}
	}
	return due
}

// DeleteForGood waits for the disk. It erases things that are in the bin now, and with a
// level its games and drafts. A photo that something still shows is kept, which is an error
// only if nothing else was asked for. So is one that an unreadable file may show, and that always is.
func (l Bin) DeleteForGood(items ...Item) error {
	var refusal error
	err := l.erase(func(e *eraser) {
		e.eraseDraftsOf(items)
		e.eraseAll(items, e.eraseGame)
		kept := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !e.inBin(item) })
		refusal = e.explainKeeping(kept, len(kept) == len(items))
	})
	return cmp.Or(err, refusal)
}

func (e *eraser) explainKeeping(photos []Item, wasAllKept bool) error {
	needed := e.photosToKeep()
	if slices.ContainsFunc(photos, func(item Item) bool { return !needed[photo.ID(item.ID)] }) {
		return problem.New("Photos stay in the bin for now. Picnic cannot read one of its files, which may use them. If a newer Picnic made it, update Picnic.")
	}
	if len(photos) > 0 && wasAllKept {
		return problem.New("This photo is still in use, so it stays in the bin.")
	}
	return nil
}

// erase commits what work erases.
func (l *Library) erase(work func(*eraser)) error {
	if err := l.Flush(); err != nil { // a waiting edit may have taken a thing out of the bin
		return err
	}
	return l.withLock(func(k *keeper) error {
		e := &eraser{contents: k.stored.contents, now: l.now(), isBlind: len(k.stored.faults) > 0, erasedLevels: map[string]levelFile{}}
		work(e)
		changed := e.takeChanges()
		return k.commit(context.Background(), nil, e.contents, changed, e.files)
	})
}

// eraseAll erases those of some things that are in the bin, except photos that must stay.
// It leaves each game of an erased level to endGame.
func (e *eraser) eraseAll(items []Item, endGame func(Item)) {
	hidden := e.wrappedPhotos()
	var photos []Item
	for _, item := range items {
		if item.Type == Photo {
			photos = append(photos, item)
		} else {
			e.erase(item)
		}
	}
	e.endGames(endGame)
	e.eraseEmptiedGifts()
	photos = append(photos, e.binPhotosOfErased(hidden)...)

	needed := e.photosToKeep() // now that the others are gone
	for _, item := range photos {
		if !e.isBlind && !needed[photo.ID(item.ID)] {
			e.erase(item)
		}
	}
	e.forgetErasedPhotos()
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

func (e *eraser) eraseLevel(id string) {
	e.erasedLevels[id] = e.levels.at(id)
	e.levels.remove(id)
}

// eraseDraftsOf erases the drafts of those of some things that are levels in the bin.
func (e *eraser) eraseDraftsOf(items []Item) {
	isAsked := lists.Set(items)
	for id, d := range e.drafts.files {
		if level := (Item{Level, d.Level.ID}); isAsked[level] && e.inBin(level) {
			e.drafts.remove(id)
			e.takeFromBin(Item{Draft, id})
		}
	}
}

func (e *eraser) eraseGame(game Item) {
	e.saves.remove(game.ID)
	e.takeFromBin(game)
}

// endGames erases the games that would give a gift away. They went out of sight with their level.
func (e *eraser) endGames(endOther func(Item)) {
	for id, save := range e.saves.files {
		level, isErased := e.erasedLevels[save.Level.ID]
		switch {
		case !isErased:
		case level.History.Wrapped, level.tookBackFrom(save):
			e.eraseGame(Item{Game, id})
		default:
			endOther(Item{Game, id})
		}
	}
}

// eraseEmptiedGifts erases each received gift that has just lost its last level.
func (e *eraser) eraseEmptiedGifts() {
	isErased := func(level string) bool {
		_, found := e.erasedLevels[level]
		return found
	}
	for _, gift := range e.collections.files {
		if gift.History.Received && slices.ContainsFunc(gift.Levels, isErased) && !slices.ContainsFunc(gift.Levels, e.levels.has) {
			e.collections.remove(gift.ID)
			e.takeFromBin(Item{Collection, gift.ID})
		}
	}
}

// binPhotosOfErased puts in the bin the photos that only erased levels kept hidden, or they
// would now show in the album. It returns those that their giver took back, which must not show there either.
func (e *eraser) binPhotosOfErased(hiddenBefore map[photo.ID]bool) (takenBack []Item) {
	stillHidden := e.wrappedPhotos()
	for _, level := range e.erasedLevels {
		for _, id := range level.hiddenPhotos() {
			if !hiddenBefore[id] || stillHidden[id] || !id.IsStored() {
				continue
			}
			e.putInBin(binFile{Item: PhotoItem(id), Counted: e.now})
			if slices.Contains(level.History.Replaced, id) {
				takenBack = append(takenBack, PhotoItem(id))
			}
		}
	}
	return takenBack
}

func (e *eraser) erasePhoto(id string) {
	e.erasedPhotos = append(e.erasedPhotos, photo.ID(id))
	e.files = append(e.files, pictureName(photo.ID(id)), thumbName(photo.ID(id)))
}

func (e *eraser) forgetErasedPhotos() {
	if len(e.erasedPhotos) == 0 {
		return
	}
	e.album.put(singleID, photoList{lists.Without(e.album.at(singleID).Photos, e.erasedPhotos)})
	e.photoFiles = lists.Without(e.photoFiles, e.erasedPhotos)
	e.changePortraits(func(all map[photo.ID]model.Portrait) {
		for _, id := range e.erasedPhotos {
			delete(all, id)
		}
	})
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
			e.eraseGame(Item{Game, save.ID})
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
