//go:build !js

package device

import (
	"context"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"picnic/model/problem"
	"picnic/ui/shell"
)

// The endings only narrow down a folder. What a file is, its content decides.
var (
	slowEndings    = []string{".heic", ".heif", ".hif", ".avif"}
	pictureEndings = append([]string{".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"}, slowEndings...)
)

// FilesAt returns the files at URIs of any storage repository.
func FilesAt(uris ...fyne.URI) []shell.File {
	files := make([]shell.File, len(uris))
	for i, uri := range uris {
		files[i] = fileAt(uri)
	}
	return files
}

func fileAt(uri fyne.URI) shell.File {
	return shell.File{
		Name: uri.Name(),
		Open: func() (io.ReadCloser, error) {
			stream, err := storage.Reader(uri)
			if err != nil {
				return nil, problem.New("The file cannot be opened. Check that it is still there.").Because(err)
			}
			return stream, nil
		},
		PicturesWithin: func(ctx context.Context) ([]shell.File, bool) {
			if !isFolder(uri) {
				return nil, false
			}
			return FilesAt(picturesUnder(ctx, uri, 0)...), true
		},
	}
}

func picturesUnder(ctx context.Context, folder fyne.URI, depth int) []fyne.URI {
	const deepest = 6 // which also ends a loop of links
	folders, pictures, _ := list(folder, pictureEndings)
	for _, inner := range folders {
		if depth < deepest && ctx.Err() == nil {
			pictures = append(pictures, picturesUnder(ctx, inner, depth+1)...)
		}
	}
	return pictures
}

func isFolder(uri fyne.URI) bool {
	folder, err := storage.CanList(uri)
	return folder && err == nil
}

// list returns, by name, the folders in a folder and its files that have one of some endings.
func list(folder fyne.URI, endings []string) (folders, files []fyne.URI, err error) {
	all, err := storage.List(folder)
	slices.SortFunc(all, func(a, b fyne.URI) int { return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, uri := range all {
		switch {
		case strings.HasPrefix(uri.Name(), "."):
		case isFolder(uri):
			folders = append(folders, uri)
		case slices.Contains(endings, strings.ToLower(uri.Extension())):
			files = append(files, uri)
		}
	}
	return folders, files, err
}
