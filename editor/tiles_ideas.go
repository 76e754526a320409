package editor

import (
	"picnic/model"
	"picnic/model/game"
	"picnic/model/photo"
	"picnic/model/tiles"
	"picnic/ui/games"
	"picnic/ui/i18n"
)

func (e editor) tileHeapIdea() idea {
	shown, _ := model.FindBuiltIn("tiles-heart")
	return idea{i18n.T("A tile heap"), games.DrawCover(e.app.Painter, shown, false), func() { e.openSample(tiles.Kind, "") }}
}

func (e editor) tilesOfIdea(ids []photo.ID) idea {
	shown := tilesFor(model.Toddler)
	shown.Faces, shown.Kinds = wholeFaces(ids), min(len(ids), shown.Kinds)
	return idea{i18n.T("A tile game"), games.DrawCover(e.app.Painter, model.Preset{Tiles: &shown}, false), func() {
		e.facesOf(ids, func(faces []game.Face) {
			part := e.openSample(tiles.Kind, "").part.(*tilesPart)
			const mostAtFirst = 10
			part.wanted.kinds = max(part.wanted.kinds, min(len(faces), mostAtFirst))
			part.faces.add(faces)
		})
	}}
}

// heapFor returns a finished game in the shape of some letters. It is for a gift, and so easy at any age.
func heapFor(age model.Age, name string, faces []game.Face, letters string) (model.Preset, error) {
	outline, err := tiles.Lettered(letters)
	if err != nil {
		return model.Preset{}, err
	}
	if age == model.Teenager || age == model.GrownUp {
		age = model.Child
	}
	level := tilesFor(age)
	level.Faces, level.Kinds, level.Piles = faces[:min(len(faces), tiles.MaxKinds)], min(level.Kinds, len(faces)), 0
	level = level.Filling(outline, needsWholeBoard(letters))
	level.NoLosing = level.NoLosing || age == model.Grandparent
	return model.Preset{Name: name, Tiles: &level}, nil
}
