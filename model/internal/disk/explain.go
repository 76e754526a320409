package disk

import (
	"context"
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"picnic/model/problem"
)

// Windows' own numbers, which syscall does not name.
const (
	windowsWriteProtect   syscall.Errno = 19
	windowsHandleDiskFull syscall.Errno = 39
	windowsDiskFull       syscall.Errno = 112
)

// Explain puts a failure to write into a parent's words. A problem, a
// cancellation and nil stay as they are.
func Explain(err error) error {
	_, explained := errors.AsType[*problem.Problem](err)
	onWindows := func(code syscall.Errno) bool { return runtime.GOOS == "windows" && errors.Is(err, code) }
	switch {
	case err == nil, explained, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), onWindows(windowsDiskFull), onWindows(windowsHandleDiskFull):
		return problem.New("There is no room left to save. Free some space and try again. What was saved before is safe.").Because(err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), onWindows(windowsWriteProtect):
		return problem.New("Picnic is not allowed to save in this folder. Make it writable and try again. What was saved before is safe.").Because(err)
	}
	return problem.New("Picnic could not save (%s). Try again. What was saved before is safe.", err.Error()).Because(err)
}

// cannotSync reports a file system, such as a network share, that has no way
// to sync a folder.
func cannotSync(err error) bool {
	return errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported)
}
