//go:build !js

package device

import (
	"errors"
	"log"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"picnic/ui/i18n"
	"picnic/ui/work"
)

// laterStarts is set in the Picnic that has a desktop's library on screen.
var laterStarts *mailbox

// TakeLibrary reports whether this start is to show the library. If another Picnic
// is showing it, that one gets the files to open.
func TakeLibrary(paths []string) (isTaken bool, err error) {
	if fyne.CurrentDevice().IsMobile() { // whose system starts an app only once
		return true, nil
	}
	paths, err = absolute(paths)
	if err != nil {
		return false, err
	}
	box, err := openMailbox(filepath.Join(xdg.CacheHome, "picnic"), LibraryPlace())
	if err == nil {
		isTaken, err = box.takeOrHandOver(paths)
	}
	switch {
	case errors.Is(err, errNoAnswer):
		return false, errors.New(i18n.Explain(err))
	case err != nil: // a second window is better than none
		log.Print("Picnic cannot tell whether it is already open: ", err)
		return true, nil
	case isTaken:
		laterStarts = box
	}
	return isTaken, nil
}

// Watch also opens the files of later starts.
func (d *desktop) Watch(left, entered func()) {
	d.installed.Watch(left, entered)
	if laterStarts == nil {
		return
	}
	go func() {
		for range time.Tick(lookEvery) {
			laterStarts.collect(d.answerStart)
		}
	}()
}

// answerStart waits for the UI thread. If the window is closing it never returns, and
// the later start opens its files itself.
func (d *desktop) answerStart(paths []string) {
	done := make(chan struct{})
	work.Post(func() {
		unminimise(d.app.Window)
		d.app.Window.RequestFocus()
		d.app.Open(filesAtPaths(paths))
		close(done)
	})
	<-done
}
