package library

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/jpeg"
	"strings"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/library/pack"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

func TestGiftIsHiddenUntilWon(t *testing.T) {
	giver, l, gift := fresh(t), fresh(t), model.Card{From: "Gran", Letter: "Happy birthday!"}
	packed := must(l.Packs.Read(t.Context(), stream(send(t, giver, &gift, savePuzzle(t, giver, "For you", 1))), nil))
	same(t, "preview", packed.Levels, []pack.Level{{Name: "For you", Kind: puzzle.Kind, Wrapped: true, From: "Gran"}})
	same(t, "files before Add", len(l.onDisk(t)), 0)
	id := must(packed.Add(t.Context()))[0]

	l = restart(t, l)
	p, _ := l.Levels.Find(id)
	same(t, "wrapped, album and uses", []any{l.Gifts.IsWrapped(id), len(l.Photos.Album()), len(l.Photos.UsersOf(p.Photos()[0]))}, []any{true, 0, 0})
	l.Gifts.Unwrap(id)
	l = restart(t, l)
	same(t, "after the win", []any{l.Gifts.IsWrapped(id), l.Photos.Album(), *l.giftOf(id)}, []any{false, p.Photos(), gift})

	third := fresh(t)
	receive(t, third, send(t, l, nil, p))
	same(t, "the message when passed on", third.giftOf(id), nil)
}

func TestPackIsNotAddedWithoutAPhotoThatWasErasedMeanwhile(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	data := send(t, giver, nil, savePuzzle(t, giver, "Beach", 1))
	receive(t, l, data)
	level := l.Levels.All()[0]
	items := []Item{{Type: Level, ID: level.ID}, PhotoItem(level.Photos()[0])}
	ok(t, l.Bin.Remove(items...))

	packed := must(l.Packs.Read(t.Context(), stream(data), nil))
	ok(t, l.Bin.DeleteForGood(items...))
	_, err := packed.Add(t.Context())
	refused(t, err, "Open the file again")
	same(t, "levels", len(l.Levels.All()), 0)
	receive(t, l, data)
	must(l.Photos.Picture(l.Levels.All()[0].Photos()[0]))
}

func TestPackKeepsOrderAndShowsThumbnails(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	scene := must(giver.Levels.Duplicate(firstBuiltIn(puzzle.Kind).ID, "Scene", ""))
	data := send(t, giver, nil, savePuzzle(t, giver, "Beach", 1), scene, wordLevel("Unsaved"), scene)
	var steps [][2]int
	packed := must(l.Packs.Read(t.Context(), stream(data), func(done, total int) { steps = append(steps, [2]int{done, total}) }))
	same(t, "progress, which leaves out the scene", steps, [][2]int{{1, 1}})
	for _, level := range packed.Levels[:2] {
		must(packed.Thumbnail(level.Preview.Photos()[0]))
	}
	must(packed.Add(t.Context()))
	same(t, "names", names(l.Levels.All()), []string{"Beach", "Scene", "Unsaved"})
	same(t, "album", l.Photos.Album(), l.Levels.All()[0].Photos())
	_, err := packed.Add(t.Context())
	refused(t, err, "closed")
}

func TestPackCarriesOnlyTheCropAndNothingPersonal(t *testing.T) {
	// A photo with a place in its metadata, white on the left and black on the right.
	img := image.NewGray(image.Rect(0, 0, 128, 64))
	for i := range img.Pix {
		img.Pix[i] = uint8(255 * (1 - i%128/64))
	}
	var file bytes.Buffer
	ok(t, jpeg.Encode(&file, img, nil))
	const xmp = "http://ns.adobe.com/xap/1.0/\x00<exif:GPSLatitude>51,30N</exif:GPSLatitude>"
	tagged := append([]byte("\xff\xd8\xff\xe1\x00"+string(rune(len(xmp)+2))+xmp), file.Bytes()[2:]...)

	giver, l := fresh(t), fresh(t)
	furnish(t, giver)
	p := must(model.NewPuzzle(giver.Photos.Picture, "Half", must(giver.Photos.Add(t.Context(), stream(tagged))), 2, 2))
	p.Puzzle.Photo.Crop = photo.Crop{W: 0.5, H: 1}
	p = must(giver.save(p))
	ok(t, giver.Games.Keep(played(giver.Players.Current().ID, p)))
	data := send(t, giver, nil, p)

	files := unzip(data)
	same(t, "files", len(files), 3)
	for name, content := range files {
		for _, secret := range []string{"GPS", "Exif", "Child", giver.Players.Current().ID, string(p.Photos()[0]), "added"} {
			if strings.Contains(name+content, secret) {
				t.Errorf("%s gives away %q", name, secret)
			}
		}
	}
	receive(t, l, data)
	got := must(l.Photos.Picture(l.Levels.All()[0].Photos()[0]))
	same(t, "size and crop", []any{got.Bounds().Size(), l.Levels.All()[0].Puzzle.Photo.Crop}, []any{image.Pt(64, 64), photo.Crop{}})
	if corner := got.RGBAAt(62, 62); corner.R < 240 {
		t.Errorf("the part outside the crop came along: %v", corner)
	}
}

