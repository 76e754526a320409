//go:build unix

package device

import (
	"io/fs"

	"fyne.io/fyne/v2"
)

// isMarkedHidden has no mark to look for but a dot.
func isMarkedHidden(fs.DirEntry) bool { return false }

// A window that asks for the focus needs neither of these.
func letAnotherComeToFront() {}
func unminimise(fyne.Window) {}

// largestWindow leaves it to the window manager.
func largestWindow() fyne.Size { return fyne.Size{} }
