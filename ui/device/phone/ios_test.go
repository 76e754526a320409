//go:build !js

package phone

import (
	"os"
	"path/filepath"
	"testing"

	"picnic/ui/device/internal/files"
)

func TestOnIOSTheLibraryLeavesTheDocumentsWhole(t *testing.T) {
	for _, isUpgrade := range []bool{false, true} {
		container := t.TempDir()
		fynes, want := filepath.Join(container, "Documents", "fyne"), filepath.Join(container, "Library", "Application Support", "library")
		if isUpgrade {
			if err := os.MkdirAll(filepath.Join(fynes, "library", "levels"), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		for range 2 {
			if got := IOSLibrary(fynes); got != want || files.IsFolder(filepath.Join(want, "levels")) != isUpgrade {
				t.Errorf("upgrading: %t; the library is in %s", isUpgrade, got)
			}
		}
	}
}
