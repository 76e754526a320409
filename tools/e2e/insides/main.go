// Command insides opens a window that turns from blue to green on a line of standard
// input, but only if Fyne does what the argument names: "repaint" or "layout".
package main

import (
	"bufio"
	"image/color"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"

	"picnic/ui/look"
)

func main() {
	green, blue := color.NRGBA{G: 0xff, A: 0xff}, color.NRGBA{B: 0xff, A: 0xff}
	window := app.New().NewWindow("Insides")
	bar, rest := canvas.NewRectangle(blue), canvas.NewRectangle(green)
	bar.SetMinSize(fyne.NewSize(1, 5000)) // which leaves the rest no room
	frame := look.Frame(nil, rest, bar)
	window.SetContent(look.Custom(frame.Resize, frame))
	window.Resize(fyne.NewSize(200, 200))
	changes := map[string]func(){
		"layout": func() { look.SetVisible(bar, false) },
		"repaint": func() {
			bar.FillColor = green
			look.Repaint()
		},
	}
	go func() {
		bufio.NewScanner(os.Stdin).Scan()
		fyne.Do(changes[os.Args[1]])
	}()
	window.ShowAndRun()
}
