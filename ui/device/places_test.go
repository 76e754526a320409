//go:build !js

package device

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func mustDo(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestS13ListingAFolderOpensNoOther(t *testing.T) {
	home := t.TempDir()
	mustDo(t, os.Mkdir(filepath.Join(home, "Desktop"), 0o700), os.Mkdir(filepath.Join(home, ".cache"), 0o700),
		os.WriteFile(filepath.Join(home, "b.JPG"), nil, 0o600), os.WriteFile(filepath.Join(home, "notes.txt"), nil, 0o600))
	var opened []string
	ReadFolder = func(path string) ([]fs.DirEntry, error) {
		opened = append(opened, path)
		return os.ReadDir(path)
	}
	defer func() { ReadFolder = os.ReadDir }()
	folders, files, err := list(home, pictureEndings)
	mustDo(t, err)
	if got := slices.Concat(opened, folders, files); !slices.Equal(got, []string{home, filepath.Join(home, "Desktop"), filepath.Join(home, "b.JPG")}) {
		t.Errorf("it opened and listed %q", got)
	}
}

func TestOnIOSTheLibraryLeavesTheDocumentsWhole(t *testing.T) {
	for _, isUpgrade := range []bool{false, true} {
		container := t.TempDir()
		fynes, want := filepath.Join(container, "Documents", "fyne"), filepath.Join(container, "Library", "Application Support", "library")
		if isUpgrade {
			mustDo(t, os.MkdirAll(filepath.Join(fynes, "library", "levels"), 0o700))
		}
		for range 2 {
			if got := iosLibrary(fynes); got != want || isFolder(filepath.Join(want, "levels")) != isUpgrade {
				t.Errorf("upgrading: %t; the library is in %s", isUpgrade, got)
			}
		}
	}
}
