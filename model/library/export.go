package library

import (
	"context"
	"errors"
	"io"

	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/problem"
)

// ExportFile has write fill the file at a path outside the library, whole or not
// at all. If Picnic is ended meanwhile, nothing is left that looks like a pack.
func ExportFile(path string, write func(io.Writer) error) error {
	var packing error
	err := store.Export(path, func(w io.Writer) error {
		packing = write(w)
		return packing
	})
	if err != nil && packing == nil {
		return problem.About(path, problem.New("The file cannot be written there. Choose another folder, or make room on the disk.").Because(err))
	}
	return err
}

// FreePath returns a path or, if that is taken, one like it with a number.
func FreePath(path string) string { return store.FreePath(path) }

// ExportStream is ExportFile for a stream that cannot be taken back, as a phone
// gives. The pack is finished beside the library before the first byte goes out.
// With no room there, when a backup is needed most, it goes out as it is made.
func (l *Library) ExportStream(ctx context.Context, to io.Writer, write func(io.Writer) error) error {
	scratch, err := l.store.Scratch()
	if err != nil {
		return write(to)
	}
	watched := &watchedWriter{Writer: scratch}
	err = write(watched)
	if watched.failure != nil {
		_ = scratch.Close() // which frees the room
		return write(to)
	}
	if err == nil {
		_, err = archive.Spool(ctx, to, io.NewSectionReader(scratch, 0, watched.size))
	}
	return errors.Join(store.Explain(err), scratch.Close())
}

type watchedWriter struct {
	io.Writer
	size    int64
	failure error
}

func (w *watchedWriter) Write(data []byte) (int, error) {
	count, err := w.Writer.Write(data)
	w.size += int64(count)
	if err != nil {
		w.failure = err
	}
	return count, err
}
