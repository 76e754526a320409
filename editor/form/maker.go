package form

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
)

// Maker is how one of the games is made.
type Maker struct {
	// Sample is a level to start from, which plays as it is.
	Sample game.Level
	// Names are those that Picnic gives to new levels, the usual one first.
	Names []string
	// Summary says what its players do.
	Summary string
	NewPart func(*Form) Part
	// Conversions lead between this game and others, either way.
	Conversions []Conversion

	// Ideas are its cards under "Make a level".
	Ideas func(w Workshop) []Idea
	// OfPhotos is what two or more photos can become.
	OfPhotos func(w Workshop, ids []photo.ID) Idea
	// ForBirthday returns its levels of a gift, if any. It may wait for the disk.
	ForBirthday func(b Birthday) ([]model.Preset, error)
}

// Idea is something to make, as a large picture.
type Idea struct {
	Name string
	Draw func(size image.Point) *image.RGBA
	Make func()
}

// Birthday is what a birthday gift is made of.
type Birthday struct {
	Years int
	Age   model.Age
	// Photos has at least one face, and Pictures reads them.
	Photos   []game.Face
	Pictures photo.Reader
}

// Faces returns the photos, and then emoji to make up the numbers.
func (b Birthday) Faces() []game.Face {
	return slices.Concat(b.Photos, game.EmojiFaces(strings.Fields("🎂 🎈 🎁 🎉 🥳 👑 🍭 💐")))
}

// OfPhoto returns one level, of one of the photos.
func (b Birthday) OfPhoto(name string, face game.Face, of OfPhoto) ([]model.Preset, error) {
	level, err := of.read(b.Pictures, face.Photo.ID)
	if err != nil {
		return nil, err
	}
	return []model.Preset{model.Preset{Name: name}.With(level)}, nil
}

// Part is the share of a form that is particular to one game.
type Part interface {
	Tabs() []Tab
	Board() fyne.CanvasObject
	// Show brings the board up to date with a playable level, by way of Form.Deal.
	Show(level model.Preset)
	ApplyAge(level *model.Preset, age model.Age)
	TakePhotos(ids []photo.ID)
	DropPictures(level *model.Preset)
}

// A Chooser is a Part that remembers what the person chose, as other values may force changes on it.
type Chooser interface {
	// TakeAsChosen takes a level's values as the person's own choices.
	TakeAsChosen(level model.Preset)
}

// A Clamper is a Part whose values limit each other.
type Clamper interface {
	// Clamp makes a changed level possible, as near to the person's choices as can be.
	Clamp(level *model.Preset)
}
