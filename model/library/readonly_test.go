//go:build unix

package library

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestReadOnlyLibraryStillPlays(t *testing.T) {
	if os.Geteuid() == 0 { // whom no folder's mode binds
		const nobody = 65534
		ok(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { ok(t, syscall.Seteuid(0)) })
	}
	playsUnwritten(t, "not allowed to save", func(dir string) {
		for _, folder := range append(must(filepath.Glob(filepath.Join(dir, "*[^n]"))), dir) {
			ok(t, os.Chmod(folder, 0o500))
			t.Cleanup(func() { ok(t, os.Chmod(folder, 0o700)) })
		}
	})
}
