package browser

import (
	"fmt"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"picnic/resources/page"
	"picnic/ui/look"
)

// followScreen fits Fyne's canvas to the page and gives the page the theme's colours. Once
// a frame has been drawn, it takes the loading screen away.
func followScreen() {
	viewport := js.Global().Get("visualViewport")
	page.Listen(viewport, "resize", func(js.Value) { fitAboveKeyboard(viewport) })
	page.Listen(viewport, "scroll", func(js.Value) { fitAboveKeyboard(viewport) })
	// Fyne hears only of the window's size, which neither the safe area nor a keyboard changes.
	resized := page.Callback(func(js.Value) { page.Dispatch(js.Global(), page.New("Event", "resize")) })
	page.New("ResizeObserver", resized).Call("observe", fyneCanvas())

	showTheme()
	fyne.CurrentApp().Settings().AddListener(func(fyne.Settings) { showTheme() })

	frames := 0
	var waiting *fyne.Animation
	waiting = beforeEachFrame(func() {
		frames++
		if frames == 2 {
			showState("running")
			waiting.Stop()
		}
	})
}

// beforeEachFrame does something before each of Fyne's frames, and asks for none.
func beforeEachFrame(do func()) *fyne.Animation {
	ticker := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { do() }}
	ticker.Start()
	return ticker
}

func root() js.Value       { return page.Document().Get("documentElement") }
func fyneCanvas() js.Value { return page.Document().Call("querySelector", "canvas") }

// canvasCorner is where the canvas begins in the page, clear of any notch.
func canvasCorner() fyne.Position {
	box := fyneCanvas().Call("getBoundingClientRect")
	return fyne.NewPos(float32(box.Get("left").Float()), float32(box.Get("top").Float()))
}

func setStyle(element js.Value, name, value string) {
	element.Get("style").Call("setProperty", name, value)
}

func pixels(length float32) string { return fmt.Sprint(length, "px") }

// fitAboveKeyboard leaves a page alone that the person has zoomed into.
func fitAboveKeyboard(viewport js.Value) {
	const zoomedIn = 1.01
	if viewport.Get("scale").Float() < zoomedIn {
		setStyle(root(), "--top", pixels(float32(viewport.Get("offsetTop").Float())))
		setStyle(root(), "--height", pixels(float32(viewport.Get("height").Float())))
	}
}

func showTheme() {
	for name, tone := range map[string]look.Tone{"--ground": look.Ground, "--surface": look.Surface, "--ink": look.Ink, "--tomato": look.Tomato} {
		setStyle(root(), name, page.Colour(look.Colour(tone)))
	}
	setStyle(root(), "--text-scale", fmt.Sprint(theme.TextSize()/16))
	page.Document().Call("querySelector", "meta[name=theme-color]").Set("content", page.Colour(look.Colour(look.Ground)))
}
