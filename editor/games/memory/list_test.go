package memory_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model/memory"
	"picnic/tools/formtest"
	"picnic/tools/uitest"
)

func twelvePairs(separator string) string {
	var lines []string
	for i := range 12 {
		lines = append(lines, fmt.Sprint("word ", i, separator, "Wort ", i))
	}
	return strings.Join(lines, "\r\n")
}

func TestTwelvePastedPairsTakeFiveTaps(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		formtest.CopyText(twelvePairs("\t"))
		w.Tap("Make a level", "Word pairs", "Paste")
		w.Expect("12 pairs to add", "Wort 0")
		w.Tap("Add")
		w.Messages.Hide()
		level := formtest.Save(w).Memory
		if len(level.Pairs) != 12 || level.Cards != 24 || !level.TwoBacks || level.Pairs[11].Partner.Word != "Wort 11" {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestAListPastedInAnyFieldIsAListAndABadLineIsLeftToPutRight(t *testing.T) {
	for _, field := range []string{"Type or paste emoji", "Pair 1, other side"} {
		formtest.Making(t, "Memory", func(w *uitest.Window) {
			formtest.CopyText(twelvePairs(" - ") + "\nforgotten")
			w.Tap(field)
			formtest.PressPaste(w)
			w.Tap("Add")
			w.Expect("12 pairs were added", "“forgotten”: It has only one side")
			w.Fill("Pairs, one on each line", "forgotten = vergessen")
			w.Tap("Add")
			w.Messages.Hide()
			w.Fill("Pair 2, first side", "proofread")
			if pairs := formtest.Save(w).Memory.Pairs; len(pairs) != 13 || pairs[0].Partner.Word != "vergessen" || pairs[1].Face.Word != "proofread" {
				t.Errorf("the pairs are %+v", pairs)
			}
		})
	}
}

func TestEachLineThatIsLeftSaysWhy(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		w.Resize(420, 900)
		w.Tap("Words")
		w.Fill(listField, "dog - Hund\ncat\nhorse\ndog - Hund\nowl - Eule")
		w.Expect("3 lines are kept", "This pair is there already.")
	})
}

const listField = "Pairs, one on each line"

func wordsOf(pairs []memory.Pair) string {
	var words []string
	for _, pair := range pairs {
		words = append(words, pair.Face.Text()+"/"+pair.Partner.Word)
	}
	return strings.Join(words, " ")
}

func dropText(w *uitest.Window, name, text string) {
	w.Drop([]fyne.URI{uitest.Stream(name, []byte(text))})
	w.Wait(time.Second)
}

func expectSavedWords(w *uitest.Window, want string) {
	w.T.Helper()
	w.Messages.Hide()
	if got := wordsOf(formtest.Save(w).Memory.Pairs); got != want {
		w.T.Errorf("the pairs are %q, not %q", got, want)
	}
}

func TestTheHeadingAndTheColumnsOfAListCanBeChosen(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		w.Resize(360, 640)
		w.Tap("Make a level", "Word pairs")
		w.Fill(listField, "Word\tPinyin\tMeaning\n梨\tlí\tpear\n狗\tgǒu\tdog")
		w.Expect("2 pairs to add", "Headings are left out")
		w.Tap("Column 2", "3: Meaning, pear, dog", "The first line is a heading")
		w.Expect("3 pairs to add")
		w.Tap("Add")
		expectSavedWords(w, "Word/Meaning 梨/pear 狗/dog")
	})
}

func TestTheOtherWayToSplitAListCanBeChosen(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		w.Tap("Words")
		w.Fill(listField, "owl Eule\nfox Fuchs")
		w.Expect("Each line will be on both of its cards")
		w.Tap("A space", "Add")
		expectSavedWords(w, "owl/Eule fox/Fuchs")
	})
}

