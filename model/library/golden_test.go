package library

import (
	"fmt"
	"os"
	"testing"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/puzzle"
)

// The files under testdata were written by the Picnic of each format. Every later
// one must open them, so they are never written again.
func TestOpensWhatEachFormatWrote(t *testing.T) {
	for format := 1; format <= model.Format; format++ {
		t.Run(fmt.Sprint("format", format), func(t *testing.T) { openGolden(t, fmt.Sprint("testdata/format", format, "/")) })
	}
}

func openGolden(t *testing.T, golden string) {
	gift, backup := must(os.ReadFile(golden+"gift.picnic")), must(os.ReadFile(golden+"backup.picnic"))
	dir := copyOf(t, golden+"library")
	library, restored := loadAt(t, dir), fresh(t)
	receive(t, restored, backup)
	same(t, "theme", library.Settings().Theme, model.DarkTheme)

	for _, l := range []*home{library, restored} {
		levels, child := l.Levels(), l.Players()[1]
		same(t, "levels", names(levels), []string{"Surprise", "Heap", "Cousins", "Beach"})
		same(t, "gift", []any{l.Wrapped(levels[0].ID), *l.giftOf(levels[0].ID)}, []any{true, model.Gift{From: "Gran", Message: "Happy birthday!"}})
		best, _ := l.Best(child.ID, levels[3])
		same(t, "the rest",
			[]any{l.Bin()[0].Level.Name, l.Drafts()[0].Level.Name, l.EmojiSets()[0].Name, child.Name, best.Spent, len(l.Saves(child.ID)), len(l.Album())},
			[]any{"Binned", "Half done", "Pets", "Child", 7, 3, 4})
		save, _ := l.SavedGame(child.ID, levels[3].ID)
		round := must(game.Resume(*save.Record.(*puzzle.Record)))
		same(t, "a game's history", []any{round.Played(), round.CanRedo(), round.Millis, round.Undos}, []any{1, true, int64(12345), 1})
		before := l.onDisk(t)
		receive(t, l, backup)
		same(t, "files after restoring its own backup", l.onDisk(t), before)
		same(t, "photo", must(l.Picture(levels[3].Photos()[0])).Bounds().Dx(), 96)
		same(t, "its own gift", receive(t, l, gift), []Status{AlreadyHere, AlreadyHere, AlreadyHere})
	}

	l := fresh(t)
	receive(t, l, gift)
	same(t, "levels of the gift", names(l.Levels()), []string{"Beach", "Cousins", "Heap"})
	same(t, "the gift", names(l.LevelsIn(l.Collections()[0])), names(l.Levels()))
	same(t, "message", *l.giftOf(l.Levels()[0].ID), model.Gift{From: "Dad", Message: "Well done!"})
}

func TestOpensTheCollectionsThatFormat2Wrote(t *testing.T) {
	l := fresh(t)
	receive(t, l, must(os.ReadFile("testdata/format2/collections.picnic")))
	same(t, "its gift", receive(t, l, must(os.ReadFile("testdata/format2/card.picnic"))), []Status{AlreadyHere, AlreadyHere})
	week, gift, child := l.Collections()[0], l.Collections()[1], l.Players()[1]
	card := model.Card{To: "Nan", From: "Ada", Wrapping: "stars", Notes: map[string]string{gift.Levels[1]: "Remember?"}, Letter: "Dear Nan", ShowsGuides: true}
	same(t, "gift", []any{*gift.Card, l.IsTorn(gift.ID), l.Wrapped(gift.Levels[0]), l.Wrapped(gift.Levels[1])}, []any{card, true, false, true})
	same(t, "the rest",
		[]any{names(l.LevelsIn(week)), l.Shelf(child.ID), child.Age, l.Portrait(l.Album()[0]).Name},
		[]any{[]string{"Spelling"}, []string{week.ID}, model.Child, "Nan"})
}
