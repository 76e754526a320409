// Package shell is the frame round every screen: the window, the stack of
// screens, sheets, messages, keys, and the library that they all share.
package shell

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"picnic/model/library"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/sound"
)

// App is the running app. Use it from the UI thread.
type App struct {
	Window  fyne.Window
	Device  Device
	Library *library.Library
	Painter *paint.Painter
	Sound   *sound.Player
	// Seed gives the seed of each deal. Any goroutine may call it.
	Seed func() uint64
	// OnDepthChanged is called when a screen or a sheet has come or gone. It may be nil.
	OnDepthChanged func()

	scale   float32 // that the screens were drawn for
	stage   *look.Group
	screens []*Screen
	sheets  []*Sheet
	toast   toast
	banner  *look.Group
	// waiting is what WhenFree has yet to do.
	waiting      []func()
	quitQuestion *Sheet
	closed       bool
	// isFillDue is set from a change of the library until the screen has been told.
	isFillDue atomic.Bool
	isLocked  bool
}

// Screen is one page of the app. Every func may be nil.
type Screen struct {
	Content fyne.CanvasObject
	// Focus is what the first arrow key gives the focus to.
	Focus fyne.Focusable
	// Foot is its bar of buttons, which messages stay above.
	Foot fyne.CanvasObject
	// FillsWindow is set if the screen has no room to spare. Messages then cover its title.
	FillsWindow bool

	// Fill shows what the library holds. It is called each time the screen comes to the
	// front, and while it is there each time the library may have changed.
	Fill func()
	// OnShow is called each time the screen comes to the front.
	OnShow func()
	// OnAway is called when the screen is covered or closed, and when the app
	// leaves the foreground or quits: the time to save.
	OnAway func()
	// OnClose is called after OnAway, when the screen goes for good.
	OnClose func()
	// OnSheets is called when the first sheet opens over the screen, and when the last one closes.
	OnSheets func(open bool)
	// onBack is what Back does first, while the screen is in a mode such as a search.
	onBack func()

	OnUndo, OnRedo, OnSave func()
	// OnDrop takes dropped files, in place of the first screen.
	OnDrop func(files []File)
	// OnPasted takes text that is pasted outside any field.
	OnPasted func(text string)

	seen bool
}

func call(f func()) {
	if f != nil {
		f()
	}
}

// New fills a window, which has no screen yet.
func New(window fyne.Window, lib *library.Library, sounds *sound.Player) *App {
	a := &App{
		Window: window, Library: lib, Painter: paint.New(lib.Picture, lib.Thumbnail), Sound: sounds, Seed: rand.Uint64,
		stage: look.Stack(), banner: look.Stack(),
	}
	a.ApplySettings()
	a.noteLock()
	a.toast.holder = look.Stack()
	lib.OnChanged(a.fillSoon)
	window.SetPadded(false)
	window.SetContent(look.AtLeast(fyne.NewSize(320, 280), a.arrange, a.stage, a.banner, a.toast.holder))
	window.Canvas().SetOnTypedKey(a.typed)
	return a
}

func (a *App) arrange(size fyne.Size) {
	a.followScale()
	top := a.banner.HeightFor(size.Width)
	look.Place(a.banner, 0, 0, size.Width, top)
	look.Place(a.stage, 0, top, size.Width, size.Height-top)
	a.toast.stage = look.Box{Position: a.stage.Position(), Size: a.stage.Size()}
	a.toast.arrange()
}

// followScale draws everything anew when the window has moved to a screen of another scale.
func (a *App) followScale() {
	if scale := look.Scale(); scale != a.scale {
		a.scale = scale
		look.RefreshAll(a.stage)
		look.RefreshAll(a.banner)
		for _, sheet := range a.sheets {
			look.RefreshAll(sheet)
		}
	}
}

// SetBanner shows a strip above every screen. With no content it takes that away.
func (a *App) SetBanner(content ...fyne.CanvasObject) {
	a.banner.Set(content...)
	a.arrange(a.Window.Content().Size())
}

// Front returns the screen in view.
func (a *App) Front() *Screen { return a.screens[len(a.screens)-1] }

