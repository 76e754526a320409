package e2e

import (
	"strings"
	"testing"
)

// A screen that was built within a call from Go to the browser ended the program every few taps.
func TestATouchReachesFyneOutsideOfGosOwnCalls(t *testing.T) {
	tab := newPhone(t, "en").open(probedSite(t).address)
	tab.run(`String(document.addEventListener("mouseup", () => { window.callers = new Error().stack }))`)
	tab.tap("Settings")
	tab.expect("Look and sound")
	if callers := tab.run(`window.callers`); !strings.HasPrefix(callers, "Error") || strings.Contains(callers, "wasm") {
		t.Errorf("the mouse event came from %s", callers)
	}
}
