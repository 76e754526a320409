package faces_test

import (
	"slices"
	"strings"
	"testing"

	"picnic/editor/faces"
	"picnic/model"
	"picnic/model/game"
	"picnic/model/memory"
	"picnic/tools/formtest"
	"picnic/tools/uitest"
)

func TestPastedEmojiStayWholeAndANewOneIsNamed(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		formtest.PasteEmoji(w, "❤️👍🏽, 🇬🇧 👨‍👩‍👧1️⃣❤")
		w.Expect("Cards: 10")
		formtest.PasteEmoji(w, "\U0001FAE9")
		w.Expect("Cards: 10")
		if !w.Screen().Says("1FAE9") && !w.Screen().Says("bags") {
			t.Errorf("the new emoji is not named in %q", w.Screen().Texts)
		}
	})
}

func TestEmojiAreFoundAndKeptAsASetForBothGames(t *testing.T) {
	formtest.Making(t, "Memory", func(w *uitest.Window) {
		w.Tap("Emoji")
		w.Fill("Search by name", "pizza")
		w.Tap("🍕")
		w.Fill("Search by name", "Rockets")
		w.Tap("🚀", "Add 2", "Sets", "Save this level's emoji as a set", "Save")
		formtest.Save(w)
		w.Tap("Make a level", "Tiles", "Sets", "Our set 1")
		if level := formtest.Save(w).Tiles; !slices.Equal(level.Faces, game.EmojiFaces([]string{"🍕", "🚀"})) || level.Kinds != 2 {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestOwnPicturesReplaceTheSamplesAlsoAfterUndo(t *testing.T) {
	for _, name := range []string{"Memory", "Tiles"} {
		formtest.Making(t, name, func(w *uitest.Window) {
			formtest.PasteEmoji(w, "🍕🚀")
			w.Tap("Undo")
			formtest.PasteEmoji(w, "🐶🐱🐰")
			formtest.PasteEmoji(w, "🎈")
			if level := formtest.Save(w); level.Memory != nil && len(level.Memory.Pairs) != 4 || level.Tiles != nil && len(level.Tiles.Faces) != 4 {
				t.Errorf("the level is %+v", level.Game())
			}
		})
	}
}

func TestThePictureSheetFollowsItsPairWhenTheLevelChangesBeneathIt(t *testing.T) {
	pairsOf := func(pictures string) []memory.Pair { return faces.PairsOf(game.EmojiFaces(strings.Fields(pictures))) }
	for changed, want := range map[string]string{"🎈 🐶 🐱": "🐶 🐱", "🐶 🐱": "🐶 🐱", "🐶 🐱 🐰 🍕": "🐶 🐱 🐰 🍕"} {
		formtest.Run(t, func(w *uitest.Window) {
			level := w.Shelve(model.Preset{Name: "Ours", Memory: &memory.Level{Cards: 4, Pairs: pairsOf("🐶 🐱 🐰 🎈")}})
			w.Tap("More for Ours", "Edit", "More for pair 4")
			level.Memory.Pairs = pairsOf(changed)
			_, err := w.Library.Levels.Save(level, "")
			w.Must(err)
			w.Settle()
			w.Tap("Remove")
			if isGone := !strings.Contains(changed, "🎈"); isGone != w.Screen().Says("removed meanwhile") {
				t.Errorf("with %s it says %q", changed, w.Screen().Texts)
			}
			w.Messages.Hide()
			if got := formtest.Save(w).Memory.Pairs; !slices.Equal(got, pairsOf(want)) {
				t.Errorf("%s became %+v", changed, got)
			}
		})
	}
}
