package contents

import (
	"slices"
	"time"

	"picnic/model"
	"picnic/model/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Eraser gathers what erasing things changes.
type Eraser struct {
	Tables
	now time.Time
	// isBlind is set if a file cannot be read, and so may show any photo.
	isBlind bool
	// erasedLevels and erasedPhotos are gone from the bin, and what hangs on them has yet to follow.
	erasedLevels map[string]LevelFile
	erasedPhotos []photo.ID
	// Files are those to remove that no table holds.
	Files []string
}

// NewEraser returns one that works on a copy of c.
func NewEraser(c Tables, now time.Time, isBlind bool) *Eraser {
	return &Eraser{Tables: c, now: now, isBlind: isBlind, erasedLevels: map[string]LevelFile{}}
}

// Tidy counts the days of what is in the bin, and erases what has waited long enough.
func (e *Eraser) Tidy() {
	e.eraseAll(e.countDays(), func(game Item) {
		if !e.InBin(game) {
			e.PutInBin(BinFile{Item: game, Counted: e.now})
		}
	})
}

// countDays returns what has waited long enough.
func (e *Eraser) countDays() (due []Item) {
	const worthWriting = 24 * time.Hour
	needed := e.PhotosToKeep()
	for _, f := range e.Bin.Files {
		waited := f.WaitedAt(e.now)
		isNeeded := f.Type == Photo && (e.isBlind || needed[photo.ID(f.ID)])
		switch {
		case isNeeded != f.InUse:
			f.Counted, f.Waited, f.InUse = e.now, 0, isNeeded
			e.PutInBin(f)
		case isNeeded:
		case waited >= BinTime:
			due = append(due, f.Item)
		case e.now.Sub(f.Counted).Abs() >= worthWriting:
			f.Counted, f.Waited = e.now, int64(waited/time.Second)
			e.PutInBin(f)
		}
	}
	return due
}

// DeleteForGood erases things that are in the bin, and says why it has kept a photo.
func (e *Eraser) DeleteForGood(items []Item) error {
	e.eraseDraftsOf(items)
	e.eraseAll(items, e.eraseGame)
	photos := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !e.InBin(item) })
	needed := e.PhotosToKeep()
	if slices.ContainsFunc(photos, func(item Item) bool { return !needed[photo.ID(item.ID)] }) {
		return problem.New("Photos stay in the bin for now. Picnic cannot read one of its files, which may use them. If a newer Picnic made it, update Picnic.")
	}
	if len(photos) > 0 && len(photos) == len(items) {
		return problem.New("This photo is still in use, so it stays in the bin.")
	}
	return nil
}

// eraseAll erases those of some things that are in the bin, except photos that must stay.
// It leaves each game of an erased level to endGame.
func (e *Eraser) eraseAll(items []Item, endGame func(Item)) {
	hidden := e.WrappedPhotos()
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

	needed := e.PhotosToKeep() // now that the others are gone
	for _, item := range photos {
		if !e.isBlind && !needed[photo.ID(item.ID)] {
			e.erase(item)
		}
	}
	e.forgetErasedPhotos()
}

func (e *Eraser) erase(item Item) {
	switch id := item.ID; {
	case item.Type == DamagedFile:
		e.eraseDamaged(AsideFile{Name: id})
	case !e.InBin(item):
	case item.Type == Level:
		e.erasedLevels[id] = e.Levels.At(id)
		e.Levels.Remove(id)
	case item.Type == Collection:
		e.Collections.Remove(id)
	case item.Type == Draft:
		e.Drafts.Remove(id)
	case item.Type == Game:
		e.Saves.Remove(id)
	case item.Type == Photo:
		e.erasedPhotos = append(e.erasedPhotos, photo.ID(id))
		e.Files = append(e.Files, PictureName(photo.ID(id)), ThumbName(photo.ID(id)))
	case item.Type == Player:
		e.erasePlayer(id)
	case item.Type == Set:
		sets := slices.Clone(e.Sets.Only().Sets)
		e.Sets.PutOnly(SetList{slices.DeleteFunc(sets, func(set model.EmojiSet) bool { return set.ID == id })})
	}
	e.TakeFromBin(item)
}

