package library

import (
	"testing"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
)

func whosWho(name string, pairs ...memory.Pair) model.Preset {
	return model.Preset{Name: name, Memory: &memory.Level{Cards: 4, Pairs: pairs}}
}

func called(face game.Face, name string) memory.Pair {
	return memory.Pair{Face: face, Partner: game.Face{Word: name}}
}

func TestACropThatNobodyPlacedDoesNotReplaceACloseUp(t *testing.T) {
	l := fresh(t)
	id := addPhoto(t, l, 1)
	begun := whosWho("Family", called(must(l.Photos.Face(id)), " Nan "))
	closeUp := photo.Crop{W: 0.5, H: 0.5}
	ok(t, l.Portraits.Remember(id, model.Portrait{Crop: closeUp}))
	ok(t, l.Portraits.Learn(model.Preset{}, begun))
	same(t, "portrait", restart(t, l).Portraits.Of(id), model.Portrait{Name: "Nan", Crop: closeUp})
}

func TestCorrectingANameTouchesOnlyThatNameOfThatPhoto(t *testing.T) {
	l := fresh(t)
	nan, otherNan := must(l.Photos.Face(addPhoto(t, l, 1))), must(l.Photos.Face(addPhoto(t, l, 2)))
	id := nan.Photo.ID
	family := must(l.save(whosWho("Family", called(nan, "Nan"), called(otherNan, "Nan"))))
	german := must(l.save(whosWho("German", called(nan, "Oma"))))
	ok(t, l.Drafts.Keep("turned", whosWho("Turned", memory.Pair{Face: game.Face{Word: "Nan"}, Partner: nan})))
	same(t, "games before", l.Portraits.GamesThatCall(id, "Nan"), []string{"Family", "Turned"})

	ok(t, l.Portraits.CorrectName(id, "Nan", "Gran"))
	l = restart(t, l)
	same(t, "games after", l.Portraits.GamesThatCall(id, "Gran"), []string{"Family", "Turned"})
	corrected, _ := l.Levels.Find(family.ID)
	same(t, "pairs", corrected.Memory.Pairs, []memory.Pair{called(nan, "Gran"), called(otherNan, "Nan")})
	untouched, _ := l.Levels.Find(german.ID)
	same(t, "the other game", untouched, german)
}

func TestANameThatWouldBreakAGameCorrectsNothing(t *testing.T) {
	l := fresh(t)
	nan := must(l.Photos.Face(addPhoto(t, l, 1)))
	must(l.save(whosWho("Both", called(nan, "Nan"), called(nan, "Gran"))))
	must(l.save(whosWho("One", called(nan, "Nan"))))
	refused(t, l.Portraits.CorrectName(nan.Photo.ID, "Nan", "Gran"), "Both")
	same(t, "games", l.Portraits.GamesThatCall(nan.Photo.ID, "Nan"), []string{"Both", "One"})
}
