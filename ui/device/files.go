//go:build !js

package device

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/model/problem"
	"picnic/ui/shell"
)

// The endings only narrow down a folder: the content decides what a file is. JPEG XL
// cannot be read, and is listed so that choosing one says why.
var (
	slowEndings    = []string{".heic", ".heif", ".hif", ".avif"}
	pictureEndings = append([]string{".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".jxl"}, slowEndings...)
)

// ReadFolder lists a folder. A test that taps at random replaces it, to stay in one.
var ReadFolder = os.ReadDir

// fileAt goes to the disk itself. Fyne's storage drops a slash of \\server\share, and opens
// each folder to see that it is one, for which macOS asks the person's leave.
func fileAt(path string) shell.File {
	return shell.File{
		Name: filepath.Base(path),
		Open: func() (io.ReadCloser, error) {
			file, err := os.Open(path)
			if err != nil {
				return nil, cannotOpen(err)
			}
			return file, nil
		},
		PicturesWithin: func(ctx context.Context) ([]shell.File, bool) {
			if !isFolder(path) {
				return nil, false
			}
			return picturesUnder(ctx, path, 0), true
		},
	}
}

func cannotOpen(cause error) error {
	return problem.New("The file cannot be opened. Check that it is still there.").Because(cause)
}

func filesAtPaths(paths []string) (files []shell.File) {
	for _, path := range paths {
		files = append(files, fileAt(path))
	}
	return inNaturalOrder(files)
}

// FilesAt returns the files at URIs, as Fyne gives those that are dropped.
func FilesAt(uris ...fyne.URI) []shell.File {
	files := make([]shell.File, len(uris))
	for i, uri := range uris {
		files[i] = fileAt(filepath.FromSlash(uri.Path()))
	}
	return files
}

func picturesUnder(ctx context.Context, folder string, depth int) (pictures []shell.File) {
	const deepest = 6 // which also ends a loop of links
	folders, paths, _ := list(folder, pictureEndings)
	for _, path := range paths {
		pictures = append(pictures, fileAt(path))
	}
	for _, inner := range folders {
		if depth < deepest && ctx.Err() == nil {
			pictures = append(pictures, picturesUnder(ctx, inner, depth+1)...)
		}
	}
	return pictures
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// list returns, in natural order, the paths of the folders in a folder and of its files that have one of some endings.
func list(folder string, endings []string) (folders, files []string, err error) {
	entries, err := ReadFolder(folder)
	sortNaturally(entries, fs.DirEntry.Name)
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), ".") || isMarkedHidden(entry):
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(path): // a link, or on Windows a junction
			folders = append(folders, path)
		case slices.Contains(endings, strings.ToLower(filepath.Ext(path))):
			files = append(files, path)
		}
	}
	return folders, files, err
}
