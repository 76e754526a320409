// Package model is what a family makes and plays, as plain data: levels, games in
// progress, players and settings. Package library keeps them.
package model

import (
	"slices"
	"strings"
	"unicode/utf8"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/internal/lists"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

// Format is the version of every file that this Picnic writes.
const Format = jsonfile.Format

// MaxMessage is the most characters in a gift's message.
const MaxMessage = 1000

// Kind is one of the games. Its value is the game's key in a preset.
type Kind string

// The games.
const (
	Memory Kind = "memory"
	Puzzle Kind = "puzzle"
	Tiles  Kind = "tiles"
)

// Gift is what winning a level reveals.
type Gift struct {
	From    string `json:"from"`
	Message string `json:"message"`
}

// Validate reports a sender or a message that is too long.
func (g Gift) Validate() error {
	if utf8.RuneCountInString(g.Message) > MaxMessage {
		return problem.In("message", "A message can have at most %d characters.", MaxMessage)
	}
	return checkName("from", g.From)
}

// Preset is a named level of exactly one game. Its ID is empty until it is
// first saved; the library sets ID and Revision.
type Preset struct {
	ID       string        `json:"id"`
	Revision int           `json:"revision"`
	Name     string        `json:"name"`
	Gift     *Gift         `json:"gift,omitzero"`
	Memory   *memory.Level `json:"memory,omitzero"`
	Puzzle   *puzzle.Level `json:"puzzle,omitzero"`
	Tiles    *tiles.Level  `json:"tiles,omitzero"`
}

// Kind returns the preset's game, or "" unless it has exactly one.
func (p Preset) Kind() Kind { return kindOf(p.Memory != nil, p.Puzzle != nil, p.Tiles != nil) }

func kindOf(isMemory, isPuzzle, isTiles bool) Kind {
	switch [3]bool{isMemory, isPuzzle, isTiles} {
	case [3]bool{0: true}:
		return Memory
	case [3]bool{1: true}:
		return Puzzle
	case [3]bool{2: true}:
		return Tiles
	}
	return ""
}

// Validate reports the first value that keeps the level from being saved.
func (p Preset) Validate() error {
	if err := p.checkDraft(); err != nil {
		return err
	}
	if strings.TrimSpace(p.Name) == "" {
		return problem.In("name", "Give the level a name.")
	}
	if err := checkName("name", p.Name); err != nil {
		return err
	}
	if p.Gift != nil {
		if err := p.Gift.Validate(); err != nil {
			return err
		}
	}
	return p.checkGame()
}

// IsPlayable reports whether the game can be dealt and drawn, whatever the level's name.
func (p Preset) IsPlayable() bool { return p.Kind() != "" && p.checkGame() == nil }

// checkDraft is the part of Validate that holds even halfway through an edit.
func (p Preset) checkDraft() error {
	switch {
	case p.ID != "" && CheckID(p.ID) != nil:
		return CheckID(p.ID)
	case p.Revision < 0:
		return problem.In("revision", "The revision cannot be negative.")
	case p.Kind() == "":
		return problem.New("A level needs exactly one of \"memory\", \"puzzle\" and \"tiles\".")
	}
	return nil
}

func (p Preset) checkGame() error {
	switch p.Kind() {
	case Memory:
		return p.Memory.Validate()
	case Puzzle:
		return p.Puzzle.Validate()
	default:
		return p.Tiles.Validate()
	}
}

// Clone returns a copy that shares nothing with p.
func (p Preset) Clone() Preset {
	p.Gift, p.Memory, p.Puzzle, p.Tiles = copyOf(p.Gift), copyOf(p.Memory), copyOf(p.Puzzle), copyOf(p.Tiles)
	if m := p.Memory; m != nil {
		m.Pairs, m.Seats = slices.Clone(m.Pairs), slices.Clone(m.Seats)
	}
	if t := p.Tiles; t != nil {
		t.Faces, t.Outline = slices.Clone(t.Faces), slices.Clone(t.Outline)
	}
	return p
}

func copyOf[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}

// InPlay returns a copy without what the game never shows.
func (p Preset) InPlay() Preset {
	p = p.Clone()
	if p.Tiles != nil {
		p.Tiles.Faces = p.Tiles.Faces[:p.Tiles.Kinds]
	}
	return p
}

// Photos returns each photo that the level uses, once, in order of use.
func (p Preset) Photos() []photo.ID {
	var ids []photo.ID
	for _, ref := range p.PhotoRefs() {
		ids = append(ids, ref.ID)
	}
	return lists.Distinct(ids)
}

// PhotoRefs points at every use of a photo.
func (p Preset) PhotoRefs() []*photo.Ref {
	var refs []*photo.Ref
	if p.Puzzle != nil {
		refs = append(refs, &p.Puzzle.Photo)
	}
	for _, face := range p.faces() {
		refs = append(refs, &face.Photo)
	}
	return slices.DeleteFunc(refs, func(ref *photo.Ref) bool { return ref.ID == "" })
}

func (p Preset) faces() []*game.Face {
	var faces []*game.Face
	if p.Memory != nil {
		for i := range p.Memory.Pairs {
			faces = append(faces, &p.Memory.Pairs[i].Face, &p.Memory.Pairs[i].Partner)
		}
	}
	if p.Tiles != nil {
		for i := range p.Tiles.Faces {
			faces = append(faces, &p.Tiles.Faces[i])
		}
	}
	return faces
}
