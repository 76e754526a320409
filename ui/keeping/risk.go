package keeping

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// NewRisk returns a warning that the system may erase the family's levels, and what tells it how
// many there are. Once dismissed, it comes back only when there are more.
func NewRisk(app *core.App, shown func()) (warning *look.Group, follow func(levels int)) {
	warning = look.Stack()
	warning.Hide()
	dismiss := look.NewButton(i18n.T("Not now"), "", func() {
		levels := len(app.Library.Levels.All())
		app.ChangeSettings(func(s *model.Settings) { s.LevelsWarnedOf = levels })
	})
	warn := func(remedy core.Remedy) {
		keep := look.NewButton(i18n.T("Keep them safe"), "", func() { offerRemedy(app, remedy) }).As(look.Filled).In(look.Teal)
		warning.Set(look.Narrow(560, look.Panel(shell.Warning(i18n.T("This browser may erase your levels if Picnic is not used for a while.")), look.Grid(120, dismiss, keep))))
		look.SetVisible(warning, true)
		shown()
	}
	return warning, func(levels int) {
		if levels <= app.Settings().LevelsWarnedOf {
			look.SetVisible(warning, false)
		} else if !warning.Visible() {
			app.Device.AskToKeep(warn)
		}
	}
}

// offerRemedy shows the steps. After the backup it shows them again, as more may follow.
func offerRemedy(app *core.App, remedy core.Remedy, done ...fyne.CanvasObject) {
	save := look.NewButton(i18n.T("Back up everything"), paint.IconSave, nil)
	buttons := []fyne.CanvasObject{save}
	if remedy.Install != nil {
		buttons = append(buttons, look.NewButton(i18n.T("Install"), paint.IconHome, remedy.Install).As(look.Filled))
	} else if done == nil {
		save.As(look.Filled)
	}
	sheet := app.Sheets.Open(i18n.T("Keep them safe"), look.Column(12, append(done, look.Body(remedy.Steps))...), buttons...)
	save.OnTapped = sheet.Then(func() {
		BackUp(app, func() {
			app.Sheets.WhenFree(func() {
				offerRemedy(app, remedy, look.Row(look.NewIcon(paint.IconCheck, 28, look.Teal), look.Label(i18n.T("The backup is saved."))))
			})
		})
	})
}
