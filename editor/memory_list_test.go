package editor

import (
	"fmt"
	"strings"
	"testing"

	"picnic/ui/uitest"
)

func twelvePairs(separator string) string {
	var lines []string
	for i := range 12 {
		lines = append(lines, fmt.Sprint("word ", i, separator, "Wort ", i))
	}
	return strings.Join(lines, "\r\n")
}

func TestM6TwelvePastedPairsTakeFourTaps(t *testing.T) {
	uitest.Run(t, desk, func(w *uitest.Window) {
		copyText(twelvePairs("\t"))
		w.Tap("Make a level", "Word pairs", "Paste")
		w.HideToast()
		level := save(w).Memory
		if len(level.Pairs) != 12 || level.Cards != 24 || !level.TwoBacks || level.Pairs[11].Partner.Word != "Wort 11" {
			t.Errorf("the level is %+v", level)
		}
	})
}

func TestM6AListPastedInAnyFieldIsAListAndABadLineIsLeftToPutRight(t *testing.T) {
	for _, field := range []string{"Type or paste emoji", "Pair 1, other side"} {
		making(t, "Memory", func(w *uitest.Window) {
			copyText(twelvePairs(" - ") + "\nforgotten")
			w.Tap(field)
			pasteKey(w)
			w.Expect("12 pairs were added", "“forgotten”: It has only one side")
			w.Fill("Pairs, one on each line", "forgotten = vergessen")
			w.Tap("Add")
			w.HideToast()
			w.Fill("Pair 2, first side", "proofread")
			if pairs := save(w).Memory.Pairs; len(pairs) != 13 || pairs[0].Partner.Word != "vergessen" || pairs[1].Face.Word != "proofread" {
				t.Errorf("the pairs are %+v", pairs)
			}
		})
	}
}
