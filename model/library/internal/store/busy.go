package store

import (
	"os"
	"time"

	"github.com/natefinch/atomic"
)

// retryWhileInUse tries something again for a while if Windows says that its file is in use.
// A virus scanner, or the search index, holds each new file open for a moment.
func retryWhileInUse(try func() error) error {
	const patience = 2 * time.Second
	err := try()
	for pause := 2 * time.Millisecond; pause < patience && isInUse(err); pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}

func isInUse(err error) bool {
	return isOnWindows(err, windowsAccessDenied) || isOnWindows(err, windowsSharingViolation) || isOnWindows(err, windowsLockViolation)
}

func rename(from, to string) error {
	return retryWhileInUse(func() error { return atomic.ReplaceFile(from, to) })
}

func unlink(path string) error {
	return retryWhileInUse(func() error { return os.Remove(path) })
}

func open(path string) (file *os.File, err error) {
	err = retryWhileInUse(func() error {
		file, err = os.Open(path)
		return err
	})
	return file, err
}