func TestATypedListIsKeptThroughBackAndARestartAndNoSampleIsSaved(t *testing.T) {
	for _, way := range [][]string{{"Word pairs"}, {"Memory", "Words"}} {
		formtest.Run(t, func(w *uitest.Window) {
			w.Tap("Make a level")
			w.Tap(way...)
			w.Fill(listField, "owl - Eule\nfox - Fuchs")
			w.Tap("Close", "Save")
			w.Expect("Your list is not on the cards yet")
			if levels := w.Library.Levels.All(); len(levels) > 0 {
				t.Fatalf("%+v was saved", levels[0].Memory)
			}
			w.Tap("Back")
			w.Restart()
			w.Tap("Make a level", "Carry on with "+w.Library.Drafts.All()[0].Level.Name, "Open the list")
			w.Press(fyne.KeyReturn)
			for _, letter := range "bat - Fledermaus" {
				w.Window.Canvas().Focused().TypedRune(letter)
			}
			w.Restart() // with the sheet open
			w.Tap("Make a level", "Carry on with "+w.Library.Drafts.All()[0].Level.Name, "Open the list", "Add")
			expectSavedWords(w, "owl/Eule fox/Fuchs bat/Fledermaus")
		})
	}
}

func TestALineThatWasNotAddedIsSavedAndStillPointedOut(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		dropText(w, "words.txt", "owl\tEule\nKauz, Uhu\nfox\tFuchs")
		w.Expect("Line 2, “Kauz, Uhu”")
		w.Tap("Add", "Close", "How hard", "Grandparent")
		expectSavedWords(w, "owl/Eule fox/Fuchs")
		w.Restart()
		w.Tap("More for Our word pairs", "Edit", "Open the list")
		w.Expect("Line 1, “Kauz, Uhu”")
		w.Tap("Clear")
		w.ExpectNo("Open the list")
		w.Tap("Undo")
		w.Find("Open the list")
	})
}

func TestADroppedListBecomesWordPairs(t *testing.T) {
	for name, way := range map[string][]string{"a.csv": nil, "a.TXT": {"Make a level"}, "a.tsv": {"Make a level", "Word pairs"}} {
		formtest.Run(t, func(w *uitest.Window) {
			w.Tap(way...)
			dropText(w, name, "\ufeffowl,Eule\r\nfox,Fuchs\r\n")
			w.Tap("Add")
			expectSavedWords(w, "owl/Eule fox/Fuchs")
		})
	}
}

func TestAListDroppedOnAMemoryGameJoinsItsPairs(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		dropText(w, "a.csv", "owl,Eule")
		w.Tap("Add")
		dropText(w, "b.md", "| Beast | Tier |\n|---|---|\n| fox | Fuchs |")
		w.Tap("Add")
		expectSavedWords(w, "fox/Fuchs owl/Eule")
	})
}

func TestADroppedListInAnotherEncodingMakesNothing(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		dropText(w, "old.csv", "owl;Eule\r\nbear;B\xe4r")
		w.Expect("old.csv", "CSV UTF-8")
		if drafts := w.Library.Drafts.All(); len(drafts) > 0 {
			t.Errorf("it left %+v", drafts)
		}
	})
}

func TestAListAmongPhotosIsNamedAndThePhotosAreTaken(t *testing.T) {
	formtest.Run(t, func(w *uitest.Window) {
		w.Drop([]fyne.URI{uitest.Stream("a.jpg", uitest.JPEG(uitest.Picture(1, 80, 60))), uitest.Stream("notes.txt", []byte("a,b"))})
		w.Wait(time.Second)
		w.Expect("notes.txt", "open it by itself")
		if album := w.Library.Photos.Album(); len(album) != 1 {
			t.Errorf("the album has %d photos", len(album))
		}
	})
}

func TestTheFaultAtTheEndOfALongListIsInView(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		var list strings.Builder
		for i := range memory.MaxPairs {
			fmt.Fprintf(&list, "word %d\tWort %d\n", i, i)
		}
		formtest.CopyText(list.String() + "forgotten")
		w.Tap("Words")
		formtest.PressPaste(w)
		w.Expect("1000 pairs to add", "Line 1001, “forgotten”")
		w.Tap("Add", "Close")
		if level := formtest.Save(w).Memory; len(level.Pairs) != memory.MaxPairs || level.Unadded.Text != "forgotten" {
			t.Errorf("it has %d pairs, and %+v", len(level.Pairs), level.Unadded)
		}
	})
}
