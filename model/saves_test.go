package model

import (
	"errors"
	"os"
	"testing"

	"picnic/model/game"
	"picnic/model/internal/jsonfile"
)

func TestGameResumesAfterTheAppIsEndedAndItsLevelDeleted(t *testing.T) {
	for _, kind := range []Kind{Memory, Puzzle, Tiles} {
		l := fresh(t)
		p := must(l.Duplicate(firstBuiltIn(kind).ID, "Mine"))
		want := played(firstPlayer, p)
		l.KeepGame(want)
		ok(t, l.Flush())
		ok(t, l.Rename(p.ID, "Edited"))
		ok(t, l.Delete(p.ID))

		got, found := loadAt(t, l.dir).SavedGame(firstPlayer, p.ID) // l is never closed
		if want.Played = got.Played; !found || got.Played.IsZero() || mark(got) != mark(want) {
			t.Errorf("%s came back as %+v", kind, got)
		}
	}
}

func TestResumedGameHasItsHistoryAndClock(t *testing.T) {
	l, p := fresh(t), firstBuiltIn(Puzzle)
	l.KeepGame(played(firstPlayer, p))
	save, _ := restart(t, l).SavedGame(firstPlayer, p.ID)
	round := must(game.Resume(*save.Puzzle))
	same(t, "round", []any{round.Played(), round.CanUndo(), round.CanRedo(), round.Millis, round.Undos}, []any{1, true, true, int64(12345), 1})
}

func TestLastChangeToASaveWins(t *testing.T) {
	l, kept, dropped := fresh(t), firstBuiltIn(Memory), firstBuiltIn(Puzzle)
	for millis := range int64(100) {
		save := played(firstPlayer, kept)
		save.Memory.Millis = millis
		l.KeepGame(save)
		l.KeepGame(played(firstPlayer, dropped))
		l.KeepGame(played("player-b", dropped))
		l.DropGame(firstPlayer, dropped.ID)
		if millis%25 == 0 {
			l.Load()
			got, _ := l.SavedGame(firstPlayer, kept.ID)
			same(t, "clock after Load", got.Memory.Millis, millis)
		}
	}
	l.KeepGame(played(firstPlayer, wordLevel("Only tried")))
	l.KeepGame(played("player-b", kept))
	l = restart(t, l)
	same(t, "saves", len(l.Saves(firstPlayer)), 1)
	same(t, "clock", l.Saves(firstPlayer)[0].Memory.Millis, 99)
	same(t, "last played", l.Saves("player-b")[0].Level.ID, kept.ID)
}

func TestFailedSaveIsReportedAndTriedAgain(t *testing.T) {
	l, p := fresh(t), firstBuiltIn(Memory)
	failures := make(chan error, 10)
	l.OnSaveFailed(func(err error) { failures <- err })
	overwrite(t, l, savesFolder, "a file in the folder's place")
	l.KeepGame(played(firstPlayer, p))
	refused(t, <-failures, "could not")
	refused(t, l.Flush(), "could not")

	ok(t, os.Remove(l.path(savesFolder)))
	same(t, "saves", len(restart(t, l).Saves(firstPlayer)), 1)
	same(t, "further reports", len(failures), 0)
}

func TestSaveThatWouldBreakTheScreenIsSetAside(t *testing.T) {
	var manyKinds Preset
	for _, p := range BuiltIn() {
		if p.Kind() == Tiles && p.Tiles.Kinds > len(firstBuiltIn(Tiles).Tiles.Faces) {
			manyKinds = p
		}
	}
	for name, c := range map[string]struct {
		level Preset
		spoil func(*Save)
	}{
		"too few faces": {manyKinds, func(s *Save) { s.Level.Tiles = firstBuiltIn(Tiles).Tiles }},
		"other faces":   {firstBuiltIn(Memory), func(s *Save) { s.Level.Memory = wordLevel("").Memory }},
		"other grid":    {firstBuiltIn(Puzzle), func(s *Save) { s.Level.Puzzle.Rows++ }},
		"other game":    {firstBuiltIn(Puzzle), func(s *Save) { s.Level.Puzzle, s.Level.Memory = nil, wordLevel("").Memory }},
		"no record":     {firstBuiltIn(Puzzle), func(s *Save) { s.Puzzle = nil }},
		"illegal move":  {firstBuiltIn(Puzzle), func(s *Save) { s.Puzzle.Moves[0].A = 99 }},
	} {
		l, save := fresh(t), played(firstPlayer, c.level)
		c.spoil(&save)
		overwrite(t, l, jsonName(savesFolder, string(save.key())), string(must(jsonfile.Encode(save))))
		refused(t, errors.Join(l.Load()...), "saved game", "set it aside")
		same(t, name, len(l.Saves(firstPlayer)), 0)
	}
}
