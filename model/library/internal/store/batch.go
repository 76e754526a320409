package store

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

type folderBatch struct {
	folder *Folder
	mu     sync.Mutex
	steps  map[string]step
}

// Begin implements Store.
func (f *Folder) Begin() (Batch, error) {
	if err := f.ensureClaimed(); err != nil {
		return nil, err
	}
	return &folderBatch{folder: f, steps: map[string]step{}}, nil
}

func (b *folderBatch) Put(name string, data []byte) error {
	if err := b.folder.checkLinks(); err != nil {
		return err
	}
	staged, err := b.folder.stage(b.folder.path(name), bytes.NewReader(data))
	if err != nil {
		return Explain(err)
	}
	b.add(step{name, filepath.Base(staged)})
	return nil
}

func (b *folderBatch) Remove(name string) { b.add(step{Name: name}) }

func (b *folderBatch) add(s step) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drop(s.Name)
	b.steps[s.Name] = s
}

func (b *folderBatch) Skip(name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drop(name)
}

func (b *folderBatch) Discard() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for name := range b.steps {
		b.drop(name)
	}
}

func (b *folderBatch) drop(name string) {
	if s := b.steps[name]; s.Staged != "" {
		_ = os.Remove(b.folder.path(s.stagedName())) // or else the next start does
	}
	delete(b.steps, name)
}

func (b *folderBatch) Read(name string) ([]byte, error) {
	b.mu.Lock()
	s := b.steps[name]
	b.mu.Unlock()
	if s.Staged == "" {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(b.folder.path(s.stagedName()))
}

// Commit writes several steps into the journal first. That one rename decides
// them all, and whoever next takes the lock finishes what a crash left undone.
func (b *folderBatch) Commit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	var steps []step
	for _, name := range slices.Sorted(maps.Keys(b.steps)) {
		steps = append(steps, b.steps[name])
	}
	if err := b.folder.checkSteps(steps); err != nil {
		return Explain(err)
	}
	if len(steps) <= 1 {
		return Explain(b.folder.carryOut(steps))
	}
	if err := b.folder.writeJournal(steps); err != nil {
		return Explain(err)
	}
	clear(b.steps) // the staged files now belong to the journal
	return b.folder.finishJournal()
}
