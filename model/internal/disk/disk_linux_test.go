package disk

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestWriteThatRunsOutOfRoomLeavesTheOldFile(t *testing.T) {
	scratch, path := t.TempDir(), filepath.Join(t.TempDir(), "new", "file")
	if err := Write(scratch, path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}); err != nil {
		t.Fatal(err)
	}
	failure := Write(scratch, path, make([]byte, 2<<20))
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	left, _ := os.ReadDir(scratch)
	if failure == nil || string(content) != "old" || len(left) > 0 {
		t.Errorf("error %v, %d bytes, %d temporary files", failure, len(content), len(left))
	}
}

func TestExplain(t *testing.T) {
	for cause, want := range map[error]string{
		syscall.ENOSPC: "no room left",
		syscall.EDQUOT: "no room left",
		syscall.EROFS:  "not allowed to save",
		syscall.EACCES: "not allowed to save",
		syscall.EIO:    "could not save (write x: input/output error)",
	} {
		if got := Explain(&os.PathError{Op: "write", Path: "x", Err: cause}); !strings.Contains(got.Error(), want) {
			t.Errorf("%v: got %q", cause, got)
		}
	}
}
