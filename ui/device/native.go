//go:build !js

package device

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"

	"picnic/ui/core"
	"picnic/ui/shell"
)

// Attach gives an app the device that it is running on.
func Attach(app *core.App) {
	switch pickers := (systemPickers{app.Window}); {
	case runtime.GOOS == "ios":
		app.Device = IOS(app, pickers, filepath.Dir(fynesFolder()))
	case fyne.CurrentDevice().IsMobile():
		app.Device = Android(app, pickers)
	default:
		attachDesktop(app)
	}
}

func attachDesktop(app *core.App) {
	app.Device = &desktop{app: app}
	app.Window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { paste(app, fyne.CurrentApp().Clipboard().Content()) })
	app.Window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { app.Drop(inNaturalOrder(FilesAt(uris...))) })
}

// LibraryPlace returns the folder that the library is kept in.
func LibraryPlace() string {
	if runtime.GOOS == "ios" {
		return iosLibrary(fynesFolder())
	}
	return cmp.Or(os.Getenv("PICNIC_HOME"), filepath.Join(fynesFolder(), "library"))
}

func fynesFolder() string { return fyne.CurrentApp().Storage().RootURI().Path() }

// FilesGiven returns the files that Picnic was started with.
func FilesGiven(paths []string) ([]shell.File, error) {
	paths, err := absolute(paths)
	return filesAtPaths(paths), err
}

func absolute(paths []string) (whole []string, err error) {
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		whole = append(whole, path)
	}
	return whole, nil
}

// installed is what a desktop and a phone have in common.
type installed struct{}

func (installed) Watch(left, entered func()) {
	lifecycle := fyne.CurrentApp().Lifecycle()
	lifecycle.SetOnExitedForeground(left)
	lifecycle.SetOnEnteredForeground(entered)
}

// AskToKeep has nothing to ask: an installed app's files stay.
func (installed) AskToKeep(func(core.Remedy)) {}
