package uitest

import (
	"io"
	"strings"
	"testing/iotest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

// Pickers are a phone's. One stays open until Pick answers it.
type Pickers struct {
	// Name and Types are what the latest was given.
	Name  string
	Types []string

	answer func(file fyne.URI)
}

// Open implements phone.Pickers. A file with a path comes as on iOS, in a stream that is of no use.
func (p *Pickers) Open(types []string, picked func(fyne.URIReadCloser, error)) {
	p.Types = types
	p.answer = func(file fyne.URI) {
		switch {
		case file == nil:
			picked(nil, nil)
		case strings.HasPrefix(file.String(), "file:"):
			picked(reader{io.NopCloser(iotest.ErrReader(io.ErrClosedPipe)), file}, nil)
		default:
			picked(storage.Reader(file))
		}
	}
}

// Save implements phone.Pickers.
func (p *Pickers) Save(name, mimeType string, picked func(fyne.URIWriteCloser, error)) {
	p.Name, p.Types = name, []string{mimeType}
	p.answer = func(file fyne.URI) {
		if file == nil {
			picked(nil, nil)
		} else {
			picked(storage.Writer(file))
		}
	}
}

// IsOpen reports whether a picker waits for its answer.
func (p *Pickers) IsOpen() bool { return p.answer != nil }

// Pick answers the open picker with a file, or with none cancels it. It does so on
// another thread, as phones do, and fails the test if the window is changed from there.
func (w *Window) Pick(p *Pickers, file fyne.URI) {
	w.T.Helper()
	w.Settle()
	if !p.IsOpen() {
		w.T.Fatal("no picker is open")
	}
	answer, depth, answered := p.answer, w.Depth(), make(chan struct{})
	p.answer = nil
	go func() {
		answer(file)
		close(answered)
	}()
	<-answered
	if w.Depth() != depth || w.driver.window.canvas.dirty {
		w.T.Error("the window was changed from the picker's thread")
	}
	w.Wait(time.Second)
}
