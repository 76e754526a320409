package store

import (
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestAFileThatAScannerHoldsIsWaitedFor(t *testing.T) {
	f, err := OpenFolder(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	scan := func(name string) {
		if err := os.WriteFile(f.path(name), []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		const sharedWithNobody = 0
		file, err := windows.CreateFile(windows.StringToUTF16Ptr(f.path(name)), windows.GENERIC_READ, sharedWithNobody, nil, windows.OPEN_EXISTING, 0, 0)
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(200*time.Millisecond, func() { _ = windows.CloseHandle(file) })
	}

	scan("read")
	if data, err := f.Read("read", 9); string(data) != "old" {
		t.Errorf("reading gave %q, %v", data, err)
	}
	scan("removed")
	if err := removeAndSync(f.path("removed")); err != nil {
		t.Error(err)
	}
	scan("replaced")
	staged, err := f.stage(f.path("replaced"), strings.NewReader("new"))
	if err == nil {
		err = renameAndSync(staged, f.path("replaced"))
	}
	if data, _ := f.Read("replaced", 9); string(data) != "new" {
		t.Errorf("replacing left %q: %v", data, err)
	}
}