func (e *Eraser) eraseDamaged(file AsideFile) {
	if slices.ContainsFunc(e.Damaged, file.Is) {
		e.Damaged = slices.DeleteFunc(slices.Clone(e.Damaged), file.Is)
		e.Files = append(e.Files, file.Path())
	}
}

// eraseDraftsOf erases the drafts of those of some things that are levels in the bin.
func (e *Eraser) eraseDraftsOf(items []Item) {
	isAsked := lists.Set(items)
	for id, d := range e.Drafts.Files {
		if level := Level.Item(d.Level.ID); isAsked[level] && e.InBin(level) {
			e.Drafts.Remove(id)
			e.TakeFromBin(Draft.Item(id))
		}
	}
}

func (e *Eraser) eraseGame(game Item) {
	e.Saves.Remove(game.ID)
	e.TakeFromBin(game)
}

// endGames erases the games that would give a gift away. They went out of sight with their level.
func (e *Eraser) endGames(endOther func(Item)) {
	for id, save := range e.Saves.Files {
		level, isErased := e.erasedLevels[save.Level.ID]
		switch {
		case !isErased:
		case level.History.Wrapped, level.tookBackFrom(save):
			e.eraseGame(Game.Item(id))
		default:
			endOther(Game.Item(id))
		}
	}
}

// eraseEmptiedGifts erases each received gift that has just lost its last level.
func (e *Eraser) eraseEmptiedGifts() {
	isErased := func(level string) bool {
		_, found := e.erasedLevels[level]
		return found
	}
	for _, gift := range e.Collections.Files {
		if gift.History.Received && slices.ContainsFunc(gift.Levels, isErased) && !slices.ContainsFunc(gift.Levels, e.Levels.Has) {
			e.Collections.Remove(gift.ID)
			e.TakeFromBin(Collection.Item(gift.ID))
		}
	}
}

// binPhotosOfErased puts in the bin the photos that only erased levels kept hidden, or they
// would now show in the album. It returns those that their giver took back, which must not show there either.
func (e *Eraser) binPhotosOfErased(hiddenBefore map[photo.ID]bool) (takenBack []Item) {
	stillHidden := e.WrappedPhotos()
	for _, level := range e.erasedLevels {
		for _, id := range level.HiddenPhotos() {
			if !hiddenBefore[id] || stillHidden[id] || !id.IsStored() {
				continue
			}
			e.PutInBin(BinFile{Item: PhotoItem(id), Counted: e.now})
			if slices.Contains(level.History.Replaced, id) {
				takenBack = append(takenBack, PhotoItem(id))
			}
		}
	}
	return takenBack
}

func (e *Eraser) forgetErasedPhotos() {
	if len(e.erasedPhotos) == 0 {
		return
	}
	e.Album.PutOnly(PhotoList{lists.Without(e.Album.Only().Photos, e.erasedPhotos)})
	e.PhotoFiles = lists.Without(e.PhotoFiles, e.erasedPhotos)
	e.ChangePortraits(func(all map[photo.ID]model.Portrait) {
		for _, id := range e.erasedPhotos {
			delete(all, id)
		}
	})
}

func (e *Eraser) erasePlayer(id string) {
	if len(e.PresentPlayers()) == 0 { // all are in the bin, so Players shows them all and they are in use
		return
	}
	e.Players.PutOnly(PlayerList{slices.DeleteFunc(e.AllPlayers(), func(p model.Player) bool { return p.ID == id })})
	e.Results.Remove(id)
	e.Collections.Remove(ShelfID(id))
	for _, save := range e.Saves.Files {
		if save.Player == id {
			e.eraseGame(Game.Item(save.ID))
		}
	}
}

// PhotosToKeep returns those in use, and those that a damaged file may use once it is mended.
func (c *Tables) PhotosToKeep() map[photo.ID]bool {
	needed := c.PhotosInUse()
	for _, damaged := range c.Damaged {
		for _, id := range damaged.Mentions {
			needed[id] = true
		}
	}
	return needed
}
