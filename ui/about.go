package ui

import (
	"fyne.io/fyne/v2"

	"picnic/ui/look"
	"picnic/ui/shell"
)

func showAbout(app *shell.App) {
	app.Push(app.Page(look.T("About Picnic"),
		look.Body(look.T("Version %s", fyne.CurrentApp().Metadata().Version)),
	))
}
