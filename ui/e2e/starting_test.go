package e2e

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"picnic/model/puzzle"
)

func TestOpeningAFileWhilePicnicRunsCostsNothing(t *testing.T) {
	openAFileWhileRunning(newDesk(t, false))
}

// openAFileWhileRunning starts a second Picnic with a pack, as a double click does, while the first has a game and a draft.
func openAFileWhileRunning(d *desk) {
	home := d.t.TempDir()
	pack, err := filepath.Abs("../../model/library/testdata/format2/collections.picnic")
	d.must(err)
	if d.prefix != "" {
		pack = onWindows(pack)
	}
	first := d.start(home)
	first.tap("Puzzle", "On the farm", "Play")
	first.swap(puzzle.Move{A: 0, B: 1})
	first.tap("Back", "Make a level", "A tile heap", "Fruit and vegetables")

	second := d.start(home, pack)
	second.tap("Restore")
	second.until("the pack is added", func() bool { return len(second.library().Levels()) > 0 })
	second.quit()
	first.find("Try it")
	first.quit()

	lib := first.library()
	if len(lib.Drafts()) != 1 || len(lib.Levels()) == 0 || first.saved("On the farm").Record.Validate() != nil {
		d.t.Errorf("%d drafts and %d levels are left", len(lib.Drafts()), len(lib.Levels()))
	}
}

func TestPicnicStartsInLanguagesThatItLacks(t *testing.T) {
	d := newDesk(t, false)
	for languages, says := range map[string]string{"mi_NZ": "Make a level", "tg_TJ": "Make a level", "pt_BR": "Make a level", "zh_Hant_TW:en": "制作关卡"} {
		home := t.TempDir()
		cmd := d.program(d.binary, home)
		cmd.Env = append(cmd.Env, "LANGUAGE="+languages)
		p := d.launch(home, cmd)
		p.expect(says)
		p.quit()
		if logged := cmd.Stderr.(*bytes.Buffer).String(); strings.Contains(logged, "Fyne error") {
			t.Errorf("in %s it logs %s", languages, logged)
		}
	}
}
