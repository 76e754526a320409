// Package jigsaw makes jigsaws.
package jigsaw

import (
	"image"

	"picnic/editor/form"
	"picnic/editor/photos"
	"picnic/model"
	"picnic/model/game"
	"picnic/model/jigsaw"
	"picnic/model/photo"
	"picnic/ui/games"
	"picnic/ui/i18n"
)

// Maker returns how jigsaws are made.
func Maker() form.Maker {
	return form.Maker{
		Sample: sample(), Names: []string{i18n.T("Our jigsaw")}, Summary: i18n.T("Fit interlocking pieces together"),
		NewPart: newPart, Conversions: conversions(), Ideas: ideas, OfPhotos: ofPhotos, ForBirthday: forBirthday,
	}
}

func sample() *jigsaw.Level {
	return &jigsaw.Level{Photo: photo.Ref{ID: "scene-harbour"}, Columns: 6, Rows: 4, Outlines: true}
}

// ages has fewer pieces for a gift, where a jigsaw is one game of several and has no guide.
var ages = map[model.Age]struct {
	pieces, inGift  int
	ghost, outlines bool
}{
	model.Toddler: {4, 4, true, true}, model.Child: {20, 12, false, true}, model.Teenager: {150, 36, false, false},
	model.GrownUp: {100, 24, false, false}, model.Grandparent: {48, 12, false, true},
}

// like makes jigsaws with a level's aids, and about so many pieces.
func like(level jigsaw.Level, pieces int) form.OfPhoto {
	return func(id photo.ID, picture *image.RGBA) (game.Level, error) {
		made := level.WithPieces(pieces, picture.Rect.Size())
		made.Photo = photo.Ref{ID: id}
		return &made, nil
	}
}

func forAge(age model.Age) form.OfPhoto {
	return like(jigsaw.Level{Ghost: ages[age].ghost, Outlines: ages[age].outlines}, ages[age].pieces)
}

func ideas(w form.Workshop) []form.Idea {
	return []form.Idea{{Name: i18n.T("A photo jigsaw"), Draw: w.Cover(sample()), Make: func() {
		photos.Pick(w.App, false, func(ids []photo.ID) { w.OpenPhotos(ids, like(*sample(), sample().Count())) })
	}}}
}

func ofPhotos(w form.Workshop, ids []photo.ID) form.Idea {
	series := form.Series{
		Title: i18n.T("A jigsaw from each"), Button: i18n.Count(len(ids), "Make %d jigsaw", "Make %d jigsaws"),
		Working: i18n.T("Making jigsaws"), Icon: games.Of(jigsaw.Kind).Icon, ForAge: forAge,
	}
	shown := sample()
	shown.Photo.ID = ids[0]
	return form.Idea{Name: series.Title, Draw: w.Cover(shown), Make: func() { w.AskForSeries(series, ids) }}
}

// forBirthday makes a small jigsaw of the second photo, as the puzzle has the first.
func forBirthday(b form.Birthday) ([]model.Preset, error) {
	if len(b.Photos) < 2 {
		return nil, nil
	}
	aids := jigsaw.Level{Ghost: ages[b.Age].ghost, Outlines: true}
	return b.OfPhoto(i18n.T("Birthday jigsaw"), b.Photos[1], like(aids, ages[b.Age].inGift))
}
