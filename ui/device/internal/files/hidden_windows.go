package files

import (
	"io/fs"
	"syscall"
)

func isMarkedHidden(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	attributes, _ := info.Sys().(*syscall.Win32FileAttributeData)
	return attributes != nil && attributes.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
