// Package model keeps what a family makes and plays: presets, the library of
// files on disk, and the packs that carry them between devices.
package model

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

// Format is the version of every file that this Picnic writes.
const Format = jsonfile.Format

// The most characters in the name of a level, player, sender or emoji set, and
// in a gift's message.
const (
	MaxName    = 80
	MaxMessage = 1000
)

// ErrNewer is the cause of the error for anything made by a newer Picnic.
var ErrNewer = jsonfile.ErrNewer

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
// first saved; the library sets ID, Revision and Format.
type Preset struct {
	Format   int           `json:"format"`
	ID       string        `json:"id"`
	Revision int           `json:"revision"`
	Name     string        `json:"name"`
	Gift     *Gift         `json:"gift,omitzero"`
	Memory   *memory.Level `json:"memory,omitzero"`
	Puzzle   *puzzle.Level `json:"puzzle,omitzero"`
	Tiles    *tiles.Level  `json:"tiles,omitzero"`
}

// ReadPreset reads and validates a preset, as Picnic or a person wrote it.
func ReadPreset(r io.Reader) (Preset, error) {
	level, err := decode(r, (*shelved).check)
	if err = cmp.Or(err, level.checkScenes()); err != nil {
		return Preset{}, err
	}
	return level.Preset, nil
}

// checkScenes reports a built-in picture that this Picnic lacks.
func (p Preset) checkScenes() error {
	for _, id := range p.Photos() {
		if !isStored(id) && !slices.Contains(Scenes(), id) {
			return problem.In("photo", "Picnic has no picture called %s. Check its spelling, or update Picnic.", string(id))
		}
	}
	return nil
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

// checkDraft is the part of Validate that holds even halfway through an edit.
func (p Preset) checkDraft() error {
	switch {
	case p.ID != "" && !validID(p.ID):
		return badID()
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

// Photos returns each photo that the level uses, once, in order of use.
func (p Preset) Photos() []photo.ID {
	var ids []photo.ID
	for _, ref := range p.refs() {
		ids = append(ids, ref.ID)
	}
	return distinct(ids)
}

// refs points at every use of a photo.
func (p Preset) refs() []*photo.Ref {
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

// An id names a file. Five characters are more than Windows' devices have
// (con, lpt1), and small letters suit disks that ignore case.
func validID(id string) bool {
	return len(id) >= 5 && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func badID() error {
	return problem.In("id", "An id has 5 to 64 small letters, digits and hyphens.")
}

func newID() string {
	var id [16]byte
	_, _ = rand.Read(id[:]) // it never fails
	return hex.EncodeToString(id[:])
}

func checkName(field, name string) error {
	switch {
	case utf8.RuneCountInString(name) > MaxName:
		return problem.In(field, "A name can have at most %d characters.", MaxName)
	case strings.ContainsFunc(name, unicode.IsControl):
		return problem.In(field, "A name must fit on one line, without tabs.")
	}
	return nil
}
