package model

import (
	"os"
	"testing"
)

// The files under testdata/format1 were written by the first Picnic. Every
// later one must open them, so they are never written again.
const golden = "testdata/format1/"

func TestOpensWhatFormat1Wrote(t *testing.T) {
	gift, backup := must(os.ReadFile(golden+"gift.picnic")), must(os.ReadFile(golden+"backup.picnic"))
	dir := t.TempDir()
	ok(t, os.CopyFS(dir, os.DirFS(golden+"library")))
	library, restored := loadAt(t, dir), fresh(t)
	receive(t, restored, backup)
	same(t, "theme", library.Settings().Theme, DarkTheme)

	for _, l := range []*Library{library, restored} {
		levels, child := l.Levels(), l.Players()[1]
		same(t, "levels", names(levels), []string{"Surprise", "Heap", "Cousins", "Beach"})
		same(t, "gift", []any{l.Wrapped(levels[0].ID), *levels[0].Gift}, []any{true, Gift{"Gran", "Happy birthday!"}})
		d, _ := l.Draft("")
		best, _ := l.Best(child.ID, levels[3].ID)
		same(t, "the rest",
			[]any{l.Bin()[0].Level.Name, d.Name, l.EmojiSets()[0].Name, child.Name, best.Spent, len(l.Saves(child.ID)), len(l.Album())},
			[]any{"Binned", "Half done", "Pets", "Child", 7, 3, 4})
		same(t, "photo", must(l.Picture(levels[3].Photos()[0])).Bounds().Dx(), 96)
		same(t, "its own gift", receive(t, l, gift), []Status{AlreadyHere, AlreadyHere, AlreadyHere})
	}

	l := fresh(t)
	receive(t, l, gift)
	same(t, "levels of the gift", names(l.Levels()), []string{"Beach", "Cousins", "Heap"})
	same(t, "message", *l.Levels()[0].Gift, Gift{"Dad", "Well done!"})
}
