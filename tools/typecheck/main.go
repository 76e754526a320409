// Command typecheck checks the whole app's types for other systems, without
// their C compilers, which "go vet" would need for Fyne.
//
//	go run ./tools/typecheck android/arm64 windows/amd64
package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "Usage: typecheck SYSTEM/PROCESSOR...")
		os.Exit(2)
	}
	for _, target := range os.Args[1:] {
		if err := check(".", target); err != nil {
			fmt.Fprintf(os.Stderr, "%s:\n%v\n", target, err)
			os.Exit(1)
		}
		fmt.Println(target, "type-checks")
	}
}

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// importer finds a package's imports among those checked before it.
type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if pkg := i.checked[cmp.Or(i.renamed[path], path)]; pkg != nil {
		return pkg, nil
	}
	return nil, fmt.Errorf("%s was not listed", path)
}

// check returns the type errors in the program in a folder, and in its module's packages.
func check(folder, target string) error {
	system, processor, _ := strings.Cut(target, "/")
	list := exec.Command("go", "list", "-deps", "-tags", "nodynamic", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module")
	list.Dir, list.Stderr = folder, os.Stderr
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w", err)
	}
	var faults []error
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	for packages := jsontext.NewDecoder(bytes.NewReader(out)); packages.PeekKind() != 0; { // imports come first
		var pkg listed
		if err := json.UnmarshalDecode(packages, &pkg); err != nil {
			return err
		}
		if checked[pkg.ImportPath] != nil {
			continue
		}
		files, err := pkg.parse(positions)
		if err != nil {
			return err
		}
		config := types.Config{
			Importer:    importer{checked, pkg.ImportMap},
			Sizes:       types.SizesFor("gc", processor),
			FakeImportC: true,
			// Faking C leaves false errors in dependencies that use it, and in the functions of their users.
			IgnoreFuncBodies: !pkg.Module.Main,
			Error: func(err error) {
				if len(pkg.CgoFiles) == 0 || pkg.Module.Main {
					faults = append(faults, err)
				}
			},
		}
		checked[pkg.ImportPath], _ = config.Check(pkg.ImportPath, positions, files, nil) // Error has had them all
	}
	return errors.Join(faults...)
}

func (pkg listed) parse(positions *token.FileSet) (files []*ast.File, err error) {
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		file, err := parser.ParseFile(positions, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
