package store

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	unfinishedPrefix = ".unfinished-pack-"
	// headSize covers the bytes by which any program knows a kind of file.
	headSize = 64
)

// Export writes a file outside any library, whole or not at all. If Picnic is
// ended meanwhile, what is left is hidden, and neither its name nor its first
// bytes are those of the real file. A later export to that folder removes it.
func Export(path string, write func(io.Writer) error) error {
	folder := filepath.Dir(path)
	removeAbandoned(folder)
	unfinished, err := writeTemporary(folder, unfinishedPrefix, func(file *os.File) error {
		if earlier, err := os.Stat(path); err == nil {
			_ = file.Chmod(earlier.Mode()) // a USB stick has no modes
		}
		w := &headLast{file: file}
		if err := write(w); err != nil {
			return err
		}
		_, err := file.WriteAt(w.head, 0)
		return err
	})
	if err != nil {
		return err
	}
	if err := renameAndSync(unfinished, path); err != nil {
		_ = os.Remove(unfinished)
		return err
	}
	return nil
}

// FreePath returns a path or, if that is taken, one like it with a number.
func FreePath(path string) string {
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = stem + " " + strconv.Itoa(n) + ending
	}
}

func removeAbandoned(folder string) {
	const idle = time.Hour // far longer than any export pauses
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), unfinishedPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > idle {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// headLast writes zeros in place of a file's first bytes, and keeps those back.
type headLast struct {
	file *os.File
	head []byte
}

func (w *headLast) Write(data []byte) (int, error) {
	held := min(len(data), headSize-len(w.head))
	if held > 0 {
		w.head = append(w.head, data[:held]...)
		if _, err := w.file.Write(make([]byte, held)); err != nil {
			return 0, err
		}
	}
	written, err := w.file.Write(data[held:])
	return held + written, err
}
