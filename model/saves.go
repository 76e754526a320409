package model

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/problem"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

// The record of a round of each game.
type (
	// MemoryRecord is a round of memory.
	MemoryRecord = game.Record[memory.State, memory.Move]
	// PuzzleRecord is a round of the puzzle.
	PuzzleRecord = game.Record[puzzle.State, puzzle.Move]
	// TilesRecord is a round of tiles.
	TilesRecord = game.Record[tiles.State, tiles.Move]
)

// Save is a player's game in progress: the level as it was when dealt, and the
// record for its kind. Records are shared, so nothing may change one.
type Save struct {
	Player string        `json:"player"`
	Played time.Time     `json:"played"`
	Level  Preset        `json:"level"`
	Memory *MemoryRecord `json:"memory,omitzero"`
	Puzzle *PuzzleRecord `json:"puzzle,omitzero"`
	Tiles  *TilesRecord  `json:"tiles,omitzero"`
}

// saveKey is the stem of a save's file.
type saveKey string

func keyOf(player, level string) saveKey { return saveKey(player + "_" + level) }

func (s Save) key() saveKey { return keyOf(s.Player, s.Level.ID) }

func (s Save) clone() Save {
	s.Level = s.Level.Clone()
	return s
}

func (s *Save) checkAs(key saveKey) error {
	if key != s.key() {
		return misnamed(string(s.key()))
	}
	if err := cmp.Or(s.checkShape(), s.Level.Validate()); err != nil {
		return err
	}
	var err error
	switch s.Level.Kind() {
	case Memory:
		_, err = game.Resume(*s.Memory)
	case Puzzle:
		_, err = game.Resume(*s.Puzzle)
	case Tiles:
		_, err = game.Resume(*s.Tiles)
	}
	if err == nil && !s.fitsLevel() {
		return notItsLevel()
	}
	return err
}

// checkShape is the part of the check that is quick enough for every move.
func (s Save) checkShape() error {
	if !validID(s.Player) || !validID(s.Level.ID) {
		return badID()
	}
	if kind := s.Level.Kind(); kind == "" || kind != kindOf(s.Memory != nil, s.Puzzle != nil, s.Tiles != nil) {
		return notItsLevel()
	}
	return nil
}

// fitsLevel reports whether the level has all that drawing the deal takes.
func (s Save) fitsLevel() bool {
	switch s.Level.Kind() {
	case Memory:
		faces := s.Level.Memory.Faces()
		return !slices.ContainsFunc(s.Memory.Start.Level().Faces(), func(f game.Face) bool { return !slices.Contains(faces, f) })
	case Puzzle:
		dealt, level := s.Puzzle.Start.Level(), s.Level.Puzzle
		return dealt.Photo == level.Photo && dealt.Columns == level.Columns && dealt.Rows == level.Rows
	default:
		return s.Tiles.Start.Kinds() <= len(s.Level.Tiles.Faces)
	}
}

func notItsLevel() error { return problem.New("This saved game does not belong to its level.") }

// saveChange is a save to write or, with drop, to remove.
type saveChange struct {
	save Save
	drop bool
}

func (c *saveChange) apply(saves map[saveKey]Save, key saveKey) {
	if c.drop {
		delete(saves, key)
	} else {
		saves[key] = c.save
	}
}

// saveQueue holds the latest change to each save until it is on disk.
type saveQueue struct {
	waiting   map[saveKey]*saveChange
	draining  bool // a goroutine is writing
	fresh     bool // there is a change that it has not tried
	failing   bool
	onFailure func(error)
}

// Saves returns a player's games in progress, the last played first.
func (l *Library) Saves(player string) []Save {
	var saves []Save
	l.mu.RLock()
	for _, save := range l.held.saves {
		if save.Player == player {
			saves = append(saves, save.clone())
		}
	}
	l.mu.RUnlock()
	slices.SortFunc(saves, func(a, b Save) int { return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(a.Level.ID, b.Level.ID)) })
	return saves
}

// SavedGame returns a player's game in progress of a level. One that came from
// disk has been replayed and checked against its level.
func (l *Library) SavedGame(player, level string) (Save, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	save, ok := l.held.saves[keyOf(player, level)]
	return save.clone(), ok
}

// KeepGame saves a game in the background, and sets its Played time. A level
// that has no id yet, as when it is tried in the editor, is not kept.
func (l *Library) KeepGame(save Save) {
	if save.Level.ID == "" {
		return
	}
	save.Played, save.Level.Format = l.now(), Format
	if err := save.checkShape(); err != nil {
		go l.reportSave(err)
		return
	}
	l.enqueue(save.key(), &saveChange{save: save.clone()})
}

// DropGame forgets a game in progress, in the background.
func (l *Library) DropGame(player, level string) {
	if validID(player) && validID(level) {
		l.enqueue(keyOf(player, level), &saveChange{drop: true})
	}
}

// OnSaveFailed sets what is called, on another goroutine, when games stop
// being written. It is called again only after a write has worked. What failed
// is tried again with each move and each Flush.
func (l *Library) OnSaveFailed(report func(error)) {
	l.publish(func() { l.queue.onFailure = report })
}

func (l *Library) enqueue(key saveKey, change *saveChange) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change.apply(l.held.saves, key)
	l.queue.waiting[key], l.queue.fresh = change, true
	if !l.queue.draining {
		l.queue.draining = true
		go l.drain()
	}
}

func (l *Library) drain() {
	for {
		var fresh bool
		l.publish(func() {
			fresh = l.queue.fresh
			l.queue.fresh, l.queue.draining = false, fresh
		})
		if !fresh {
			return
		}
		l.reportSave(l.Flush())
	}
}

func (l *Library) reportSave(err error) {
	l.mu.Lock()
	report, first := l.queue.onFailure, !l.queue.failing
	l.queue.failing = err != nil
	l.mu.Unlock()
	if err != nil && first && report != nil {
		report(err)
	}
}

// Flush returns once every game kept or dropped so far is so on disk.
func (l *Library) Flush() error {
	if len(l.waitingSaves()) == 0 {
		return nil
	}
	return l.locked(func() (failed error) {
		for key, change := range l.waitingSaves() {
			err := l.writeSave(jsonName(savesFolder, string(key)), change)
			failed = cmp.Or(failed, err)
			l.publish(func() {
				if (err == nil || errors.Is(err, ErrNewer)) && l.queue.waiting[key] == change {
					delete(l.queue.waiting, key)
				}
			})
		}
		return failed
	})
}

func (l *Library) waitingSaves() map[saveKey]*saveChange {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return maps.Clone(l.queue.waiting)
}

func (l *Library) writeSave(name string, change *saveChange) error {
	if change.drop {
		return l.remove(name)
	}
	if err := l.replaceable(name); err != nil {
		return err
	}
	return store(l, name, change.save)
}
