package editor

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/ui/games"
	memoryui "picnic/ui/games/memory"
	"picnic/ui/i18n"
	"picnic/ui/paint"
)

func whosWhoName() string   { return i18n.T("Who's who") }
func wordPairsName() string { return i18n.T("Our word pairs") }

func (e editor) drawPairs(colour color.NRGBA, texts ...string) func(size image.Point) *image.RGBA {
	var pairs [2]memory.Pair
	for i := range pairs {
		pairs[i] = memory.Pair{Face: memory.FaceOfText(texts[2*i]), Partner: memory.FaceOfText(texts[2*i+1])}
	}
	return func(size image.Point) *image.RGBA { return memoryui.PairsCover(e.app.Painter, pairs, colour, size) }
}

func (e editor) openMemory(name string) *memoryPart {
	return e.openSample(memory.Kind, name).part.(*memoryPart)
}

// openWordPairs starts with no pairs, as no sample has words.
func (e editor) openWordPairs() *faceList {
	level := model.Preset{Name: e.freeName(wordPairsName()), Memory: &memory.Level{Cards: memory.MinCards}}
	return e.openNew(level).part.(*memoryPart).faces
}

func (e editor) whosWhoIdea() idea {
	return idea{whosWhoName(), e.drawPairs(paint.Tomato, "👵", i18n.T("Nan"), "👨", i18n.T("Dad")), func() {
		e.pickPhotos(true, func(ids []photo.ID) {
			e.facesOf(ids, func(faces []game.Face) {
				part := e.openMemory(whosWhoName())
				part.faces.add(faces)
				nameless := slices.IndexFunc(part.faces.pairs(), lacksPartner)
				fyne.Do(func() { part.table.focusFrom(cell{nameless, true}) }) // by when its rows are built
			})
		})
	}}
}

func (e editor) wordPairsIdea() idea {
	return idea{i18n.T("Word pairs"), e.drawPairs(paint.Teal, "dog", "Hund", "cat", "Katze"), func() { e.openWordPairs().askForList() }}
}

func (e editor) memoryOfIdea(ids []photo.ID) idea {
	shown := model.Preset{Memory: &memory.Level{Cards: memory.MinCards, Pairs: pairsOf(wholeFaces(ids[:2]))}}
	return idea{i18n.T("A memory game"), games.DrawCover(e.app.Painter, shown, false), func() {
		e.facesOf(ids, func(faces []game.Face) { e.openMemory("").faces.add(faces) })
	}}
}

// memoryFor returns a finished game of the first count faces. If those are too few, it takes more.
func memoryFor(age model.Age, name string, faces []game.Face, count int) model.Preset {
	const leastPairs = 6
	level := memoryAges[age]
	level.Pairs = pairsOf(faces[:min(len(faces), max(count, min(leastPairs, level.Cards/2)))])
	level.Cards = min(level.Cards, memory.CardsFor(len(level.Pairs)))
	return model.Preset{Name: name, Memory: &level}
}
