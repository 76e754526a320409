package model

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"picnic/model/game"
)

func TestOpenReadsOnlySettingsAndPlayers(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	opened := openAt(t, l.dir)
	same(t, "before Load", []any{opened.Settings().Theme, opened.CurrentPlayer().Name, len(opened.Levels())}, []any{DarkTheme, "Child", 0})

	_, err := Open(l.path(settingsFile))
	refused(t, err, "not a folder")
	absent := openAt(t, filepath.Join(t.TempDir(), "a", "b"))
	same(t, "players", len(absent.Players()), 1)
	must(absent.SaveLevel(wordLevel("Words")))
}

func TestWritingBeforeLoadLosesNothing(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	early := openAt(t, l.dir)
	addPhoto(t, early, 99)
	ok(t, early.SaveEmojiSet(EmojiSet{"Food", []string{"🍎"}}))
	must(early.RecordWin(l.CurrentPlayer().ID, "other-level", game.Result{}))
	ok(t, early.Tidy())
	early = restart(t, early)
	same(t, "album, sets and results",
		[]int{len(early.Album()), len(early.EmojiSets()), len(early.held.results[l.CurrentPlayer().ID].Best)}, []int{len(l.Album()) + 1, 2, 2})
}

// eachJSONFile runs a test on a copy of a furnished library for each such file.
func eachJSONFile(t *testing.T, test func(l *Library, name string)) {
	source := fresh(t)
	furnish(t, source)
	send(t, source, &Gift{From: "Me"}, source.Levels()[1])
	ok(t, source.Close())
	for name := range onDisk(t, source.dir) {
		if strings.HasSuffix(name, ".json") {
			dir := t.TempDir()
			ok(t, os.CopyFS(dir, source.files))
			test(loadAt(t, dir), name)
		}
	}
}

func TestDamagedFileIsSetAsideAndAllElseLoads(t *testing.T) {
	eachJSONFile(t, func(l *Library, name string) {
		want := onDisk(t, l.dir)
		half := want[name][:len(want[name])/2]
		overwrite(t, l, name, half)
		l = openAt(t, l.dir)
		refused(t, errors.Join(l.Load()...), name, "set it aside")
		same(t, "troubles the second time", len(l.Load()), 0)
		same(t, "set aside", slices.Collect(maps.Values(onDisk(t, l.path(damagedFolder)))), []string{half})
		for other, data := range must(l.snapshot().encode()) {
			if other != name && string(data) != want[other] {
				t.Errorf("damage to %s changed %s", name, other)
			}
		}
		if !strings.HasPrefix(name, levelsFolder) {
			same(t, "levels", len(l.Levels()), 4)
		}
	})
}

func TestDamagedListsLeaveNothingOutOfReach(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	child := l.CurrentPlayer()
	overwrite(t, l, albumFile, "")
	overwrite(t, l, playersFile, "")
	next := openAt(t, l.dir)
	next.Load()
	next = restart(t, next)
	same(t, "album, without the gift", slices.Sorted(slices.Values(next.Album())), slices.Sorted(slices.Values(l.Album())))
	same(t, "player and games", []any{next.CurrentPlayer().ID, len(next.Saves(child.ID))}, []any{child.ID, 3})

	overwrite(t, l, playersFile, "")
	l.Load()
	same(t, "a player whom a running copy remembers", restart(t, l).CurrentPlayer(), child)
}

