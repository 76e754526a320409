package contents

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const shortCardKey = `"gift":{"from":"Gran","message":"Hello"},"revision":`

func TestAnOldGameOrDraftOfAGiftOpensWithoutItsShortCard(t *testing.T) {
	for _, library := range []string{"../../testdata/format1/library", "../../testdata/format2/library"} {
		for _, kind := range []Kind{SavesKind, DraftsKind} {
			paths, err := filepath.Glob(filepath.Join(library, kind.FolderName(), "*.json"))
			if err != nil || len(paths) == 0 {
				t.Fatal(paths, err)
			}
			plain, err := os.ReadFile(paths[0])
			if err != nil || !bytes.Contains(plain, []byte(`"revision":`)) {
				t.Fatal(paths[0], err)
			}
			var holds Tables
			id, _, err := kind.Decode(bytes.Replace(plain, []byte(`"revision":`), []byte(shortCardKey), 1), "", &holds)
			if err != nil {
				t.Fatal(paths[0], err)
			}
			if written, err := kind.Encode(&holds, id); err != nil || written == nil || bytes.Contains(written, []byte("Gran")) {
				t.Errorf("%s is written as %.200s, %v", paths[0], written, err)
			}
		}
	}
}

func presetWith(format int, card string) []byte {
	return fmt.Appendf(nil, `{"format": %d, "id": "by-hand", "name": "A day out", "gift": %s,
		"puzzle": {"photo": {"id": "scene-picnic"}, "columns": 4, "rows": 3}}`, format, card)
}

func TestAShortCardOfAnyFormatBecomesAGift(t *testing.T) {
	for format := 1; format <= 3; format++ {
		level, err := DecodePreset(presetWith(format, `{"from": "Gran", "message": "Hello"}`))
		if err != nil {
			t.Fatal(err)
		}
		var holds Tables
		holds.Levels.Put(level.ID, level)
		holds.WrapGifts()
		gifts, level := holds.PresentCollections(), holds.Levels.At(level.ID)
		if len(gifts) != 1 || gifts[0].Card.From != "Gran" || gifts[0].Card.Letter != "Hello" || !level.History.Wrapped || level.ShortCard != nil {
			t.Errorf("format %d gives %+v and %+v", format, gifts, level)
		}
	}
}

func TestAShortCardThatCannotBeSentIsRefused(t *testing.T) {
	_, err := DecodePreset(presetWith(3, `{"from": "`+strings.Repeat("x", 81)+`"}`))
	if err == nil || !strings.Contains(err.Error(), "80 characters") {
		t.Errorf("got %v", err)
	}
}
