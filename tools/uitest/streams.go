package uitest

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"sync"
	"testing/iotest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
)

// streams is a storage repository like a phone's: its files have no path, and
// its streams cannot seek.
type streams struct{ files sync.Map }

var phoneFiles streams

func mountStreams() { repository.Register("content", &phoneFiles) }

// Stream returns a file with no path. With no data it is only a name to write to.
func Stream(name string, data []byte) fyne.URI {
	uri, err := storage.ParseURI("content://picker/" + name)
	if err != nil {
		panic(err)
	}
	phoneFiles.files.Delete(uri.String())
	if data != nil {
		phoneFiles.files.Store(uri.String(), data)
	}
	return uri
}

type reader struct {
	io.ReadCloser
	uri fyne.URI
}

func (r reader) URI() fyne.URI { return r.uri }

type writer struct {
	written bytes.Buffer
	uri     fyne.URI
}

func (w *writer) URI() fyne.URI { return w.uri }

// Write fails partway for a file called "full".
func (w *writer) Write(data []byte) (int, error) {
	if w.uri.Name() == "full" {
		count, _ := w.written.Write(data[:len(data)/2])
		return count, io.ErrShortWrite
	}
	return w.written.Write(data)
}

func (w *writer) Close() error {
	phoneFiles.files.Store(w.uri.String(), w.written.Bytes())
	return nil
}

func (s *streams) Exists(uri fyne.URI) (bool, error) {
	_, ok := s.files.Load(uri.String())
	return ok, nil
}

func (s *streams) Reader(uri fyne.URI) (fyne.URIReadCloser, error) {
	stored, _ := s.files.Load(uri.String())
	data, ok := stored.([]byte)
	if !ok {
		return nil, fs.ErrNotExist
	}
	return reader{io.NopCloser(iotest.HalfReader(bytes.NewReader(data))), uri}, nil
}

func (s *streams) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) { return &writer{uri: uri}, nil }
func (s *streams) CanRead(uri fyne.URI) (bool, error)               { return s.Exists(uri) }
func (s *streams) CanWrite(fyne.URI) (bool, error)                  { return true, nil }
func (s *streams) Destroy(string)                                   {}

// Delete fails, as it does for Android's documents.
func (s *streams) Delete(fyne.URI) error { return errors.ErrUnsupported }
