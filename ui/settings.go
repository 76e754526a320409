package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"picnic/model"
	"picnic/ui/look"
	"picnic/ui/paint"
)

func (h *home) showSettings() {
	app := h.app
	// toggle is a switch for the setting that field points at, or for its opposite.
	toggle := func(label string, opposite bool, field func(*model.Settings) *bool) fyne.CanvasObject {
		return look.NewSwitch(label, *field(new(app.Settings())) != opposite, func(on bool) {
			app.Change(func(s *model.Settings) { *field(s) = on != opposite })
		})
	}
	link := func(label string, icon paint.Icon, do func()) fyne.CanvasObject {
		return look.NewButton(label, icon, do).As(look.Line)
	}
	themes := []model.Theme{model.SystemTheme, model.LightTheme, model.DarkTheme}
	theme := look.NewChoice([]string{look.T("Automatic"), look.T("Light"), look.T("Dark")}, 80, slices.Index(themes, app.Settings().Theme), func(i int) {
		app.Change(func(s *model.Settings) { s.Theme = themes[i] })
	})
	lastBackup := look.Note(backupNote(app.Settings().LastBackup))

	app.Push(app.Page(look.T("Settings"),
		look.Heading(look.T("Look and sound")),
		look.Panel(theme, look.Column(0,
			toggle(look.T("Larger text"), false, func(s *model.Settings) *bool { return &s.LargerText }),
			toggle(look.T("Less motion"), false, func(s *model.Settings) *bool { return &s.LessMotion }),
			toggle(look.T("Show the clock"), true, func(s *model.Settings) *bool { return &s.HideClock }),
			toggle(look.T("Sound"), true, func(s *model.Settings) *bool { return &s.Muted }),
			toggle(look.T("Music"), false, func(s *model.Settings) *bool { return &s.Music }),
		)),
		look.Heading(look.T("Family")),
		look.Panel(look.Column(0,
			link(look.T("Players"), paint.IconPerson, func() { showPlayers(app, h.editor) }),
			toggle(look.T("Child lock"), false, func(s *model.Settings) *bool { return &s.ChildLock }),
			look.Pad(4, 0, look.Note(look.T("Hides making, deleting and sending, and puts players and settings behind a question that needs reading."))),
			link(look.T("Levels shown under the lock"), paint.IconLock, h.chooseLockedLevels),
		)),
		look.Heading(look.T("Keeping")),
		look.Panel(look.Column(0,
			link(look.T("Photo album"), paint.IconPhoto, h.editor.Album),
			link(look.T("Bin"), paint.IconBin, func() { showBin(app) }),
			link(look.T("Back up everything"), paint.IconSave, func() {
				backUp(app, func() { lastBackup.SetText(backupNote(app.Settings().LastBackup)) })
			}),
			look.Pad(4, 0, lastBackup),
			link(look.T("Restore a backup"), paint.IconAgain, h.chooseFile),
		)),
		look.Panel(link(look.T("About Picnic"), paint.IconInfo, func() { showAbout(app) })),
	))
}

func backupNote(last time.Time) string {
	note := look.T("No backup yet.")
	if !last.IsZero() {
		note = look.T("Last backup: %s.", last.Local().Format(time.DateOnly))
	}
	if fyne.CurrentDevice().IsMobile() {
		note += " " + look.T("Uninstalling Picnic erases all its levels and photos.")
	}
	return note
}

func (h *home) chooseLockedLevels() {
	offered := slices.Concat(h.stock.own, h.stock.builtIn)
	chooseLevels(h.app, look.T("Tick the levels to show, or none for all"), offered, h.app.Settings().OnlyLevels, func(ids []string) {
		h.app.Change(func(s *model.Settings) { s.OnlyLevels = ids })
	})
}
