//go:build !js

package device

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"picnic/ui/i18n"
	"picnic/ui/shell"
)

// paste takes files that were copied in a file manager. Fyne gives only a clipboard's text.
func paste(app *shell.App, text string) {
	var files []shell.File
	for line := range strings.Lines(text) {
		path := strings.Trim(strings.TrimSpace(line), `"`)
		if escaped, isAddress := strings.CutPrefix(path, "file://"); isAddress {
			unescaped, err := url.PathUnescape(escaped)
			if err == nil {
				path = unescaped
			}
		}
		if _, err := os.Stat(path); err == nil && filepath.IsAbs(path) {
			files = append(files, fileAt(path))
		}
	}
	switch onPasted := app.Front().OnPasted; {
	case len(files) > 0:
		app.Drop(files)
	case text == "":
		app.Announce(i18n.T("Picnic cannot take a copied picture. Save it as a file, and drop that on this window."))
	case onPasted != nil && app.Window.Canvas().Overlays().Top() == nil:
		onPasted(text)
	}
}