// Push shows a screen over the others.
func (a *App) Push(screen *Screen) {
	if len(a.screens) > 0 {
		call(a.Front().OnAway)
	}
	a.screens = append(a.screens, screen)
	a.show()
}

// Pop closes the screen in view. The first one stays.
func (a *App) Pop() { a.closeDownTo(len(a.screens) - 1) }

// Close closes a screen wherever it is in the stack. If it has gone, nothing happens.
func (a *App) Close(screen *Screen) {
	switch i := slices.Index(a.screens, screen); {
	case i == len(a.screens)-1:
		a.Pop()
	case i > 0:
		a.closeAt(i)
		call(a.OnDepthChanged)
	}
}

// Home closes every screen but the first.
func (a *App) Home() { a.closeDownTo(1) }

// Replace closes the screen in view and shows another in its place.
func (a *App) Replace(screen *Screen) {
	if len(a.screens) > 1 {
		a.closeFront()
	}
	a.screens = append(a.screens, screen)
	a.show()
}

func (a *App) closeDownTo(count int) {
	for len(a.screens) > max(1, count) {
		a.closeFront()
	}
	a.show()
}

func (a *App) closeFront() { a.closeAt(len(a.screens) - 1) }

func (a *App) closeAt(i int) {
	screen := a.screens[i]
	a.screens = slices.Delete(a.screens, i, i+1)
	call(screen.OnAway)
	call(screen.OnClose)
	look.Release(screen.Content)
}

func (a *App) show() {
	for _, sheet := range slices.Backward(slices.Clone(a.sheets)) {
		if !sheet.lasting {
			sheet.remove()
		}
	}
	if !a.toast.lasting { // a message belongs to the screen that it was said on
		a.HideToast()
	}
	a.Window.Canvas().Unfocus()
	screen := a.Front()
	a.stage.Set(screen.Content)
	if screen.seen { // the theme or a setting may have changed while it was covered
		look.RefreshAll(screen.Content)
	}
	screen.seen = true
	a.toast.screen = screen
	a.toast.arrange()
	call(screen.Fill)
	call(screen.OnShow)
	call(a.OnDepthChanged)
}

// Back closes the top sheet, or else leaves the screen.
func (a *App) Back() {
	phone, isPhone := fyne.CurrentApp().Driver().(mobile.Driver)
	switch overlay := a.Window.Canvas().Overlays().Top(); {
	case len(a.sheets) > 0 && overlay == fyne.CanvasObject(a.sheets[len(a.sheets)-1]):
		a.sheets[len(a.sheets)-1].Close()
	case overlay != nil: // one of Fyne's, such as a field's menu
		overlay.Hide()
	case a.Front().onBack != nil:
		a.Front().onBack()
	case len(a.screens) > 1:
		a.Pop()
	case isPhone:
		phone.GoBack()
	}
}

// SetMode gives a screen a mode, such as a search. Back then calls end, and leaves the
// screen open. A nil end means no mode.
func (a *App) SetMode(screen *Screen, end func()) {
	screen.onBack = end
	call(a.OnDepthChanged)
}

// ReplaceAll closes every screen, and shows a new first one.
func (a *App) ReplaceAll(first *Screen) {
	for len(a.screens) > 0 {
		a.closeFront()
	}
	a.Push(first)
}

// Drop hands files to the frontmost sheet or screen that takes them, once no task is under way.
func (a *App) Drop(files []File) {
	if len(files) == 0 {
		return
	}
	a.WhenFree(func() {
		switch {
		case len(a.sheets) > 0 && a.sheets[len(a.sheets)-1].OnDrop != nil:
			a.sheets[len(a.sheets)-1].OnDrop(files)
		case a.Front().OnDrop != nil:
			a.Front().OnDrop(files)
		case a.screens[0].OnDrop != nil:
			a.screens[0].OnDrop(files)
		}
	})
}

// Depth is how many times Back has something to close.
func (a *App) Depth() int {
	depth := max(0, len(a.screens)-1) + len(a.sheets)
	for _, screen := range a.screens {
		if screen.onBack != nil {
			depth++
		}
	}
	return depth
}

// IsAtHome reports whether the first screen is in view with nothing over it.
func (a *App) IsAtHome() bool { return len(a.screens) <= 1 && len(a.sheets) == 0 }
