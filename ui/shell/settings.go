package shell

import (
	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Settings returns the settings, with changes that are not on disk yet.
func (a *App) Settings() model.Settings { return a.settings }

// Change changes the settings at once, and writes them in the background.
// Change is also called there, so it must use only values of its own.
func (a *App) Change(change func(*model.Settings)) {
	change(&a.settings)
	a.applySettings()
	a.Write(func() error { return a.Library.UpdateSettings(change) }, nil)
}

// Remember is Change for what the person did not ask for, such as the window's
// size. That it cannot be written is not worth an interruption.
func (a *App) Remember(change func(*model.Settings)) {
	change(&a.settings)
	a.Write(func() error {
		if err := a.Library.UpdateSettings(change); err != nil {
			fyne.LogError("The settings were not written", err)
		}
		return nil
	}, nil)
}

func (a *App) applySettings() {
	s := a.settings
	a.Sound.SetMuted(s.Muted)
	a.Sound.SetMusic(s.Music)
	theme := look.Theme{Light: s.Theme == model.LightTheme, Dark: s.Theme == model.DarkTheme, LargeText: s.LargerText, LessMotion: s.LessMotion}
	if settings := fyne.CurrentApp().Settings(); settings.Theme() != fyne.Theme(theme) {
		settings.SetTheme(theme)
	}
}

// MuteButton returns a button that mutes with one tap. Refresh it when its screen returns.
func (a *App) MuteButton() fyne.CanvasObject {
	button := look.NewButton(look.T("Sound"), "", nil).As(look.Bare)
	holder := look.Custom(func(size fyne.Size) {
		if button.Icon = paint.IconSound; a.settings.Muted {
			button.Icon = paint.IconMuted
		}
		button.Resize(size)
		button.Refresh()
	}, button)
	button.OnTapped = func() {
		muted := !a.settings.Muted
		a.Change(func(s *model.Settings) { s.Muted = muted })
		holder.Refresh()
	}
	return look.Fixed(button.MinSize(), holder)
}
