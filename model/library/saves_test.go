package library

import (
	"errors"
	"os"
	"regexp"
	"testing"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/contents"
	"picnic/model/memory"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

func TestGameResumesAfterTheAppIsEndedAndItsLevelDeleted(t *testing.T) {
	for _, kind := range model.Kinds() {
		l := fresh(t)
		p := must(l.Levels.Duplicate(firstBuiltIn(kind).ID, "Mine", ""))
		want := played(FirstPlayer, p)
		ok(t, l.Games.Keep(want))
		ok(t, l.Flush())
		ok(t, l.Levels.Rename(p.ID, "Edited"))
		ok(t, l.delete(p.ID))

		got, found := loadAt(t, l.dir).Games.Latest(FirstPlayer, p.ID) // l is never closed
		want.Played = got.Played
		if !found || got.Played.IsZero() || contents.DigestOf(got) != contents.DigestOf(want) {
			t.Errorf("%s came back as %+v", kind, got)
		}
	}
}

func TestResumedGameHasItsHistoryAndClock(t *testing.T) {
	l, p := fresh(t), firstBuiltIn(puzzle.Kind)
	ok(t, l.Games.Keep(played(FirstPlayer, p)))
	save, _ := restart(t, l).Games.Latest(FirstPlayer, p.ID)
	round := must(game.Resume(*save.Record.(*puzzle.Record)))
	same(t, "round", []any{round.Played(), round.CanUndo(), round.CanRedo(), round.Millis, round.Undos}, []any{1, true, true, int64(12345), 1})
}

func TestLastChangeToASaveWins(t *testing.T) {
	l, kept, dropped := fresh(t), firstBuiltIn(memory.Kind), firstBuiltIn(puzzle.Kind)
	for millis := range int64(100) {
		save := played(FirstPlayer, kept)
		save.Record.(*memory.Record).Millis = millis
		ok(t, l.Games.Keep(save))
		ok(t, l.Games.Keep(played(FirstPlayer, dropped)))
		ok(t, l.Games.Keep(played("player-b", dropped)))
		l.Games.Drop(gameID(FirstPlayer, dropped.ID))
		if millis%25 == 0 {
			l.Load()
			got, _ := l.Games.Latest(FirstPlayer, kept.ID)
			same(t, "clock after Load", got.Record.(*memory.Record).Millis, millis)
		}
	}
	refused(t, l.Games.Keep(played(FirstPlayer, wordLevel("Only tried"))), "id")
	ok(t, l.Games.Keep(played("player-b", kept)))
	l = restart(t, l)
	same(t, "saves", len(l.Games.Of(FirstPlayer)), 1)
	same(t, "clock", l.Games.Of(FirstPlayer)[0].Record.(*memory.Record).Millis, 99)
	same(t, "last played", l.Games.Of("player-b")[0].Level.ID, kept.ID)
}

func TestFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	l, p := fresh(t), firstBuiltIn(memory.Kind)
	failures := make(chan error, 10)
	l.OnUnsaved(func(err error) { failures <- err })
	overwrite(t, l, "saves", "a file in the folder's place")
	ok(t, l.Games.Keep(played(FirstPlayer, p)))
	refused(t, <-failures, "could not")
	refused(t, l.Flush(), "could not")

	ok(t, os.Remove(l.path("saves")))
	same(t, "saves", len(restart(t, l).Games.Of(FirstPlayer)), 1)
	ok(t, <-failures)
	same(t, "further reports", len(failures), 0)
}

func TestMisspeltKeyWithinADealIsRefused(t *testing.T) {
	for _, kind := range model.Kinds() {
		data := must(jsonfile.Encode(played(FirstPlayer, firstBuiltIn(kind)), jsonfile.ListLimit))
		for _, key := range []string{`"start":\{`, `"moves":\[+\{`, `"record":\{`} {
			_, _, err := contents.SavesKind.Decode(regexp.MustCompile(key).ReplaceAll(data, []byte(`$0"extra":1,`)), "", new(contents.Tables))
			refused(t, err, "saved game is damaged")
		}
	}
}

func TestSaveThatWouldBreakTheScreenIsSetAside(t *testing.T) {
	var manyKinds model.Preset
	for _, p := range model.BuiltIn() {
		if p.Kind() == tiles.Kind && p.Tiles.Kinds > len(firstBuiltIn(tiles.Kind).Tiles.Faces) {
			manyKinds = p
		}
	}
	for name, c := range map[string]struct {
		level model.Preset
		spoil func(*model.Save)
	}{
		"too few faces": {manyKinds, func(s *model.Save) { s.Level.Tiles = firstBuiltIn(tiles.Kind).Tiles }},
		"other faces":   {firstBuiltIn(memory.Kind), func(s *model.Save) { s.Level.Memory = wordLevel("").Memory }},
		"other grid":    {firstBuiltIn(puzzle.Kind), func(s *model.Save) { s.Level.Puzzle.Rows++ }},
		"other game":    {firstBuiltIn(puzzle.Kind), func(s *model.Save) { s.Level.Puzzle, s.Level.Memory = nil, wordLevel("").Memory }},
		"no record":     {firstBuiltIn(puzzle.Kind), func(s *model.Save) { s.Record = nil }},
		"illegal move":  {firstBuiltIn(puzzle.Kind), func(s *model.Save) { s.Record.(*puzzle.Record).Moves[0].A = 99 }},
	} {
		l, save := fresh(t), played(FirstPlayer, c.level)
		c.spoil(&save)
		overwrite(t, l, contents.SavesKind.Name(save.ID), string(must(jsonfile.Encode(save, jsonfile.ListLimit))))
		refused(t, errors.Join(l.Load()...), "saved game", "set it aside")
		same(t, name, len(l.Games.Of(FirstPlayer)), 0)
	}
}
