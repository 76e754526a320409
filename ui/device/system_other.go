//go:build !windows

package device

import (
	"io"
	"os"
)

// Console returns where to print.
func Console(stream *os.File) io.Writer { return stream }

// ClaimPacks has nothing to do where a package says which files it opens.
func ClaimPacks() error { return nil }
