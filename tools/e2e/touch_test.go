package e2e

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"picnic/ui/look"
)

// Go collects its garbage within some of these touches. No question is put meanwhile, as that would do it sooner.
func TestTapsThatChangeTheScreenNeverStopThePage(t *testing.T) {
	tab := newPhone(t, "en").open(probedSite(t).address)
	settings := tab.find("Settings").Box.Centre()
	tab.tap("Settings")
	back := tab.find("Back").Box.Centre()
	for range 15 {
		for _, at := range []fyne.Position{back, settings} {
			tab.drag(at)
			time.Sleep(look.DoubleTapTime / 2)
		}
	}
	if state := tab.run(`document.documentElement.dataset.state`); state != "running" {
		t.Fatalf("the page has %s", state)
	}
	tab.expect("Look and sound")
}
