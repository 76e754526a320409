// Package disk changes files so that a crash or a power cut leaves either the
// old content or the new.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/natefinch/atomic"
)

// Write replaces the file at path, by way of a folder on the same disk.
//
// atomic.WriteFile would turn the cause of a failure into text, and after a
// crash leave its temporary file among the real ones.
func Write(scratch, path string, data []byte) error {
	if err := MakeFolder(scratch); err != nil {
		return err
	}
	file, err := os.CreateTemp(scratch, "")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = Move(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

// Move renames a file or a folder, making the folder that it moves into.
func Move(from, to string) error {
	if err := MakeFolder(filepath.Dir(to)); err != nil {
		return err
	}
	if err := atomic.ReplaceFile(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// Merge moves everything in one folder to the same place in another, and then
// removes the first. Called again after a crash, it finishes the job.
func Merge(from, to string) error {
	entries, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err = errors.Join(err, MakeFolder(to)); err != nil {
		return err
	}
	for _, entry := range entries {
		move := atomic.ReplaceFile
		if entry.IsDir() {
			move = Merge
		}
		if err := move(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	if err := syncFolder(to); err != nil {
		return err
	}
	return Remove(from)
}

// Remove deletes a file or an empty folder, if it is there.
func Remove(path string) error {
	if err := os.Remove(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// MakeFolder makes a folder and its parents, for the user's eyes only.
func MakeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil // a folder cannot be synced there, and ReplaceFile writes through
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	if err := folder.Sync(); err != nil && !cannotSync(err) {
		return err
	}
	return nil
}
