//go:build !js

package files

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

func TestFoldersWithinAFolderComeInNaturalOrder(t *testing.T) {
	folder := t.TempDir()
	for day, name := range map[string]string{"Day 2": "z.jpg", "Day 10": "a.jpg"} {
		mustDo(t, os.Mkdir(filepath.Join(folder, day), 0o700), os.WriteFile(filepath.Join(folder, day, name), nil, 0o600))
	}
	if pictures, _ := At(folder).PicturesWithin(t.Context()); !slices.Equal(namesOf(pictures), []string{"z.jpg", "a.jpg"}) {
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