func TestNewerFileIsLeftUntouched(t *testing.T) {
	const newer = `{"format":2,"stars":"more"}`
	eachJSONFile(t, func(l *Library, name string) {
		backup, levels, child := backUp(t, l), append(l.Levels(), l.Bin()[0].Level), l.CurrentPlayer()
		overwrite(t, l, name, newer)
		refused(t, errors.Join(l.Load()...), name, "made by a newer Picnic")
		same(t, "troubles the second time", len(l.Load()), 0)

		// Whichever of these would write the file must fail; the others work.
		for _, p := range levels {
			l.KeepGame(played(child.ID, p))
			_, _ = l.SaveLevel(p)
			_, _ = l.RecordWin(child.ID, p.ID, game.Result{})
			_, _ = l.Flush(), l.Delete(p.ID)
			l.DropGame(child.ID, p.ID)
		}
		_, _ = l.SavePlayer(child)
		_ = errors.Join(l.SwitchPlayer(firstPlayer), l.SaveDraft(wordLevel("")), l.DropDraft(""), l.RemoveEmojiSet("Pets"),
			l.RemoveFromAlbum(levels[3].Photos()[0]), l.Tidy())
		_, _ = must(l.ReadPack(t.Context(), stream(backup), nil)).Add(t.Context())
		same(t, name, onDisk(t, l.dir)[name], newer)
	})
}

func TestUnwritableLibraryStillPlays(t *testing.T) {
	for name, spoil := range map[string]func(t *testing.T, dir string) (complaint string){
		"no place for temporary files": func(t *testing.T, dir string) string {
			ok(t, os.RemoveAll(filepath.Join(dir, scratchFolder)))
			ok(t, os.WriteFile(filepath.Join(dir, scratchFolder), nil, 0o600))
			return "could not save"
		},
		"read-only": func(t *testing.T, dir string) string {
			if os.Geteuid() == 0 || runtime.GOOS == "windows" {
				t.Skip("a folder's mode does not bind this user")
			}
			for _, folder := range append(must(filepath.Glob(filepath.Join(dir, "*[^n]"))), dir) {
				ok(t, os.Chmod(folder, 0o500))
				t.Cleanup(func() { ok(t, os.Chmod(folder, 0o700)) })
			}
			return "not allowed to save"
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := fresh(t)
			furnish(t, l)
			ok(t, l.Close())
			complaint := spoil(t, l.dir)
			before := onDisk(t, l.dir)

			l = loadAt(t, l.dir)
			beach := l.Levels()[3]
			must(l.Picture(beach.Photos()[0]))
			refused(t, l.Rename(beach.ID, "Seaside"), complaint)
			refused(t, l.UpdateSettings(func(s *Settings) { s.Muted = true }), complaint)
			refused(t, l.SwitchPlayer(firstPlayer), complaint)
			l.KeepGame(played(firstPlayer, beach))
			refused(t, l.Flush(), complaint)
			l.Load()
			same(t, "in memory", []any{l.Settings().Muted, l.CurrentPlayer().ID, len(l.Saves(firstPlayer))}, []any{true, firstPlayer, 1})
			same(t, "rescued by a backup", len(receive(t, fresh(t), backUp(t, l))), 4)
			same(t, "files", onDisk(t, l.dir), before)
		})
	}
}

func TestConflictingEditsKeepBoth(t *testing.T) {
	one := fresh(t)
	p := must(one.SaveLevel(wordLevel("Words")))
	two := loadAt(t, one.dir)
	p.Name = "Mine"
	must(one.SaveLevel(p))
	p.Name = "Yours"
	must(two.SaveLevel(p))
	same(t, "in the second copy", names(two.Levels()), []string{"Yours", "Mine"})
	one.Load()
	same(t, "in the first", one.Levels(), two.Levels())
}

func TestTwoCopiesLoseNothing(t *testing.T) {
	const copies, each = 2, 8
	dir := t.TempDir()
	var group sync.WaitGroup
	for c := range copies {
		l := loadAt(t, dir)
		for i := range each {
			group.Go(func() {
				name := fmt.Sprint("level-", c, "-", i)
				p := savePuzzle(t, l, name, c*each+i)
				must(l.SavePlayer(Player{Name: name, Face: game.Face{Word: name}}))
				must(l.RecordWin(firstPlayer, p.ID, game.Result{}))
				l.KeepGame(played(firstPlayer, p))
				l.Load()
				if err := errors.Join(l.SaveEmojiSet(EmojiSet{name, []string{"🍎"}}), l.Flush(), l.Tidy(),
					l.UpdateSettings(func(s *Settings) { s.OnlyLevels = append(s.OnlyLevels, p.ID) })); err != nil {
					t.Error(err)
				}
			})
		}
	}
	group.Wait()
	l := loadAt(t, dir)
	for what, n := range map[string]int{
		"levels": len(l.Levels()), "album": len(l.Album()), "players": len(l.Players()) - 1, "sets": len(l.EmojiSets()),
		"results": len(l.held.results[firstPlayer].Best), "saves": len(l.Saves(firstPlayer)), "settings": len(l.Settings().OnlyLevels),
	} {
		same(t, what, n, copies*each)
	}
	_, troubles := Check(t.Context(), dir)
	ok(t, errors.Join(troubles...))
}

