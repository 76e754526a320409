//go:build !js

package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picnic/ui/device/internal/files"
	"picnic/ui/shell"
)

func mustDo(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func namesOf(files []shell.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

func TestFilesComeInNaturalOrderHoweverTheyAreGiven(t *testing.T) {
	want := []string{"beach.jpg", "Day 1.jpg", "Day 1 (2).jpg", "Day 1 (10).jpg", "day 2.JPG", "Day 03.png", "Day 10.jpg", "Day 11.jpg", "第2天.jpg", "第10天.jpg"}
	folder := t.TempDir()
	var paths []string
	for _, name := range slices.Sorted(slices.Values(want)) {
		paths = append(paths, filepath.Join(folder, name))
		mustDo(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	within, _ := files.At(folder).PicturesWithin(t.Context())
	for way, given := range map[string][]shell.File{"in a folder": within, "at the start": FilesGiven(paths), "pasted": filesNamedIn(strings.Join(paths, "\n"))} {
		if got := namesOf(given); !slices.Equal(got, want) {
			t.Errorf("%s they come as %q", way, got)
		}
	}
}
