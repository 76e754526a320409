// Baseline is what the window's benchmarks measure against: an empty Fyne window.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
)

// fill is set by a build that draws something.
var fill = func(*fyne.Container) {}

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "family.picnic.baseline", Migrations: map[string]bool{"fyneDo": true}})
	window, content := app.New().NewWindow("Baseline"), container.NewWithoutLayout()
	fill(content)
	window.SetContent(content)
	window.Resize(fyne.NewSize(1100, 760))
	window.ShowAndRun()
}
