package photo

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"

	"picnic/model/pace"
	"picnic/model/problem"
)

// source is the content of a file, which may be read any number of times.
// Reading fails once ctx is done, which stops the decoder that reads, and goes
// on failing after a fault, so that no step can pass over one.
type source struct {
	ctx     context.Context
	content io.ReaderAt
	size    int64
	fault   error
	// original is the file as it was given, for a browser, which reads its own files faster.
	original io.Reader
}

func sourceOf(ctx context.Context, data []byte) *source {
	return &source{ctx: ctx, content: bytes.NewReader(data), size: int64(len(data))}
}

func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	pace.Yield()
	if err := errors.Join(s.fault, s.ctx.Err()); err != nil {
		return 0, err
	}
	n, err := s.content.ReadAt(p, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		s.fault = unreadable(err)
	}
	return n, err
}

// section returns a new reader of the whole file, and buffered one for many
// small reads.
func (s *source) section() *io.SectionReader { return io.NewSectionReader(s, 0, s.size) }
func (s *source) buffered() *bufio.Reader    { return bufio.NewReaderSize(s.section(), 1<<16) }

// part returns a copy of a part of the file, or nil if it is not all there.
func (s *source) part(offset, length int64) []byte {
	if offset < 0 || offset+length > s.size {
		return nil
	}
	data := make([]byte, length)
	if n, _ := s.ReadAt(data, offset); n < len(data) {
		return nil
	}
	return data
}

func (s *source) all() []byte { return s.part(0, s.size) }

// diskFile is what an *os.File can do beyond a stream.
type diskFile interface {
	io.ReaderAt
	io.Seeker
	Stat() (fs.FileInfo, error)
}

// openSource takes what is left of r, unless its first bytes or its length show
// that it is no use. A file on disk is read where it lies, and a stream is
// copied into memory.
func openSource(ctx context.Context, r io.Reader) (format, *source, error) {
	var onDisk *io.SectionReader
	if file, ok := r.(diskFile); ok {
		info, err := file.Stat()
		if err == nil && info.IsDir() {
			return format{}, nil, problem.New("This is a folder. Choose the photos in it.")
		}
		at, seekErr := file.Seek(0, io.SeekCurrent)
		if err == nil && seekErr == nil && info.Mode().IsRegular() {
			onDisk = io.NewSectionReader(file, at, info.Size()-at)
		}
	}
	var data bytes.Buffer
	readMore := func(n int64) (ended bool, err error) {
		got, err := data.ReadFrom(io.LimitReader(r, n))
		if err != nil {
			return true, unreadable(err)
		}
		return got < n, checkLength(int64(data.Len()))
	}
	ended, err := readMore(headBytes)
	if err != nil {
		return format{}, nil, err
	}
	f, err := recognise(data.Bytes())
	if err == nil && onDisk != nil {
		file := &source{ctx: ctx, content: onDisk, size: onDisk.Size()}
		if _, start, _ := onDisk.Outer(); start == 0 {
			file.original = r
		}
		return f, file, checkLength(file.size)
	}
	for !ended && err == nil && ctx.Err() == nil {
		ended, err = readMore(1 << 18)
	}
	return f, sourceOf(ctx, data.Bytes()), err
}
