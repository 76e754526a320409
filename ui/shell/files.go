package shell

import (
	"bufio"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"github.com/adrg/xdg"

	"picnic/model/problem"
	"picnic/ui/look"
	"picnic/ui/paint"
)

// Source is a file to read: a name to show, and a stream, as phones give no path.
type Source struct {
	Name string
	// URI is nil where the file cannot be opened again, or looked into as a folder.
	URI  fyne.URI
	Open func() (io.ReadCloser, error)
}

// SourceAt returns the file at a URI of any storage repository.
func SourceAt(uri fyne.URI) Source {
	return Source{Name: uri.Name(), URI: uri, Open: func() (io.ReadCloser, error) {
		stream, err := storage.Reader(uri)
		if err != nil {
			return nil, problem.New("The file cannot be opened. Check that it is still there.").Because(err)
		}
		return stream, nil
	}}
}

// Read opens the file, reads it and closes it. An error names the file.
func (s Source) Read(read func(r io.Reader) error) error {
	stream, err := s.Open()
	if err == nil {
		err = read(stream)
		_ = stream.Close() // all that was read is already in hand
	}
	return problem.About(s.Name, err)
}

// Peek returns the first bytes of the file, and the source to read it from
// afterwards. For a file that cannot be read it returns none, and leaves the
// error to that later reading.
func (s Source) Peek(count int) ([]byte, Source) {
	stream, err := s.Open()
	if err != nil {
		return nil, s
	}
	buffered := bufio.NewReader(stream)
	head, _ := buffered.Peek(count)
	if s.URI != nil {
		_ = stream.Close() // a large batch must not hold every file open
		return head, s
	}
	s.Open = func() (io.ReadCloser, error) {
		return struct {
			io.Reader
			io.Closer
		}{buffered, stream}, nil
	}
	return head, s
}

// ChooseFile asks for a file: with the system's picker on a phone, and on a desk
// among the packs of a folder. A phone's has no filter, since iOS drops the
// ending of an exported file.
func (a *App) ChooseFile(chosen func(Source)) {
	if fyne.CurrentDevice().IsMobile() {
		dialog.ShowFileOpen(func(stream fyne.URIReadCloser, err error) {
			if a.Fail(err); stream != nil && err == nil {
				chosen(Source{Name: stream.URI().Name(), Open: func() (io.ReadCloser, error) { return stream, nil }})
			}
		}, a.Window)
		return
	}
	var sheet *Sheet
	choose := func(file fyne.URI) {
		sheet.Close()
		chosen(SourceAt(file))
	}
	folder := a.NewFolder(FileKind{
		Endings: []string{packEnding, ".zip", ""},
		Empty:   look.T("No gifts or backups here. Open a folder, or drop the file on this window."),
		Cell: func(file fyne.URI, label func(fyne.CanvasObject) fyne.CanvasObject) fyne.CanvasObject {
			return look.NewTappable(file.Name(), label(look.NewIcon(paint.IconGift, 48, look.Tomato)), func() { choose(file) })
		},
		Typed: func(path string) { choose(storage.NewFileURI(path)) },
	}, a.exportFolder, xdg.UserDirs.Download)
	sheet = a.Sheet(look.T("Open a gift or a backup"), folder.Content).Widen(860)
}
