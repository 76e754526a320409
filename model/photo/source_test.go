package photo

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// onDisk returns an open file that holds data from its current place on.
func onDisk(t *testing.T, data []byte) *os.File {
	t.Helper()
	const passed = "read already"
	path := filepath.Join(t.TempDir(), "photo")
	must(0, os.WriteFile(path, slices.Concat([]byte(passed), data), 0o600))
	file := must(os.Open(path))
	t.Cleanup(func() { _ = file.Close() })
	must(file.Seek(int64(len(passed)), io.SeekStart))
	return file
}

func TestAFileAndAStreamGiveTheSamePictureInEveryFormat(t *testing.T) {
	for name, data := range everyFormat() {
		if !bytes.Equal(must(Import(t.Context(), onDisk(t, data))).Pix, imported(t, data).Pix) {
			t.Errorf("%s: the pictures differ", name)
		}
		wantRefusal(t, name, onDisk(t, data[:len(data)/2]), "partly copied")
	}
}

// looseCard fails once, at a chosen read.
type looseCard struct {
	*os.File
	readsLeft int
}

func (c *looseCard) ReadAt(p []byte, offset int64) (int, error) {
	c.readsLeft--
	if c.readsLeft == -1 {
		return 0, io.ErrClosedPipe
	}
	return c.File.ReadAt(p, offset)
}

func TestAFaultAtAnyReadIsNamedInEveryFormat(t *testing.T) {
	for name, data := range everyFormat() {
		for n := 0; ; n++ {
			card := &looseCard{onDisk(t, data), n}
			_, err := Import(t.Context(), card)
			if n > 0 && card.readsLeft >= 0 {
				break // the import needs no more reads than these
			}
			wantProblem(t, fmt.Sprint(name, ", read ", n), err, "could not be read")
		}
	}
}
