package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// files are contents by name.
type files map[string][]byte

func (f files) add(name, path string) (err error) {
	f[name], err = os.ReadFile(path)
	return err
}

// addSources adds files of resources/web.
func (f files) addSources(names ...string) error {
	resources, err := goTool("list", "-find", "-f", "{{.Dir}}", "picnic/resources")
	for _, name := range names {
		err = errors.Join(err, f.add(name, filepath.Join(resources, "web", name)))
	}
	return err
}

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// version changes whenever a file does.
func (f files) version() string {
	digest := sha256.New()
	for _, name := range f.names() {
		_, _ = fmt.Fprintln(digest, name, integrity(f[name])) // a hash takes every write
	}
	return hex.EncodeToString(digest.Sum(nil)[:6])
}

func integrity(data []byte) string {
	digest := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

// addFolder adds files in a folder that is named for their version, so that no page
// gets another version's, and returns its name.
func (f files) addFolder(stem string, inner files) string {
	folder := stem + "-" + inner.version() + "/"
	for name, data := range inner {
		f[folder+name] = data
	}
	return folder
}

// assemble returns the whole site.
func assemble(app, art files) (files, error) {
	site := files{}
	fill := strings.NewReplacer(
		"{{.App}}", site.addFolder("app", app),
		"{{.Art}}", site.addFolder("art", art),
		"{{.ProgramBytes}}", strconv.Itoa(len(app[programFile])))
	sources := files{}
	if err := sources.addSources("index.html", "manifest.json", "offline.js"); err != nil {
		return nil, err
	}
	for _, name := range []string{"index.html", "manifest.json"} {
		site[name] = []byte(fill.Replace(string(sources[name])))
	}

	var release struct {
		Version string      `json:"version"`
		Files   [][2]string `json:"files"`
	}
	release.Version = site.version()
	for _, name := range site.names() {
		release.Files = append(release.Files, [2]string{name, integrity(site[name])})
	}
	listed, err := json.Marshal(release)
	site["offline.js"] = fmt.Appendf(nil, "const release = %s;\n%s", listed, sources["offline.js"])
	return site, err
}

// replace writes the files into a folder, and removes those of earlier versions.
func (f files) replace(folder string) error {
	earlier, _ := os.ReadDir(folder) // it need not exist
	for _, entry := range earlier {
		if regexp.MustCompile(`^(app|art)-[0-9a-f]{12}$`).MatchString(entry.Name()) {
			if err := os.RemoveAll(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, data := range f {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
