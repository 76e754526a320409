package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"picnic/model/problem"
)

// ErrUnfinished is the cause of the error for a commit that is decided but not
// yet carried out. The next Lock tries again.
var ErrUnfinished = errors.New("unfinished commit")

// step is the change to one file. The staged file, in the same folder, takes its
// place. If Staged is empty, the file is removed.
type step struct {
	Name   string `json:"name"`
	Staged string `json:"staged,omitempty"`
}

func (s step) stagedName() string { return path.Join(path.Dir(s.Name), s.Staged) }

// checkSteps finds what would stop the steps halfway, while none has been taken.
func (f *Folder) checkSteps(steps []step) error {
	writable := map[string]bool{}
	for _, s := range steps {
		target := f.path(s.Name)
		info, err := os.Lstat(target)
		switch {
		case err == nil && info.IsDir():
			return &fs.PathError{Op: "replace", Path: target, Err: errors.New("is a folder")}
		case s.Staged != "":
			if _, err := os.Lstat(f.path(s.stagedName())); err != nil {
				return err
			}
		case err == nil && len(steps) > 1 && !writable[path.Dir(s.Name)]:
			trial, err := f.stage(target, bytes.NewReader(nil))
			if err != nil {
				return err
			}
			_ = os.Remove(trial) // or else the next start does
			writable[path.Dir(s.Name)] = true
		}
	}
	return nil
}

func (f *Folder) writeJournal(steps []step) error {
	if err := f.syncFolders(steps); err != nil {
		return err
	}
	data, err := json.Marshal(steps, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	staged, err := f.stage(f.path(journalFile), bytes.NewReader(data))
	if err != nil {
		return err
	}
	return rename(staged, f.path(journalFile))
}

// finishJournal carries out the journal, if there is one.
func (f *Folder) finishJournal() error {
	data, err := os.ReadFile(f.path(journalFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = syncFolder(f.dir) // the journal must be on the disk before any step is
	}
	if err == nil {
		err = f.carryOut(stepsIn(data))
	}
	if err == nil {
		err = removeAndSync(f.path(journalFile))
	}
	if err != nil {
		return problem.New("Picnic could not finish saving (%s). It will as soon as it can.", err.Error()).Because(errors.Join(ErrUnfinished, err))
	}
	return nil
}

// stepsIn reads a journal. One that was damaged since has no steps, and so does
// not stand in the way of every later write.
func stepsIn(journal []byte) []step {
	var steps []step
	leavesFolder := func(s step) bool { return !filepath.IsLocal(s.Name) || !filepath.IsLocal(s.stagedName()) }
	if json.Unmarshal(journal, &steps) != nil || slices.ContainsFunc(steps, leavesFolder) {
		return nil
	}
	return steps
}

// carryOut takes steps, of which some may have been taken already.
func (f *Folder) carryOut(steps []step) error {
	for _, s := range steps {
		var err error
		if s.Staged == "" {
			err = unlink(f.path(s.Name))
		} else {
			err = rename(f.path(s.stagedName()), f.path(s.Name))
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return f.syncFolders(steps)
}

func (f *Folder) syncFolders(steps []step) error {
	folders := map[string]bool{}
	for _, s := range steps {
		folders[path.Dir(s.Name)] = true
	}
	for folder := range folders {
		if err := syncFolder(f.path(folder)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
