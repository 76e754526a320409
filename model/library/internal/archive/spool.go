package archive

import (
	"context"
	"errors"
	"io"

	"picnic/model/pace"
	"picnic/model/problem"
)

// CheckHead refuses any other kind of file than a pack, by its first bytes.
func CheckHead(head []byte) error {
	switch {
	case len(head) == 0:
		return problem.New("The file is empty.")
	case !Sniff(head):
		return NotAPack()
	}
	return nil
}

// Spool copies a pack from a stream and returns its size.
func Spool(ctx context.Context, to io.Writer, from io.Reader) (size int64, err error) {
	chunk := make([]byte, 256<<10)
	for ctx.Err() == nil {
		pace.Yield()
		count, err := io.ReadFull(from, chunk)
		ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		if err != nil && !ended {
			return 0, unreadable(err)
		}
		if size == 0 {
			if err := CheckHead(chunk[:count]); err != nil {
				return 0, err
			}
		}
		size += int64(count)
		_, err = to.Write(chunk[:count])
		if err != nil || ended {
			return size, err
		}
	}
	return 0, ctx.Err()
}

func unreadable(err error) error {
	return problem.New("Picnic could not read this (%s).", err.Error()).Because(err)
}
