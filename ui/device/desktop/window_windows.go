package desktop

import (
	"math"
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var user32 = windows.NewLazySystemDLL("user32.dll")

// largestWindow is what fits the main screen beside the task bar. Fyne enlarges
// a window by the screen's scale, and does not look whether it then fits.
func largestWindow() fyne.Size {
	const getWorkArea, usualDPI, titleBar = 0x30, 96, 48
	var area windows.Rect
	done, _, _ := user32.NewProc("SystemParametersInfoW").Call(getWorkArea, 0, uintptr(unsafe.Pointer(&area)), 0)
	dpi, _, _ := user32.NewProc("GetDpiForSystem").Call()
	if done == 0 || dpi == 0 {
		return fyne.Size{}
	}
	// Fyne rounds the scale to a tenth, so 125 % is drawn as 130 %.
	scale := float32(math.Round(10*float64(dpi)/usualDPI)) / 10
	return fyne.NewSize(float32(area.Right-area.Left)/scale, float32(area.Bottom-area.Top)/scale-titleBar)
}

// letAnotherComeToFront passes on a right that Windows gives only to the program just started.
func letAnotherComeToFront() {
	const anyProcess = math.MaxUint32
	_, _, _ = user32.NewProc("AllowSetForegroundWindow").Call(anyProcess) // without it, the task bar flashes
}

// unminimise is needed as Windows leaves a window minimised when it gets the focus.
func unminimise(window fyne.Window) {
	window.(driver.NativeWindow).RunNative(func(native any) {
		handle := native.(driver.WindowsWindowContext).HWND
		if isMinimised, _, _ := user32.NewProc("IsIconic").Call(handle); isMinimised != 0 {
			_, _, _ = user32.NewProc("ShowWindow").Call(handle, windows.SW_RESTORE) // it returns no error
		}
	})
}
