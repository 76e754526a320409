//go:build !js

package files

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"picnic/ui/shell"
)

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
