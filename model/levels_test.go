package model

import (
	"strings"
	"testing"
	"time"
)

func TestLevelsSurviveARestartNewestFirst(t *testing.T) {
	l := fresh(t)
	first := must(l.SaveLevel(wordLevel("First")))
	second := savePuzzle(t, l, "Second", 1)
	first.Memory.Cards = 6
	edited := must(l.SaveLevel(first))
	same(t, "edited", []any{edited.ID, edited.Revision}, []any{first.ID, 2})
	same(t, "revision after saving no change", must(l.SaveLevel(edited)).Revision, 2)
	same(t, "levels", restart(t, l).Levels(), []Preset{second, edited})
}

func TestWhatIsHandedOutCannotChangeTheLibrary(t *testing.T) {
	l, p := fresh(t), wordLevel("Words")
	saved := must(l.SaveLevel(p))
	got, _ := l.Level(saved.ID)
	for _, held := range []Preset{p, saved, got, l.Levels()[0]} {
		held.Memory.Pairs[0].Face.Word = "changed"
	}
	same(t, "word", l.Levels()[0].Memory.Pairs[0].Face.Word, "cat")
}

func TestEditingABuiltInMakesACopy(t *testing.T) {
	l, p := fresh(t), firstBuiltIn(Puzzle)
	p.Puzzle.Rows = 7
	if saved := must(l.SaveLevel(p)); saved.IsBuiltIn() || saved.Revision != 1 {
		t.Errorf("saved as %s, revision %d", saved.ID, saved.Revision)
	}
	builtIn, _ := l.Level(p.ID)
	same(t, "the built-in", builtIn, firstBuiltIn(Puzzle))
	refused(t, l.Delete(p.ID), "comes with Picnic")
}

func TestBadEditsChangeNothing(t *testing.T) {
	l := fresh(t)
	p := must(l.SaveLevel(wordLevel("Words")))
	before := onDisk(t, l.dir)
	p.Memory.Cards = 5
	_, err := l.SaveLevel(p)
	refused(t, err, "cards")
	_, err = l.Duplicate(p.ID, "")
	refused(t, err, "name")
	refused(t, l.Rename(p.ID, " "), "name")
	refused(t, l.Delete("../players"), "no longer")
	refused(t, l.Restore("no-such-level"), "no longer")
	same(t, "files", onDisk(t, l.dir), before)
	same(t, "names", names(l.Levels()), []string{"Words"})
}

func TestNamesAreOnlyText(t *testing.T) {
	l, other := fresh(t), fresh(t)
	texts := []string{"../x", "CON", `C:\x`, "<b>**x**</b>", "%s%d", "שלום \u202e", "👨‍👩‍👧", `"},{`}
	for _, text := range texts {
		p := must(l.SaveLevel(wordLevel(text)))
		receive(t, other, send(t, l, &Gift{From: text, Message: text + "\n" + text}, p))
		other = restart(t, other)
		got := other.Levels()[0]
		same(t, "texts", []string{got.Name, got.Gift.From, got.Gift.Message}, []string{text, text, text + "\n" + text})
	}
	for name := range onDisk(t, other.dir) {
		if !validID(strings.TrimSuffix(strings.TrimPrefix(name, "levels/"), ".json")) {
			t.Errorf("a file is called %q", name)
		}
	}
}

func TestBinKeepsALevelForThirtyDays(t *testing.T) {
	l := fresh(t)
	p := savePuzzle(t, l, "Beach", 1)
	must(l.SaveLevel(wordLevel("Words")))
	ok(t, l.Delete(p.ID))
	l = restart(t, l)
	same(t, "shelf", names(l.Levels()), []string{"Words"})
	ok(t, l.Restore(p.ID))
	same(t, "shelf", names(l.Levels()), []string{"Words", "Beach"})

	ok(t, l.SaveDraft(p))
	ok(t, l.Delete(p.ID))
	expires := l.Bin()[0].Expires
	for _, c := range []struct {
		at   time.Time
		left int
	}{{expires.Add(-time.Minute), 1}, {expires, 0}} {
		l.now = func() time.Time { return c.at }
		ok(t, l.Tidy())
		l = restart(t, l)
		_, drafted := l.Draft(p.ID)
		same(t, "bin and draft", []any{len(l.Bin()), drafted}, []any{c.left, c.left == 1})
	}
	if days := time.Until(expires).Hours() / 24; days < 29.9 || days > 30 {
		t.Errorf("it expires in %g days", days)
	}
}

func TestDraftsSurviveARestart(t *testing.T) {
	l := fresh(t)
	edit := must(l.SaveLevel(wordLevel("Words")))
	edit.Memory.Cards = 5
	unnamed := wordLevel("")
	unnamed.Format = Format
	ok(t, l.SaveDraft(edit))
	ok(t, l.SaveDraft(unnamed))
	refused(t, l.SaveDraft(Preset{ID: "../x", Memory: edit.Memory}), "id")

	l = restart(t, l)
	for _, want := range []Preset{edit, unnamed} {
		got, _ := l.Draft(want.ID)
		same(t, "draft", got, want)
	}
	ok(t, l.DropDraft(""))
	if _, found := restart(t, l).Draft(""); found {
		t.Error("a dropped draft is back")
	}
}

func TestDraftFollowsARename(t *testing.T) {
	l := fresh(t)
	p := must(l.SaveLevel(wordLevel("Old")))
	p.Memory.Cards = 8
	ok(t, l.SaveDraft(p))
	ok(t, l.Rename(p.ID, "New"))
	d, _ := l.Draft(p.ID)
	must(l.SaveLevel(d))
	same(t, "names", names(l.Levels()), []string{"New"})
	same(t, "cards", l.Levels()[0].Memory.Cards, 8)
}

func TestEmojiSets(t *testing.T) {
	l := fresh(t)
	for _, set := range []EmojiSet{{"Pets", []string{"🐶"}}, {"Food", []string{"🍎"}}, {"Sky", []string{"🌙"}}, {"Pets", []string{"🐱", "🐰"}}} {
		ok(t, l.SaveEmojiSet(set))
	}
	ok(t, l.RemoveEmojiSet("Sky"))
	refused(t, l.SaveEmojiSet(EmojiSet{"Pets", []string{"x"}}), "pictures")
	refused(t, l.SaveEmojiSet(EmojiSet{"Pets", nil}), "at least one")
	same(t, "sets", restart(t, l).EmojiSets(), []EmojiSet{{"Pets", []string{"🐱", "🐰"}}, {"Food", []string{"🍎"}}})
}
