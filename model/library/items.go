package library

import (
	"cmp"
	"slices"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
)

// itemType is how the bin shows one type of thing, and how it erases one.
type itemType struct {
	// describe also reports whether the library has such a thing.
	describe func(c *contents, id string) (Binned, bool)
	erase    func(e *eraser, id string)
}

// itemTypes has every type but DamagedFile, which nobody puts in the bin.
var itemTypes = map[ItemType]itemType{
	Level:      {describeLevel, (*eraser).eraseLevel},
	Collection: {describeCollection, func(e *eraser, id string) { e.collections.remove(id) }},
	Draft:      {describeDraft, func(e *eraser, id string) { e.drafts.remove(id) }},
	Game:       {describeGame, func(e *eraser, id string) { e.saves.remove(id) }},
	Photo:      {describePhoto, (*eraser).erasePhoto},
	Player:     {describePlayer, (*eraser).erasePlayer},
	Set:        {describeSet, (*eraser).eraseSet},
}

func describeLevel(c *contents, id string) (Binned, bool) {
	f, found := c.levels.get(id)
	return Binned{Name: f.Name, Level: f.Clone()}, found
}

func describeCollection(c *contents, id string) (Binned, bool) {
	f, found := c.collections.get(id)
	if f.Card != nil {
		return Binned{Name: cmp.Or(f.Card.To, f.Card.From), Face: game.Face{Emoji: "🎁"}}, found
	}
	return Binned{Name: f.Name, Face: game.Face{Emoji: "🗂️"}}, found
}

func describeDraft(c *contents, id string) (Binned, bool) {
	d, found := c.drafts.get(id)
	return Binned{Name: d.Level.Name, Level: d.Level.Clone()}, found
}

func describeGame(c *contents, id string) (Binned, bool) {
	save, found := c.saves.get(id)
	return Binned{Name: save.Level.Name, Level: save.Level.Clone(), Played: save.Played}, found
}

func describePhoto(c *contents, id string) (Binned, bool) {
	ref := photo.Ref{ID: photo.ID(id)}
	return Binned{Face: game.Face{Photo: ref}}, slices.Contains(c.photoFiles, ref.ID) || slices.Contains(c.album.at(only).Photos, ref.ID)
}

func describePlayer(c *contents, id string) (Binned, bool) {
	players := c.allPlayers()
	i := indexOfPlayer(players, id)
	if i < 0 {
		return Binned{}, false
	}
	return Binned{Name: players[i].Name, Face: players[i].Face}, true
}

func describeSet(c *contents, id string) (Binned, bool) {
	sets := c.sets.at(only).Sets
	i := indexOfSet(sets, id)
	if i < 0 {
		return Binned{}, false
	}
	return Binned{Name: sets[i].Name, Face: game.Face{Emoji: sets[i].Pictures[0]}}, true
}

// eraser gathers what erasing things changes.
type eraser struct {
	contents
	now time.Time
	// files are those to remove that no table holds.
	files []string
}

// eraseLevel leaves the photos of an unopened gift to wait in the bin in their turn.
func (e *eraser) eraseLevel(id string) {
	level, hiddenBefore := e.levels.at(id), map[photo.ID]bool{}
	if level.History.Wrapped {
		hiddenBefore = e.surprises()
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
	stillHidden := e.surprises()
	for _, shown := range level.hiddenPhotos() {
		if hiddenBefore[shown] && !stillHidden[shown] && shown.IsStored() {
			e.putInBin(binFile{Item: PhotoItem(shown), Counted: e.now})
		}
	}
}

func (e *eraser) erasePhoto(id string) {
	isErased := func(other photo.ID) bool { return other == photo.ID(id) }
	e.album.put(only, photoList{slices.DeleteFunc(slices.Clone(e.album.at(only).Photos), isErased)})
	e.photoFiles = slices.DeleteFunc(slices.Clone(e.photoFiles), isErased)
	e.changePortraits(func(all map[photo.ID]model.Portrait) { delete(all, photo.ID(id)) })
	e.files = append(e.files, pictureName(photo.ID(id)), thumbName(photo.ID(id)))
}

func (e *eraser) erasePlayer(id string) {
	if len(e.presentPlayers()) == 0 { // then all are shown, and none was meant to go
		return
	}
	e.players.put(only, playerList{slices.DeleteFunc(e.allPlayers(), func(p model.Player) bool { return p.ID == id })})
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
	e.sets.put(only, setList{slices.DeleteFunc(slices.Clone(e.sets.at(only).Sets), func(set model.EmojiSet) bool { return set.ID == id })})
}
