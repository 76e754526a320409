package archive

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"picnic/model/problem"
)

// Spool copies a pack from a stream and returns its size. Any other kind of
// file is refused by its first bytes.
func Spool(ctx context.Context, to io.Writer, from io.Reader) (size int64, err error) {
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
			return 0, TooLarge()
		}
	}
	chunk := make([]byte, 256<<10)
	for ctx.Err() == nil {
		n, err := io.ReadFull(from, chunk)
		ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case err != nil && !ended:
			return 0, problem.New("Picnic could not read this (%s).", err.Error()).Because(err)
		case size == 0 && n == 0:
			return 0, problem.New("The file is empty.")
		case size == 0 && !Sniff(chunk[:n]):
			return 0, NotAPack()
		case size+int64(n) > MaxBytes:
			return 0, TooLarge()
		}
		size += int64(n)
		if _, err := to.Write(chunk[:n]); err != nil || ended {
			return size, err
		}
	}
	return 0, ctx.Err()
}
