package model

import (
	"errors"
	"os"
	"testing"

	"picnic/model/game"
	"picnic/model/photo"
)

func TestAlbum(t *testing.T) {
	l := fresh(t)
	first, second := addPhoto(t, l, 1), addPhoto(t, l, 2)
	same(t, "the same photo again", addPhoto(t, l, 1), first)
	_, err := l.AddPhoto(t.Context(), stream([]byte("no picture")))
	refused(t, err, "picture")
	l = restart(t, l)
	same(t, "album", l.Album(), []photo.ID{first, second})
	same(t, "files", len(must(l.list(photosFolder))), 4)

	p := savePuzzle(t, l, "Beach", 2)
	same(t, "levels using", [][]Preset{l.LevelsUsing(first), l.LevelsUsing(second)}, [][]Preset{{}, {p}})
	ok(t, l.RemoveFromAlbum(second))
	same(t, "album", l.Album(), []photo.ID{first})
	same(t, "width", must(l.Picture(second)).Bounds().Dx(), 96)
}

func TestDamagedPhotoIsSetAsideAndCanBeAddedAgain(t *testing.T) {
	l := fresh(t)
	p := savePuzzle(t, l, "Beach", 1)
	id := p.Photos()[0]
	overwrite(t, l, photoName(id, thumbSuffix), "rot")
	same(t, "thumbnail from the picture", must(l.Thumbnail(id)).Bounds().Dx(), 96)

	overwrite(t, l, photoName(id, pictureSuffix), "rot")
	for _, bad := range []photo.ID{id, "scene-nowhere", "../players"} {
		if _, err := l.Picture(bad); !errors.Is(err, ErrMissingPhoto) {
			t.Errorf("%s: got %v", bad, err)
		}
	}
	same(t, "missing", l.MissingPhotos(p), []photo.ID{id})
	refused(t, errors.Join(l.Load()...), "set it aside")
	addPhoto(t, l, 1)
	must(l.Picture(id))
}

func TestTidyRemovesOnlyWhatNothingUses(t *testing.T) {
	for name, c := range map[string]struct {
		before func(l *Library, p Preset) // p shows the photo and is unsaved
		after  func(l *Library)           // runs after a restart
		gone   bool
	}{
		"nothing": {gone: true},
		"album":   {before: func(l *Library, p Preset) { ok(t, l.ReturnToAlbum(p.Photos()[0])) }},
		"level":   {before: func(l *Library, p Preset) { must(l.SaveLevel(p)) }},
		"bin":     {before: func(l *Library, p Preset) { ok(t, l.Delete(must(l.SaveLevel(p)).ID)) }},
		"draft":   {before: func(l *Library, p Preset) { ok(t, l.SaveDraft(p)) }},
		"save": {before: func(l *Library, p Preset) {
			p.ID = newID()
			l.KeepGame(played(firstPlayer, p))
		}},
		"player": {before: func(l *Library, p Preset) { must(l.SavePlayer(Player{Face: game.Face{Photo: p.Puzzle.Photo}})) }},
		"an edit that began in this run": {
			before: func(l *Library, p Preset) { ok(t, l.SaveDraft(p)) },
			after:  func(l *Library) { ok(t, l.DropDraft("")) },
		},
		"another running copy": {after: func(l *Library) { loadAt(t, l.dir) }},
		"a damaged file":       {after: func(l *Library) { overwrite(t, l, "levels/damaged.json", "{") }},
		"a newer file":         {after: func(l *Library) { overwrite(t, l, "levels/later.json", `{"format":2}`) }},
		"an unreadable file":   {after: func(l *Library) { overwrite(t, l, "levels/folder.json/x", "") }},
	} {
		l := fresh(t)
		id := addPhoto(t, l, 1)
		p := must(l.NewPuzzle("Beach", id, 2, 2))
		ok(t, l.RemoveFromAlbum(id))
		ok(t, l.Tidy())
		if c.before != nil {
			c.before(l, p)
		}
		if l = restart(t, l); c.after != nil {
			c.after(l)
		}
		ok(t, l.Tidy())
		ok(t, l.Tidy())
		same(t, "gone when held by "+name, len(must(l.list(photosFolder))) == 0, c.gone)
	}
}

func TestTidyClearsUpAfterACrashButNotUnderAnImport(t *testing.T) {
	giver, l := fresh(t), fresh(t)
	pack := must(l.ReadPack(t.Context(), stream(send(t, giver, nil, savePuzzle(t, giver, "Beach", 1))), nil))
	overwrite(t, l, "tmp/crashed/half", "")
	overwrite(t, l, "tmp/crashed.lock", "")
	ok(t, loadAt(t, l.dir).Tidy())
	ok(t, l.Tidy())
	if _, err := os.Stat(l.path("tmp/crashed")); err == nil {
		t.Error("what a crash left is still there")
	}
	must(pack.Add(t.Context()))
	must(l.Picture(l.Levels()[0].Photos()[0]))
}

func TestPhotosOutliveAMissingOrOlderAlbum(t *testing.T) {
	for _, older := range []bool{false, true} {
		l := fresh(t)
		addPhoto(t, l, 0)
		early := onDisk(t, l.dir)[albumFile]
		for seed := range 12 {
			addPhoto(t, l, seed)
		}
		ok(t, os.Remove(l.path(albumFile)))
		if older {
			overwrite(t, l, albumFile, early)
		}
		for range 2 {
			l = restart(t, l)
			ok(t, l.Tidy())
		}
		same(t, "album and files", []int{len(l.Album()), len(must(l.list(photosFolder)))}, []int{12, 24})
	}
}
