//go:build !js

package files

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

func TestListingAFolderOpensNoOther(t *testing.T) {
	home := t.TempDir()
	mustDo(t, os.Mkdir(filepath.Join(home, "Desktop"), 0o700), os.Mkdir(filepath.Join(home, ".cache"), 0o700),
		os.WriteFile(filepath.Join(home, "b.JPG"), nil, 0o600), os.WriteFile(filepath.Join(home, "notes.txt"), nil, 0o600))
	var opened []string
	read := func(path string) ([]fs.DirEntry, error) {
		opened = append(opened, path)
		return os.ReadDir(path)
	}
	folders, files, err := List(read, home, PictureEndings)
	mustDo(t, err)
	if got := slices.Concat(opened, folders, files); !slices.Equal(got, []string{home, filepath.Join(home, "Desktop"), filepath.Join(home, "b.JPG")}) {
		t.Errorf("it opened and listed %q", got)
	}
}
