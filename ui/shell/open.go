package shell

// Open hands files to the first screen, as at a start. Unlike dropped ones, they
// come from outside the window, and so are not meant for the screen in view.
func (a *App) Open(files []File) {
	if len(files) > 0 {
		a.WhenFree(func() { a.screens[0].OnDrop(files) })
	}
}
