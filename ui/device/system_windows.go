package device

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"strings"
	"syscall"
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

var (
	user32  = windows.NewLazySystemDLL("user32.dll")
	shell32 = windows.NewLazySystemDLL("shell32.dll")
)

func isMarkedHidden(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	attributes, _ := info.Sys().(*syscall.Win32FileAttributeData)
	return attributes != nil && attributes.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}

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

// Console returns where to print. A program with a window has no console on Windows, so there it is a message box.
func Console(stream *os.File) io.Writer {
	if _, err := stream.Stat(); err != nil {
		return messageBox{}
	}
	return stream
}

type messageBox struct{}

func (messageBox) Write(text []byte) (int, error) {
	words := windows.StringToUTF16Ptr(strings.ReplaceAll(string(text), "\x00", ""))
	_, err := windows.MessageBox(0, words, windows.StringToUTF16Ptr("Picnic"), windows.MB_OK)
	return len(text), err
}

// ClaimPacks has a double click on a .picnic file start this program, for this user. It follows the
// program when that is moved, but not into the temporary folder, where one is run from within a zip.
func ClaimPacks() error {
	const class = "Picnic.Pack"
	program, err := os.Executable()
	if err != nil || strings.HasPrefix(strings.ToLower(program), strings.ToLower(os.TempDir())+`\`) {
		return err
	}
	isNew := false
	for path, value := range map[string]string{
		packEnding:                    class,
		class:                         "Picnic",
		class + `\DefaultIcon`:        `"` + program + `",0`,
		class + `\shell\open\command`: `"` + program + `" "%1"`,
	} {
		key, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\Classes\`+path, registry.QUERY_VALUE|registry.SET_VALUE)
		if err != nil {
			return err
		}
		if earlier, _, _ := key.GetStringValue(""); earlier != value { // with none it is empty
			isNew = true
			err = key.SetStringValue("", value)
		}
		if err := errors.Join(err, key.Close()); err != nil {
			return err
		}
	}
	if isNew {
		const associationsChanged = 0x08000000
		_, _, _ = shell32.NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0) // it returns nothing
	}
	return nil
}
