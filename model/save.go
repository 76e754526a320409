package model

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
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
	ID     string        `json:"id"`
	Player string        `json:"player"`
	Played time.Time     `json:"played"`
	Level  Preset        `json:"level"`
	Memory *MemoryRecord `json:"memory,omitzero"`
	Puzzle *PuzzleRecord `json:"puzzle,omitzero"`
	Tiles  *TilesRecord  `json:"tiles,omitzero"`
}

// Clone returns a copy that shares only the record with s.
func (s Save) Clone() Save {
	s.Level = s.Level.Clone()
	return s
}

// Validate replays the game, and reports what would keep it from being resumed.
func (s Save) Validate() error {
	if err := cmp.Or(s.CheckShape(), s.Level.Validate()); err != nil {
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

// CheckShape is the part of Validate that is quick enough for every move.
func (s Save) CheckShape() error {
	if err := cmp.Or(CheckID(s.ID), CheckID(s.Player), CheckID(s.Level.ID)); err != nil {
		return err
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

// Continues reports whether s is the same game as earlier, and has all its moves.
func (s Save) Continues(earlier Save) bool {
	return s.Player == earlier.Player && s.Level.ID == earlier.Level.ID &&
		(continues(s.Memory, earlier.Memory) || continues(s.Puzzle, earlier.Puzzle) || continues(s.Tiles, earlier.Tiles))
}

func continues[S game.State[S, M], M any](later, earlier *game.Record[S, M]) bool {
	return later != nil && earlier != nil && len(later.Moves) >= len(earlier.Moves) &&
		bytes.Equal(jsonfile.Canonical(later.Start), jsonfile.Canonical(earlier.Start)) &&
		bytes.Equal(jsonfile.Canonical(later.Moves[:len(earlier.Moves)]), jsonfile.Canonical(earlier.Moves))
}
