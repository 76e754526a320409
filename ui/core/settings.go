package core

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/i18n"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Settings returns the library's settings.
func (a *App) Settings() model.Settings { return a.Library.Settings() }

// ChangeSettings changes the settings, and applies them. Change is called again in the
// background, so it must use only values of its own.
func (a *App) ChangeSettings(change func(*model.Settings)) {
	a.Fail(a.Library.UpdateSettings(change))
	a.noteLock()
	a.ApplySettings()
}

// ApplySettings brings the language, the sound and the theme in line with the settings.
func (a *App) ApplySettings() {
	s := a.Settings()
	i18n.Use(s.Language)
	a.Sound.SetMuted(s.Muted)
	a.Sound.SetMusic(s.Music)
	a.Painter.SetLargerText(s.LargerText)
	theme := look.Theme{Light: s.Theme == model.LightTheme, Dark: s.Theme == model.DarkTheme, LargeText: s.LargerText, LessMotion: s.LessMotion}
	if settings := fyne.CurrentApp().Settings(); settings.Theme() != fyne.Theme(theme) {
		settings.SetTheme(theme)
	}
}

// MuteButton returns a button that mutes with one tap. Refresh it when its screen returns.
func (a *App) MuteButton() fyne.CanvasObject {
	button := look.NewButton(i18n.T("Sound"), "", nil).As(look.Bare)
	holder := look.Custom(func(size fyne.Size) {
		button.Icon = paint.IconSound
		if a.Settings().Muted {
			button.Icon = paint.IconMuted
		}
		button.Resize(size)
		button.Refresh()
	}, button)
	button.OnTapped = func() {
		muted := !a.Settings().Muted
		a.ChangeSettings(func(s *model.Settings) { s.Muted = muted })
		holder.Refresh()
	}
	return look.Fixed(button.MinSize(), holder)
}
