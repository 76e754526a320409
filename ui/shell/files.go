package shell

import (
	"bufio"
	"context"
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"picnic/model/problem"
	"picnic/ui/look"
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

// ChooseFile shows the system's picker on a phone, and Fyne's on a desk. It has
// no filter: files are known by content, and iOS drops an exported file's extension.
func (a *App) ChooseFile(chosen func(Source)) {
	a.showDialog(dialog.NewFileOpen(func(stream fyne.URIReadCloser, err error) {
		if a.Fail(err); stream != nil && err == nil {
			chosen(Source{Name: stream.URI().Name(), Open: func() (io.ReadCloser, error) { return stream, nil }})
		}
	}, a.Window))
}

// Writer fills a file, reporting its progress.
type Writer func(ctx context.Context, w io.Writer, progress func(done, total int)) error

// Export asks where to put a new file, and writes it there as a Task.
func (a *App) Export(title, suggestedName string, write Writer, done func(name string)) {
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		if a.Fail(err); stream != nil && err == nil {
			a.WriteTo(stream, title, write, done)
		}
	}, a.Window)
	picker.SetFileName(suggestedName)
	a.showDialog(picker)
}

// WriteTo fills and closes a stream as a Task. It leaves no half-written file.
func (a *App) WriteTo(stream fyne.URIWriteCloser, title string, write Writer, done func(name string)) {
	a.Task(title, func(ctx context.Context, progress func(done, total int)) (func(), error) {
		name := stream.URI().Name()
		if err := errors.Join(write(ctx, stream, progress), stream.Close()); err != nil {
			_ = storage.Delete(stream.URI()) // a phone may not allow it; the message stands either way
			return nil, problem.About(name, err)
		}
		return func() { done(name) }, nil
	})
}

func (a *App) showDialog(picker *dialog.FileDialog) {
	picker.Show()
	if !fyne.CurrentDevice().IsMobile() {
		picker.Resize(a.Window.Canvas().Size().SubtractWidthHeight(2*look.Gap, 2*look.Gap).Min(fyne.NewSize(860, 620)))
	}
}
