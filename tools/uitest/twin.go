package uitest

import (
	"os"

	"fyne.io/fyne/v2"
)

// Afresh calls use with another Picnic, just started on a copy of the library. No time
// may pass in it, or the timers of this one would ring in the wrong window.
func (w *Window) Afresh(use func(twin *Window)) {
	w.Must(w.Library.Flush())
	twin := &Window{T: w.T, Home: w.T.TempDir(), options: w.options, driver: w.driver}
	w.Must(os.CopyFS(twin.Home, os.DirFS(w.Home)))
	window, layout := w.driver.window, w.driver.layout
	w.driver.newWindow(fyne.CurrentApp())
	twin.open()
	twin.Painter = w.Painter // which has the pictures already
	twin.Window.Resize(window.canvas.Size())
	twin.show()
	use(twin)
	twin.quit()
	twin.Window.Close()
	w.driver.window, w.driver.layout = window, layout
}
