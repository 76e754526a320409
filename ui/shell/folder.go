package shell

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/adrg/xdg"

	"picnic/ui/look"
	"picnic/ui/paint"
)

// Folder browses a desktop's folders. Fyne's own dialog has no thumbnails, takes
// one file, and cannot be used with the keyboard.
type Folder struct {
	Content fyne.CanvasObject
	// Path is the folder in view, and Files those in it that are wanted.
	Path  string
	Files []fyne.URI

	app     *App
	kind    FileKind
	folders []fyne.URI
	listing look.Job
	fills   int
	field   *look.Entry
	gallery *look.Gallery
	empty   *look.Text
}

// FileKind is the files that a Folder shows, and what becomes of them.
type FileKind struct {
	Endings []string
	// Cell returns what stands for a file. Label puts its name under a picture.
	Cell func(file fyne.URI, label func(picture fyne.CanvasObject) fyne.CanvasObject) fyne.CanvasObject
	// Typed is given a path that was typed and is no folder.
	Typed func(path string)
	Empty string
}

// NewFolder returns a browser at the first of some folders that can be read, or else at home.
func (a *App) NewFolder(kind FileKind, paths ...string) *Folder {
	f := &Folder{app: a, kind: kind, field: look.NewEntry(look.T("Folder or file"), "", nil), empty: look.Body(kind.Empty).Centred().In(look.SoftInk)}
	f.gallery = look.NewGallery(96, func(width float32) float32 { return width + 2*look.Note("").LineHeight() })
	f.field.OnSubmitted = f.goTo
	f.empty.Hide()
	up := look.NewButton(look.T("Up"), paint.IconUp, func() { f.show(filepath.Dir(f.Path)) }).As(look.Bare)
	places := look.NewButton(look.T("Places"), paint.IconFolder, f.offerPlaces).As(look.Bare)
	f.Content = look.Stack(look.Space(0, 380), look.Column(look.Gap, look.Row(places, up, f.field), f.gallery, f.empty))
	f.show(append(paths, xdg.Home, ".")...)
	return f
}

func (f *Folder) offerPlaces() {
	paths := []string{xdg.Home, xdg.UserDirs.Desktop, xdg.UserDirs.Documents, xdg.UserDirs.Download, xdg.UserDirs.Pictures, "/Volumes", "/media", "/run/media"}
	for drive := 'C'; drive <= 'Z' && runtime.GOOS == "windows"; drive++ {
		paths = append(paths, string(drive)+`:\`)
	}
	f.listing.Start(func(context.Context) func() {
		var items []Item
		for _, path := range slices.Compact(paths) {
			if IsFolder(storage.NewFileURI(path)) {
				name := filepath.VolumeName(path) + filepath.Base(path)
				items = append(items, Item{Label: name, Icon: paint.IconFolder, Do: func() { f.show(path) }})
			}
		}
		return func() { f.app.Menu(look.T("Places"), items...) }
	})
}

// goTo takes a path as people type or paste it.
func (f *Folder) goTo(path string) {
	path = strings.Trim(strings.TrimSpace(path), `"`) // Explorer's "Copy as path" adds quotes
	if path == "~" || strings.HasPrefix(path, "~"+string(os.PathSeparator)) {
		path = xdg.Home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(f.Path, path)
	}
	f.show(path)
}

func (f *Folder) show(paths ...string) {
	f.listing.Start(func(context.Context) func() {
		for _, path := range slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "" }) {
			path, _ = filepath.Abs(path) // which fails only with no working folder
			if folders, files, err := List(storage.NewFileURI(path), f.kind.Endings); err == nil {
				return func() {
					f.Path, f.folders, f.Files = path, folders, files
					f.field.SetText(path)
					f.Fill()
				}
			}
		}
		return func() { f.kind.Typed(paths[0]) }
	})
}

// Fill builds the cells afresh.
func (f *Folder) Fill() {
	f.fills++
	all, folders, fills := slices.Concat(f.folders, f.Files), len(f.folders), f.fills
	look.SetVisible(f.empty, len(f.Files) == 0)
	f.gallery.Set(len(all), func(i int) string { return fmt.Sprint(fills, " ", i) }, func(i int) fyne.CanvasObject {
		uri := all[i]
		label := func(picture fyne.CanvasObject) fyne.CanvasObject {
			name := look.Note(uri.Name()).Cut(2).Centred()
			return look.Frame(nil, look.Stack(look.Plate(look.Sunken, look.Radius), picture), look.Stack(look.Space(0, 2*name.LineHeight()), look.Column(0, name)))
		}
		if i >= folders {
			return f.kind.Cell(uri, label)
		}
		return look.NewTappable(uri.Name(), label(look.NewIcon(paint.IconFolder, 48, look.Teal)), func() { f.show(uri.Path()) })
	})
}

// IsFolder reports whether a URI can be listed.
func IsFolder(uri fyne.URI) bool {
	folder, err := storage.CanList(uri)
	return folder && err == nil
}

// List returns, by name, the folders in a folder and its files that have one of some endings.
func List(folder fyne.URI, endings []string) (folders, files []fyne.URI, err error) {
	all, err := storage.List(folder)
	slices.SortFunc(all, func(a, b fyne.URI) int { return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, uri := range all {
		switch {
		case strings.HasPrefix(uri.Name(), "."):
		case IsFolder(uri):
			folders = append(folders, uri)
		case slices.Contains(endings, strings.ToLower(uri.Extension())):
			files = append(files, uri)
		}
	}
	return folders, files, err
}
