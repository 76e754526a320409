// Package device is what differs by system: choosing and saving files. Each
// system has a shell.Device, in files named for it.
package device

import (
	"fyne.io/fyne/v2"

	"picnic/ui/shell"
)

// Attach gives an app the device that it is running on.
func Attach(app *shell.App) {
	if fyne.CurrentDevice().IsMobile() {
		app.Device = phone{app}
		return
	}
	app.Device = &desktop{app: app}
	app.Window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { app.Drop(FilesAt(uris...)) })
}
