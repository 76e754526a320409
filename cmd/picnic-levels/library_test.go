package main

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const minePreset = `{"format":1,"name":"Café","puzzle":{"photo":{"id":"scene-picnic"},"columns":3,"rows":4}}`

// amongGoldenFiles moves to a copy of a format's library, gift and backup.
func amongGoldenFiles(t *testing.T, format string) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../model/library/testdata/"+format)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

// expectRun runs a command line, and checks its exit code and that it prints each of some texts.
func expectRun(t *testing.T, code int, line string, texts ...string) {
	t.Helper()
	var out strings.Builder
	if got := run(strings.Fields(line), strings.NewReader(minePreset), &out, &out); got != code {
		t.Errorf("%s ended with %d, not %d: %s", line, got, code, &out)
	}
	for _, text := range texts {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%s printed %q, without %q", line, &out, text)
		}
	}
}

func jsonFilesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Ext(path) == ".json" {
			var data []byte
			data, err = os.ReadFile(path)
			files[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func removeBeachPhoto(t *testing.T) {
	if err := os.Remove("library/photos/8279e03a5db0be6785723e774ce3561d.jpg"); err != nil {
		t.Fatal(err)
	}
}

func TestBackupChangesNothingAndAddBringsAllBack(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		t.Run(format, func(t *testing.T) {
			amongGoldenFiles(t, format)
			before := jsonFilesIn(t, "library")
			expectRun(t, 0, "backup library -o new.picnic", "new.picnic: a backup with 4 levels")
			if !maps.Equal(before, jsonFilesIn(t, "library")) {
				t.Error("the library changed")
			}
			expectRun(t, 0, "add not/there/yet new.picnic", "Beach: puzzle, 3x3 (added)")
			expectRun(t, 0, "add not/there/yet new.picnic", "Beach: puzzle, 3x3 (there already)")
			expectRun(t, 0, "check not/there/yet", "a library with 4 levels")
		})
	}
}

func TestIncompleteBackupIsNamedAndReplacesNoEarlierOne(t *testing.T) {
	amongGoldenFiles(t, "format2")
	removeBeachPhoto(t)
	expectRun(t, 1, "backup library -o backup.picnic", "not complete", "It belongs to: Beach", "kept as backup 2.picnic")
	expectRun(t, 1, "check backup.picnic", "a backup with 4 levels", "backup.picnic: photos/8279", "It belongs to: Beach")
	expectRun(t, 1, "add other backup.picnic", "Cousins", "It belongs to: Beach")
	if err := os.Rename("backup 2.picnic", "earlier.picnic"); err != nil {
		t.Fatal(err)
	}
	expectRun(t, 0, "add other earlier.picnic")
	expectRun(t, 0, "check other", "4 levels")
}

func TestBackupReplacesOnlyWhatItHoldsAllOf(t *testing.T) {
	amongGoldenFiles(t, "format2")
	expectRun(t, 0, "backup library -o backup.picnic")
	if copies, _ := filepath.Glob("backup *"); len(copies) > 0 {
		t.Errorf("a needless copy was kept: %q", copies)
	}
	if err := os.RemoveAll("library/levels"); err != nil {
		t.Fatal(err)
	}
	expectRun(t, 0, "backup library -o backup.picnic", "0 levels", "kept as backup 2.picnic")
}

func TestAddGoesOnAfterABadFile(t *testing.T) {
	amongGoldenFiles(t, "format1")
	putFile(t, "bad.json", "{")
	expectRun(t, 1, "add new bad.json absent.picnic - gift.picnic", "bad.json: ", "absent.picnic", "Café: puzzle, 3x4", `a gift from "Dad"`)
	expectRun(t, 0, "add new -", "(there already)")
	expectRun(t, 0, "check new", "4 levels")
}

func TestSendTakesIDsAndNamesAndNamesWhatItLeavesOut(t *testing.T) {
	amongGoldenFiles(t, "format2")
	expectRun(t, 0, "add library -")
	expectRun(t, 0, "send library -o out.picnic --from Dad beach ca0dd66a6c376baa5f606bd2acfcc9b6 Beach CAFE\u0301")
	expectRun(t, 0, "check out.picnic", "a pack with 3 levels", `Heap: tiles, a gift from "Dad"`)

	removeBeachPhoto(t)
	putFile(t, "twin.json", strings.Replace(minePreset, `"rows":4`, `"rows":5`, 1))
	expectRun(t, 0, "add library twin.json")
	expectRun(t, 1, "send library -o out.picnic Beach Surprise Binned Café Cousins",
		"Beach: photo: A photo is missing", "not been opened", `name "Binned"`, "2 levels are called", "Café: puzzle, 3x5")
	expectRun(t, 0, "check out.picnic", "a pack with 1 level\n  Cousins")
}

func TestLibraryCommandsRefuseAndWriteNothing(t *testing.T) {
	amongGoldenFiles(t, "format2")
	before, _ := os.ReadDir(".")
	expectRun(t, 2, "backup library", "with -o")
	expectRun(t, 2, "add library", "at least one")
	expectRun(t, 2, "send library -o out", "at least one")
	expectRun(t, 1, "backup absent -o out", "no such folder")
	expectRun(t, 1, "send absent -o out Beach", "no such folder")
	expectRun(t, 1, "send library -o out Nothing", "no level")
	expectRun(t, 1, "backup library -o library/album.json", "is not a pack")
	expectRun(t, 1, "send library -o backup.picnic Beach", "is a backup")
	expectRun(t, 1, "backup library -o absent/out", "no folder absent")
	expectRun(t, 1, "add . gift.picnic", "not a Picnic library")
	expectRun(t, 1, "add gift.picnic backup.picnic", "not a folder")
	if entries, _ := os.ReadDir("."); len(entries) != len(before) {
		t.Errorf("the folder holds %v", entries)
	}
}