func TestReadsAndMovesDoNotWaitForAWriter(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	ok(t, l.locked(func() error { // any wait in here would be for ever
		p := l.Levels()[1]
		l.KeepGame(played(firstPlayer, p))
		_, saved := l.SavedGame(firstPlayer, p.ID)
		_, won := l.Best(l.CurrentPlayer().ID, p.ID)
		same(t, "read", []any{saved, won, l.Wrapped(p.ID), len(l.Album()), len(l.Bin())}, []any{true, false, false, 4, 1})
		must(l.Thumbnail(l.Album()[0]))
		return nil
	}))
}

func TestBadSettingsAreRefused(t *testing.T) {
	l := fresh(t)
	refused(t, l.UpdateSettings(func(s *Settings) { s.Theme = "blue" }), "theme")
	same(t, "settings", l.Settings(), Settings{})
}

// A toddler can reach any call that one tap makes, in any order.
func TestNoRunOfTapsLosesAnything(t *testing.T) {
	l, random := fresh(t), game.Rand(16)
	furnish(t, l)
	levels, album, players, settings := l.Levels(), l.Album(), l.Players(), l.Settings()
	for range 200 {
		p, player := levels[random.IntN(len(levels))], players[random.IntN(len(players))]
		_ = []func() error{
			func() error { return l.Delete(p.ID) },
			func() error { return l.Restore(p.ID) },
			func() error { return l.RemoveFromAlbum(album[random.IntN(len(album))]) },
			func() error { return l.RemovePlayer(player.ID) },
			func() error { l.DropGame(player.ID, p.ID); return nil },
			l.Tidy,
		}[random.IntN(6)]()
	}
	for _, id := range slices.Backward(album) {
		ok(t, l.ReturnToAlbum(id))
	}
	l = restart(t, l)
	for _, binned := range l.Bin() {
		if binned.Level.Name != "Binned" {
			ok(t, l.Restore(binned.Level.ID))
		}
	}
	for _, player := range l.RemovedPlayers() {
		ok(t, l.RestorePlayer(player.ID))
	}
	same(t, "levels", l.Levels(), levels)
	same(t, "the rest", []any{l.Album(), l.Players(), l.Settings()}, []any{album, players, settings})
	_, troubles := Check(t.Context(), l.dir)
	ok(t, errors.Join(troubles...))
}

func TestCheckNamesEachTroubleAndChangesNothing(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	beach := l.Levels()[3]
	picture := photoName(beach.Photos()[0], pictureSuffix)
	overwrite(t, l, picture, "rot")
	overwrite(t, l, "levels/copied.json", onDisk(t, l.dir)[jsonName(levelsFolder, beach.ID)])
	overwrite(t, l, "levels/._ignored.json", "Finder")
	before := onDisk(t, l.dir)

	levels, troubles := Check(t.Context(), l.dir)
	same(t, "levels", levels, l.Levels())
	same(t, "troubles", len(troubles), 3)
	refused(t, errors.Join(troubles...), picture+": photo: This photo is damaged", "Beach: photo: A photo is missing", "levels/copied.json: This file belongs under")
	same(t, "files", onDisk(t, l.dir), before)
	_, troubles = Check(t.Context(), t.TempDir())
	refused(t, errors.Join(troubles...), "not a Picnic library")
}
