package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library/internal/archive"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

func playerNames(l *home) []string {
	var all []string
	for _, player := range l.Players.All() {
		all = append(all, player.Name)
	}
	return all
}

// unpacked returns the files that a pack would add, and what it says is lost.
func unpacked(t *testing.T, l *home, data []byte) (files []string, lost string) {
	pack, err := l.Packs.Read(t.Context(), stream(data), nil)
	ok(t, err)
	defer pack.Close()
	files = slices.Collect(maps.Keys(encoded(&pack.contents)))
	for _, id := range pack.contents.photoFiles {
		files = append(files, pictureName(id))
	}
	return files, fmt.Sprint(errors.Join(pack.Lost...))
}

func TestK4BackupWithAFlippedBitRestoresTheRestAndNamesWhatIsLost(t *testing.T) {
	l, random := fresh(t), game.Rand(4)
	furnish(t, l)
	backup := backUp(t, l)
	want, _ := unpacked(t, l, backup)
	directory := bytes.Index(backup, []byte("PK\x01\x02"))
	places := []int{0, 3, 30, 50}
	for at := len(backup) - 22; at < len(backup); at++ { // the record that ends a zip
		places = append(places, at)
	}
	for range 100 {
		places = append(places, random.IntN(directory), directory+random.IntN(len(backup)-directory))
	}
	for _, at := range places {
		flipped := bytes.Clone(backup)
		flipped[at] ^= 1 << random.IntN(8)
		same(t, "known as a pack", IsPack(flipped[:SniffSize]), true)
		got, lost := unpacked(t, l, flipped)
		missing := slices.DeleteFunc(slices.Clone(want), func(name string) bool { return slices.Contains(got, name) })
		if len(missing) > 1 || len(missing) == 1 && !strings.Contains(lost, missing[0]) {
			t.Errorf("a flip at byte %d of %d lost %q, and said %q", at, len(backup), missing, lost)
		}
	}
}

func TestK4BackupThatWasCutShortGivesWhatItHas(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	for _, backup := range [][]byte{backUp(t, l), must(os.ReadFile(golden1 + "backup.picnic"))} {
		want, _ := unpacked(t, fresh(t), backup)
		got, lost := unpacked(t, fresh(t), backup[:len(backup)*2/3])
		if len(got) < 3 || len(got) >= len(want) || !strings.Contains(lost, "not copied to the end") {
			t.Errorf("%d of %d files came, and it said %q", len(got), len(want), lost)
		}
	}
}

func TestK4StrayFileInABackupStopsNothing(t *testing.T) {
	l := fresh(t)
	furnish(t, l)
	files := unzip(backUp(t, l))
	level := levelsKind.name(l.Levels.All()[1].ID)
	files["levels/notes.json"], files["film.mp4"] = "shopping list", strings.Repeat("x", archive.MaxEntryBytes+1)
	files["levels/copy of it.json"] = files[level]

	other := fresh(t)
	pack := must(other.Packs.Read(t.Context(), stream(rezip(files)), nil))
	same(t, "lost", len(pack.Lost), 2)
	refused(t, errors.Join(pack.Lost...), "levels/notes.json", "film.mp4")
	must(pack.Add(t.Context()))
	same(t, "levels", other.Levels.All(), l.Levels.All())
}

func TestK10RestoreReplacesNothing(t *testing.T) {
	tablet := fresh(t)
	furnish(t, tablet)
	ok(t, tablet.nameFirstPlayer("Dad", "🐻"))
	ok(t, tablet.Flush())
	l := loadAt(t, copyOf(t, tablet.dir))
	child, beach := l.Players.Current(), l.Levels.All()[3]
	own := played(child.ID, beach)
	own.Record.(*puzzle.Record).Moves[1].B = 2
	ok(t, l.Games.Keep(own))
	ok(t, l.nameFirstPlayer("Daddy", "🦁"))
	ok(t, l.Drafts.Keep(l.Drafts.All()[0].ID, wordLevel("Mine")))
	tablet.now = func() time.Time { return time.Now().Add(time.Hour) }
	ok(t, tablet.Games.Keep(played(child.ID, beach)))
	before, backup := l.onDisk(t), backUp(t, tablet)

	receive(t, l, backup)
	after := l.onDisk(t)
	for name, content := range before {
		same(t, name, after[name], content)
	}
	opened, _ := l.Games.Latest(child.ID, beach.ID)
	same(t, "the game that the level opens", opened.Record.(*puzzle.Record).Moves, own.Record.(*puzzle.Record).Moves)
	same(t, "games, drafts and players", []any{len(l.Games.Of(child.ID)), l.draftNames(), playerNames(l)},
		[]any{4, []string{"Half done", "Mine"}, []string{"Daddy", "Child"}})
	receive(t, l, backup)
	same(t, "files after restoring again", l.onDisk(t), after)
}

