package device

import (
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"

	"picnic/ui/device/internal/files"
)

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
		files.PackEnding:              class,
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
		_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0) // it returns nothing
	}
	return nil
}