func TestOpeningAgainMakesNoDuplicates(t *testing.T) {
	for _, gift := range []*model.Card{nil, {From: "Gran"}} {
		giver, l := fresh(t), fresh(t)
		p := savePuzzle(t, giver, "Beach", 1)
		data := send(t, giver, gift, p)
		same(t, "first", receive(t, l, data), []pack.Status{pack.New})
		unchanged := func(what string, l *home, data []byte) {
			before := l.onDisk(t)
			same(t, what, receive(t, l, data), []pack.Status{pack.AlreadyHere})
			same(t, what+": files", l.onDisk(t), before)
		}
		unchanged("twice", l, data)
		unchanged("one's own", giver, data)
		unchanged("sent again", l, send(t, giver, gift, p))
		unchanged("sent back", giver, send(t, l, nil, l.Levels.All()[0]))
		ok(t, l.Levels.Rename(p.ID, "Renamed"))
		unchanged("after a rename", l, data)
		p.Puzzle.Photo.Crop.Turns = 2
		must(giver.save(p))
		unchanged("one's own after an edit", giver, data)

		ok(t, l.delete(p.ID))
		same(t, "after deleting", receive(t, l, data), []pack.Status{pack.New})
		same(t, "shelf and bin", []int{len(l.Levels.All()), len(l.Bin.All())}, []int{1, 0})
	}
}

func TestChangedLevelIsKeptBesideOnesOwn(t *testing.T) {
	for name, edit := range map[string]func(*home, *model.Preset){
		"grid":  func(_ *home, p *model.Preset) { p.Puzzle.Rows = 5 },
		"crop":  func(_ *home, p *model.Preset) { p.Puzzle.Photo.Crop.Turns = 2 },
		"photo": func(l *home, p *model.Preset) { p.Puzzle.Photo.ID = addPhoto(t, l, 2) },
	} {
		giver, l := fresh(t), fresh(t)
		p := savePuzzle(t, giver, "Beach", 1)
		receive(t, l, send(t, giver, nil, p))
		ok(t, l.Levels.Rename(p.ID, "My beach")) // both are now at revision 2
		own := l.Levels.All()[0]
		edit(giver, &p)
		data := send(t, giver, nil, must(giver.save(p)))
		same(t, name, append(receive(t, l, data), receive(t, l, data)...), []pack.Status{pack.Changed, pack.AlreadyHere})
		same(t, "names", names(l.Levels.All()), []string{"Beach", "My beach"})
		same(t, "one's own", l.Levels.All()[1], own)
	}
}

func TestNewMessageOnAKnownLevelArrives(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	for _, p := range []model.Preset{savePuzzle(t, giver, "Beach", 1), firstBuiltIn(tiles.Kind)} {
		receive(t, l, send(t, giver, nil, p))
		for _, message := range []string{"This year", "Next year"} {
			data := send(t, giver, &model.Card{Letter: message}, p)
			same(t, message, append(receive(t, l, data), receive(t, giver, data)...), []pack.Status{pack.New, pack.AlreadyHere})
			got := l.Levels.All()[0]
			same(t, "gift", []any{l.giftOf(got.ID).Letter, l.Gifts.IsWrapped(got.ID), got.IsBuiltIn()}, []any{message, true, false})
		}
	}
}

func TestSendSaysWhatIsWrong(t *testing.T) {
	l := fresh(t)
	p := savePuzzle(t, l, "Beach", 1)
	try := func(room int, gift *model.Card, levels ...model.Preset) error {
		return l.Packs.Send(t.Context(), &failingWriter{room}, levels, withCard(gift), nil)
	}
	refused(t, try(100, nil, p), "no room left")
	refused(t, try(1<<20, nil), "at least one level")
	refused(t, try(1<<20, &model.Card{Letter: strings.Repeat("x", model.MaxLetter+12)}, p), "too long by 12")
	p.Puzzle.Photo.ID = photo.ID(model.NewID())
	refused(t, try(1<<20, nil, p), "Beach", "photo is missing")
}

func TestCancellingChangesNothing(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	furnish(t, giver)
	data := backUp(t, giver)
	packed := must(l.Packs.Read(t.Context(), stream(data), nil))
	ctx, cancel := context.WithCancel(t.Context())
	_, readErr := l.Packs.Read(ctx, stream(data), func(int, int) { cancel() })
	_, addErr := packed.Add(ctx)
	_, photoErr := l.Photos.Add(ctx, stream(painting(1, 8, 8)))
	_, backupErr := giver.Packs.Backup(ctx, &bytes.Buffer{}, nil)
	for i, err := range []error{readErr, addErr, photoErr, backupErr, giver.Packs.Send(ctx, &bytes.Buffer{}, giver.Levels.All(), nil, nil)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: got %v", i, err)
		}
	}
	same(t, "files", len(l.onDisk(t))+len(l.temporaryFiles(t)), 0)
}

func TestClosingAPackWhileItIsAddedLosesNoPhoto(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	data := send(t, giver, nil, savePuzzle(t, giver, "Beach", 1))
	packed := must(l.Packs.Read(t.Context(), stream(data), nil))
	l.setClock(func() time.Time { // Add asks the time before it commits
		packed.Close()
		return time.Now()
	})
	must(packed.Add(t.Context()))
	same(t, "missing photos", len(l.Photos.Missing(l.Levels.All()[0])), 0)
}

func TestTilesGiftHoldsOnlyThePhotosInPlay(t *testing.T) {
	giver, l, p := fresh(t), fresh(t), firstBuiltIn(tiles.Kind)
	p.Tiles.Faces = nil
	for seed := range 10 {
		p.Tiles.Faces = append(p.Tiles.Faces, must(giver.Photos.Face(addPhoto(t, giver, seed))))
	}
	data := send(t, giver, nil, must(giver.save(p)))
	receive(t, l, data)
	same(t, "files and album", []int{len(unzip(data)), len(l.Photos.Album())}, []int{2 + p.Tiles.Kinds, p.Tiles.Kinds})
	same(t, "at the sender's", receive(t, giver, data), []pack.Status{pack.AlreadyHere})
}
