//go:build !js

package device

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picnic/ui/shell"
)

// TestMain seeds the property test. -rapid.seed=0 draws other cases each time.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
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
	within, _ := fileAt(folder).PicturesWithin(t.Context())
	given, err := FilesGiven(paths)
	mustDo(t, err)
	for way, files := range map[string][]shell.File{"in a folder": within, "at the start": given, "pasted": filesNamedIn(strings.Join(paths, "\n"))} {
		if got := namesOf(files); !slices.Equal(got, want) {
			t.Errorf("%s they come as %q", way, got)
		}
	}
}

func TestFoldersWithinAFolderComeInNaturalOrder(t *testing.T) {
	folder := t.TempDir()
	for day, name := range map[string]string{"Day 2": "z.jpg", "Day 10": "a.jpg"} {
		mustDo(t, os.Mkdir(filepath.Join(folder, day), 0o700), os.WriteFile(filepath.Join(folder, day, name), nil, 0o600))
	}
	if pictures, _ := fileAt(folder).PicturesWithin(t.Context()); !slices.Equal(namesOf(pictures), []string{"z.jpg", "a.jpg"}) {
		t.Errorf("they come as %q", namesOf(pictures))
	}
}

func TestTheSmallerNumberComesFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stem := rapid.StringMatching(`[a-zé天 ._-]{0,6}`).Draw(t, "stem")
		a, b := rapid.Uint64().Draw(t, "a"), rapid.Uint64().Draw(t, "b")
		nameOf := func(n uint64) string { return fmt.Sprint(stem, n, ".jpg") }
		if isBefore := naturalKey(nameOf(a)) < naturalKey(nameOf(b)); isBefore != (a < b) {
			t.Errorf("%q and %q are in the wrong order", nameOf(a), nameOf(b))
		}
	})
}
