package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachSource calls visit for every Go file of the product, without its tests.
func eachSource(t *testing.T, visit func(path string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "build", "testdata"}, entry.Name()):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err == nil && !ast.IsGenerated(file) {
			visit(filepath.ToSlash(path), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	forbidden := map[string][]string{
		"resources/": {"fyne.io/", "picnic/"},
		"model/":     {"fyne.io/", "picnic/ui", "picnic/editor"},
		"cmd/":       {"fyne.io/", "picnic/ui", "picnic/editor"},
		"ui/":        {"picnic/editor"},
		"":           {"net", "os/exec"}, // Picnic is offline, and runs nothing
	}
	eachSource(t, func(path string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			for folder, prefixes := range forbidden {
				isTool := folder == "" && strings.HasPrefix(path, "cmd/") && !strings.HasPrefix(path, "cmd/picnic-levels/")
				if strings.HasPrefix(path, folder) && !isTool && slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(imported, p) }) {
					t.Errorf("%s imports %s", path, imported)
				}
			}
		}
	})
}

func TestEveryPackageSaysItsJob(t *testing.T) {
	documented := map[string]bool{}
	eachSource(t, func(path string, file *ast.File) {
		documented[filepath.Dir(path)] = documented[filepath.Dir(path)] || file.Doc != nil
	})
	for folder, ok := range documented {
		if !ok {
			t.Errorf("%s has no doc comment", folder)
		}
	}
}