func TestFirstPlayersStayThemselvesAcrossLibrariesAndNewNames(t *testing.T) {
	mum, dad := fresh(t), fresh(t)
	name := func(l *home, name string) {
		ok(t, l.nameFirstPlayer(name, "🦊"))
	}
	name(mum, "Mum")
	name(dad, "Dad")
	must(dad.save(wordLevel("Words")))
	receive(t, mum, backUp(t, dad))
	name(dad, "Daddy")
	receive(t, mum, backUp(t, dad))
	receive(t, dad, backUp(t, mum))
	same(t, "players", [][]string{playerNames(mum), playerNames(dad)}, [][]string{{"Mum", "Dad"}, {"Daddy", "Mum"}})
}

func TestK15ExportThatIsCutShortLeavesNothingLikeABackup(t *testing.T) {
	l, folder := fresh(t), t.TempDir()
	furnish(t, l)
	path, looks := filepath.Join(folder, "backup.picnic"), 0
	ok(t, ExportFile(path, func(w io.Writer) error {
		_, err := l.Packs.Backup(t.Context(), w, nil)
		for name, content := range filesIn(t, folder, func(string) bool { return true }) { // what ending Picnic now would leave
			looks++
			if !strings.HasPrefix(name, ".") || strings.Contains(name, "picnic") || IsPack([]byte(content)) {
				t.Errorf("%s looks like a backup", name)
			}
		}
		return err
	}))
	same(t, "looks, and files at the end", []int{looks, len(must(os.ReadDir(folder)))}, []int{1, 1})
	receive(t, fresh(t), must(os.ReadFile(path)))

	backUp := func(w io.Writer) error {
		_, err := l.Packs.Backup(t.Context(), w, nil)
		return err
	}
	var phone bytes.Buffer
	prepared := must(l.Packs.PrepareExport(backUp))
	ok(t, prepared.CopyTo(&phone))
	prepared.Close()
	receive(t, fresh(t), phone.Bytes())

	ok(t, l.Close())
	ok(t, os.RemoveAll(l.path("tmp")))
	overwrite(t, l, "tmp", "in the way")
	if _, err := l.Packs.PrepareExport(backUp); !errors.Is(err, ErrNoRoomToPrepare) {
		t.Errorf("with no room: %v", err)
	}
	phone.Reset()
	ok(t, backUp(&phone))
	receive(t, fresh(t), phone.Bytes())
}

func TestK17LongestGameIsKeptAndRestored(t *testing.T) {
	if testing.Short() {
		t.Skip("this shuffles 2,000 tiles 200 times")
	}
	l, other, p := fresh(t), fresh(t), firstBuiltIn(tiles.Kind)
	p.Tiles.Layers, p.Tiles.PerLayer = 37, 54
	p = must(l.save(p))
	round := game.NewRound[tiles.State, tiles.Move](must(p.Tiles.Deal(1)))
	for seed := range uint64(200) {
		ok(t, round.Play(must(round.State().Shuffle(seed))))
	}
	ok(t, l.Games.Keep(model.Save{ID: "long-game", Player: FirstPlayer, Level: p, Record: new(round.Record())}))
	ok(t, l.Flush())
	receive(t, other, backUp(t, l))
	save, _ := other.Games.Latest(FirstPlayer, p.ID)
	same(t, "tiles and moves", []int{save.Record.(*tiles.Record).Start.Count(), len(save.Record.(*tiles.Record).Moves)}, []int{1998, 200})
}

func TestK17MoreLevelsThanAGiftHoldsAreBackedUpAndRestored(t *testing.T) {
	if testing.Short() {
		t.Skip("this writes 10,000 files")
	}
	l, other := fresh(t), fresh(t)
	var c contents
	for i := range MaxGiftLevels + 1 {
		level := levelFile{Preset: wordLevel("Words")}
		level.ID = fmt.Sprint("level-", i)
		c.levels.put(level.ID, level)
	}
	for name, content := range encoded(&c) {
		overwrite(t, l, name, content)
	}
	receive(t, other, backUp(t, l))
	same(t, "levels", len(other.Levels.All()), MaxGiftLevels+1)
}

func TestK18PackOpensInsideAnotherZipOrAFolderOfAnyName(t *testing.T) {
	giver := fresh(t)
	gift := send(t, giver, &model.Gift{From: "Gran"}, savePuzzle(t, giver, "Beach", 1))
	mailed := rezip(map[string]string{"F\xfcr Oma.picnic": string(gift), "message.txt": "Hello", "__MACOSX/._x.picnic": "PK\x03\x04"})
	inFolder := map[string]string{}
	for name, content := range unzip(gift) {
		inFolder["\xc0\xf1\xce\xef/"+name] = content
	}
	for _, data := range [][]byte{mailed, rezip(map[string]string{"all.zip": string(mailed)}), rezip(inFolder)} {
		l := fresh(t)
		receive(t, l, data)
		same(t, "levels", names(l.Levels.All()), []string{"Beach"})
		same(t, "temporary files", len(l.temporaryFiles(t)), 0)
	}

	_, err := fresh(t).Packs.Read(t.Context(), stream(rezip(map[string]string{"a.picnic": string(gift), "b.picnic": string(gift)})), nil)
	refused(t, err, "several packs")
	for range 5 {
		mailed = rezip(map[string]string{"again.zip": string(mailed)})
	}
	_, err = fresh(t).Packs.Read(t.Context(), stream(mailed), nil)
	refused(t, err, "not a Picnic pack")
}
