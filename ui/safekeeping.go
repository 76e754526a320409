package ui

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// showRisk warns that the system may erase the family's levels. Once dismissed, the
// warning comes back only when there are more levels.
func (h *home) showRisk() {
	settings, levels := h.app.Settings(), len(h.contents.own)
	if levels <= settings.LevelsWarnedOf {
		look.SetVisible(h.risk, false)
		look.SetVisible(h.riskHolder, false)
		return
	}
	if h.risk.Visible() {
		return
	}
	h.app.Device.AskToKeep(func(remedy core.Remedy) {
		dismiss := look.NewButton(i18n.T("Not now"), "", func() {
			levels := len(h.contents.own)
			h.app.ChangeSettings(func(s *model.Settings) { s.LevelsWarnedOf = levels })
		})
		keep := look.NewButton(i18n.T("Keep them safe"), "", func() { h.offerRemedy(remedy) }).As(look.Filled).In(look.Teal)
		h.risk.Set(look.Narrow(560, look.Panel(shell.Warning(i18n.T("This browser may erase your levels if Picnic is not used for a while.")), look.Grid(120, dismiss, keep))))
		look.SetVisible(h.risk, true)
		h.fill()
	})
}

// offerRemedy shows the steps. After the backup it shows them again, as more may follow.
func (h *home) offerRemedy(remedy core.Remedy, done ...fyne.CanvasObject) {
	save := look.NewButton(i18n.T("Back up everything"), paint.IconSave, nil)
	buttons := []fyne.CanvasObject{save}
	if remedy.Install != nil {
		buttons = append(buttons, look.NewButton(i18n.T("Install"), paint.IconHome, remedy.Install).As(look.Filled))
	} else if done == nil {
		save.As(look.Filled)
	}
	sheet := h.app.Sheets.Open(i18n.T("Keep them safe"), look.Column(12, append(done, look.Body(remedy.Steps))...), buttons...)
	save.OnTapped = sheet.Then(func() {
		backUp(h.app, func() {
			h.app.Sheets.WhenFree(func() {
				h.offerRemedy(remedy, look.Row(look.NewIcon(paint.IconCheck, 28, look.Teal), look.Label(i18n.T("The backup is saved."))))
			})
		})
	})
}
