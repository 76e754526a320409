// Baseline is what the window's benchmarks measure against: a Fyne window that is
// empty but for a label for each argument.
package main

import (
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// fill is set by a build that draws something.
var fill = func(*fyne.Container) {}

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "family.picnic.baseline", Migrations: map[string]bool{"fyneDo": true}})
	window, content := app.New().NewWindow("Baseline"), container.NewWithoutLayout()
	fill(content)
	for _, text := range os.Args[1:] {
		content.Add(widget.NewLabel(text))
	}
	if runtime.GOOS == "js" { // which has no arguments
		content.Add(widget.NewLabel("One label"))
	}
	window.SetContent(content)
	window.Resize(fyne.NewSize(1100, 760))
	window.ShowAndRun()
}
