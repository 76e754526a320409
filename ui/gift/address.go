package gift

import (
	"cmp"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/model/link"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/shell"
)

// picnicAddress is where Picnic runs in a browser, if that is known.
func picnicAddress(app *core.App) string {
	return cmp.Or(app.Settings().Address, fyne.CurrentApp().Metadata().Custom["Address"], app.Device.Traits().Address)
}

// AddressField is the setting for that address.
func AddressField(app *core.App) fyne.CanvasObject {
	complaint := shell.NewComplaint()
	field := look.NewEntry(i18n.T("Picnic's web address"), app.Settings().Address, func(text string) {
		address, err := link.PageAddress(text)
		app.ChangeSettings(func(s *model.Settings) { s.Address = address })
		if model.IsBlank(text) {
			err = nil
		}
		shell.Complain(complaint, err)
	})
	return look.Column(4, field, complaint, look.Note(i18n.T("If your family hosts Picnic for browsers, the note with a gift leads there, and nobody needs to install it.")))
}
