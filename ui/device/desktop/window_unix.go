//go:build unix

package desktop

import (
	"fyne.io/fyne/v2"
)

// A window that asks for the focus needs neither of these.
func letAnotherComeToFront() {}
func unminimise(fyne.Window) {}

// largestWindow leaves it to the window manager.
func largestWindow() fyne.Size { return fyne.Size{} }
