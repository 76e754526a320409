package library

import (
	"slices"
	"testing"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library/internal/contents"
	"picnic/model/library/pack"
	"picnic/model/memory"
)

// twoGifts is a writer who has sent the levels A, B and C twice, the second time split off.
// Only a part of C travels.
type twoGifts struct {
	giver   *home
	ids     []string
	files   [][]byte
	partial model.Preset
}

func sendTwoGifts(t *testing.T) twoGifts {
	giver, first, _, _ := writeGift(t)
	partial := wordLevel("C")
	partial.Memory.Unadded = memory.List{Text: "cow"}
	partial = must(giver.save(partial))
	ok(t, giver.Collections.Change(first, func(c *model.Collection) { c.Add(partial.ID) }))
	firstFile := sendGift(t, giver, first)
	giver.writeLetter(t, first, "Second")
	second := must(giver.Gifts.SplitOff(first))
	return twoGifts{giver, []string{first, second}, [][]byte{firstFile, sendGift(t, giver, second)}, partial}
}

func sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

func (l *home) finish(t *testing.T, gift string) {
	for _, level := range l.Levels.In(l.gift(gift)) {
		l.Gifts.Unwrap(level.ID)
		ok(t, l.Results.Record(FirstPlayer, level, game.Result{Spent: 3, Par: 3}))
	}
}

func TestAWritersBackupLeavesAnotherFamilysParcelsAsTheyAre(t *testing.T) {
	for _, hasName := range []bool{false, true} {
		sent := sendTwoGifts(t)
		if hasName {
			ok(t, sent.giver.nameFirstPlayer("Ada", "🦊"))
		}
		l, backup := having(t, sent.files...), backUp(t, sent.giver)
		l.finish(t, sent.ids[0])
		for _, status := range []pack.Status{pack.New, pack.AlreadyHere} {
			told := preview(t, l, backup)
			same(t, "preview", []bool{told.KeepsReceived, told.TakesOver}, []bool{true, false})
			same(t, "statuses", receive(t, l, backup), []pack.Status{status, status, status})
			same(t, "parcels", l.parcels(), []string{"Second: A* B* C*", "First: A B C"})
			same(t, "received, and letters open", []bool{
				l.Gifts.IsReceived(sent.ids[0]), l.Gifts.IsReceived(sent.ids[1]), l.Gifts.IsLetterOpen(sent.ids[0]), l.Gifts.IsLetterOpen(sent.ids[1]),
			}, []bool{true, true, true, false})
			same(t, "own levels", sorted(names(l.Levels.Loose())), []string{"A", "B", "C"})
		}
	}
}

func TestAWriterWhoOpenedHerGiftsFirstGetsEachLevelOnceAndWhole(t *testing.T) {
	sent := sendTwoGifts(t)
	l, backup := having(t, sent.files...), backUp(t, sent.giver)
	ok(t, l.Games.Keep(played(FirstPlayer, l.Levels.In(l.gift(sent.ids[1]))[0])))
	told := preview(t, l, backup)
	same(t, "preview", []bool{told.KeepsReceived, told.TakesOver}, []bool{false, true})
	same(t, "statuses", receive(t, l, backup), []pack.Status{pack.New, pack.New, pack.New})
	l = restart(t, l)
	same(t, "parcels", sorted(l.parcels()), []string{"First: A B C", "Second: A B C"})
	same(t, "levels", contents.DigestOf(l.Levels.All()), contents.DigestOf(sent.giver.Levels.All()))
	same(t, "the game's level", l.Games.Of(FirstPlayer)[0].Level.ID, l.gift(sent.ids[0]).Levels[0])

	recipient := having(t, sent.files[1])
	l.writeLetter(t, sent.ids[1], "Second, corrected")
	receive(t, recipient, sendGift(t, l, sent.ids[1]))
	same(t, "after a correction", []any{recipient.parcels(), len(recipient.Levels.All())}, []any{[]string{"Second, corrected: A* B* C*"}, 3})
}

func TestAWriterWhoHasWonHerOwnGiftGetsItBackByRemovingTheParcel(t *testing.T) {
	sent := sendTwoGifts(t)
	l, backup := having(t, sent.files...), backUp(t, sent.giver)
	l.finish(t, sent.ids[1])
	receive(t, l, backup)
	for _, id := range sent.ids {
		ok(t, l.Bin.Remove(Collection.Item(id)))
	}
	receive(t, l, backup)
	same(t, "parcels", sorted(l.parcels()), []string{"First: A B C", "Second: A B C"})
	same(t, "levels and bin", []any{sorted(names(l.Levels.All())), len(l.Bin.All())}, []any{[]string{"A", "B", "C"}, 0})
	for _, level := range l.Levels.All() {
		_, isWon := l.Results.Best(FirstPlayer, level)
		same(t, "stars of "+level.Name, isWon, true)
	}
}

func TestGiftsThatAreLaterThanTheBackupShareTheirEditedLevel(t *testing.T) {
	sent := sendTwoGifts(t)
	backup := backUp(t, sent.giver)
	ok(t, sent.giver.Levels.Rename(sent.partial.ID, "C2"))
	l := having(t, sendGift(t, sent.giver, sent.ids[0]), sendGift(t, sent.giver, sent.ids[1]), backup)
	same(t, "parcels", sorted(l.parcels()), []string{"First: A B C2", "Second: A B C2"})
	same(t, "levels", sorted(names(l.Levels.All())), []string{"A", "B", "C", "C2"})
}
