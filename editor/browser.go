package editor

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"picnic/model"
	"picnic/model/photo"
	"picnic/ui/look"
	"picnic/ui/paint"
	"picnic/ui/shell"
)

// browse asks for photo files: on a phone one, with the system's picker, and on
// a desk any number, from a folder's thumbnails.
func (e editor) browse(chosen func([]shell.Source)) {
	if fyne.CurrentDevice().IsMobile() {
		e.ChooseFile(func(file shell.Source) { chosen([]shell.Source{file}) })
		return
	}
	b := &browser{gallery: look.NewGallery(96, func(width float32) float32 { return width + look.Note("").LineHeight() })}
	b.ctx, b.cancel = context.WithCancel(context.Background())
	b.picks = newPicks(e, true, func(paths []string) {
		folder := b.folder
		e.Remember(func(s *model.Settings) { s.PhotoFolder = folder })
		var files []shell.Source
		for _, path := range paths {
			files = append(files, shell.SourceAt(storage.NewFileURI(path)))
		}
		chosen(files)
	})
	b.path = look.NewEntry(look.T("Folder or file"), "", nil)
	b.path.OnSubmitted = b.goTo
	b.empty = e.Empty("📂", look.T("No pictures or folders here. Go up, or type where your photos are."))
	up := look.NewButton(look.T("Up"), paint.IconUp, func() { b.goTo(filepath.Dir(b.folder)) }).As(look.Bare)
	all := look.NewButton(look.T("Tick all"), "", func() {
		for _, picture := range b.pictures {
			b.tick(picture.Path())
		}
		b.fill()
	})
	content := look.Stack(look.Space(0, 420), look.Column(look.Gap, look.Row(up, b.path), b.gallery, b.empty))
	b.open(look.T("Add photos"), content, all).Widen(980).OnClosed = b.cancel

	home, _ := os.UserHomeDir() // with none, the working folder serves
	b.show(e.Settings().PhotoFolder, filepath.Join(home, "Pictures"), cmp.Or(home, "."))
}

// browser shows a folder's pictures.
type browser struct {
	*picks[string]
	ctx    context.Context // ends when the sheet closes
	cancel context.CancelFunc

	folder            string
	folders, pictures []fyne.URI
	listing           look.Job
	fills             int

	path    *look.Entry
	gallery *look.Gallery
	empty   fyne.CanvasObject
}

// goTo shows a folder, or takes a file whose path was typed or pasted.
func (b *browser) goTo(path string) {
	path = strings.Trim(strings.TrimSpace(path), `"`) // Explorer's "Copy as path" adds quotes
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = home + path[1:]
	}
	b.show(path)
}

// show lists the first of some folders that can be read.
func (b *browser) show(paths ...string) {
	b.listing.Start(func(context.Context) func() {
		for _, path := range paths {
			if path == "" {
				continue
			}
			path, _ = filepath.Abs(path) // which fails only with no working folder
			if folders, pictures, err := list(storage.NewFileURI(path)); err == nil {
				return func() {
					b.folder, b.folders, b.pictures = path, folders, pictures
					b.path.SetText(path)
					b.fill()
				}
			}
		}
		// It is a file or a mistake, and the import says which.
		return func() {
			b.tick(paths[0])
			b.finish()
		}
	})
}

func (b *browser) fill() {
	b.fills++
	all := slices.Concat(b.folders, b.pictures)
	folders, fills := len(b.folders), b.fills
	look.SetVisible(b.empty, len(all) == 0)
	b.gallery.Set(len(all), func(i int) string { return fmt.Sprint(fills, " ", i) }, func(i int) fyne.CanvasObject {
		uri := all[i]
		labelled := func(picture fyne.CanvasObject) fyne.CanvasObject {
			return look.Frame(nil, picture, look.Note(uri.Name()).Cut(1).Centred())
		}
		if i < folders {
			icon := look.Stack(look.Plate(look.Sunken, look.Radius), look.NewIcon(paint.IconFolder, 48, look.Teal))
			return look.NewTappable(uri.Name(), labelled(icon), func() { b.show(uri.Path()) })
		}
		return b.cell(uri.Path(), uri.Name(), labelled(look.Stack(look.Plate(look.Sunken, look.Radius), b.preview(uri))))
	})
}

func (b *browser) preview(uri fyne.URI) fyne.CanvasObject {
	return look.NewPicture(fyne.Size{}, func(size image.Point) *image.RGBA {
		var small *image.RGBA
		err := shell.SourceAt(uri).Read(func(r io.Reader) (err error) {
			small, err = photo.Preview(b.ctx, r, 3*size.X/2)
			return err
		})
		if err != nil {
			return paint.Unreadable(size)
		}
		return paint.Framed(photo.Render(small, photo.Crop{}, size.X, size.Y), float64(size.X)/7)
	})
}
