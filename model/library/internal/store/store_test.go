package store

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// commit puts files, and removes those whose content is "".
func commit(s Store, files map[string]string) error {
	unlock, err := s.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return commitLocked(s, files)
}

func commitLocked(s Store, files map[string]string) error {
	batch, err := s.Begin()
	if err != nil {
		return err
	}
	defer batch.Discard()
	for name, content := range files {
		if content == "" {
			batch.Remove(name)
		} else if err := batch.Put(name, []byte(content)); err != nil {
			return err
		}
	}
	return batch.Commit()
}

// expect fails unless files have a content, or with "" are not there.
func expect(t *testing.T, s Store, files map[string]string) {
	t.Helper()
	for name, want := range files {
		got, err := s.Read(name, 100)
		if string(got) != want || errors.Is(err, fs.ErrNotExist) != (want == "") || s.Has(name) != (want != "") {
			t.Errorf("%s holds %q (%v), not %q", name, got, err, want)
		}
	}
}

// testStore holds a form of Store to its promises. Each call of open gives another
// running copy's view of one store, which is empty at first.
func testStore(t *testing.T, newStore func(t *testing.T) (open func() Store)) {
	for name, test := range map[string]func(t *testing.T, open func() Store){
		"commit": testCommit, "batch": testBatchIsUnseen, "move": testMove, "lock": testLock, "scratch": testScratch,
	} {
		t.Run(name, func(t *testing.T) { test(t, newStore(t)) })
	}
}

func testCommit(t *testing.T, open func() Store) {
	s := open()
	check(t, commit(s, map[string]string{"a.json": "1", "f/b": "2", "f/c": "3"}))
	later := map[string]string{"a.json": "4", "f/b": "", "f/a": "long", "g/never": ""}
	check(t, commit(s, later))
	expect(t, open(), later)
	check(t, s.Check())
	if names, err := s.List("f"); err != nil || !slices.Equal(names, []string{"a", "c"}) {
		t.Errorf("f holds %q (%v)", names, err)
	}
	if names, err := s.List("absent"); err != nil || len(names) > 0 {
		t.Errorf("a folder that is not there holds %q (%v)", names, err)
	}
	if head, _ := s.Read("f/a", 2); string(head) != "lon" {
		t.Errorf("read %q of a file past the limit", head)
	}
}

func testBatchIsUnseen(t *testing.T, open func() Store) {
	s := open()
	batch, err := s.Begin()
	check(t, err)
	check(t, errors.Join(batch.Put("f/a", []byte("0")), batch.Put("f/a", []byte("1")), batch.Put("f/b", []byte("2"))))
	check(t, commit(open(), map[string]string{"other": "copy"}))
	names, _ := s.List("f")
	if waiting, _ := batch.Read("f/a"); string(waiting) != "1" || len(names) > 0 {
		t.Errorf("the batch holds %q, and the store %q", waiting, names)
	}
	batch.Skip("f/b")
	unlock, err := s.Lock()
	check(t, err)
	defer unlock()
	check(t, batch.Commit())
	batch.Discard()
	expect(t, s, map[string]string{"f/a": "1", "f/b": ""})
}

func testMove(t *testing.T, open func() Store) {
	s := open()
	check(t, commit(s, map[string]string{"f/a": "1"}))
	unlock, err := s.Lock()
	check(t, err)
	defer unlock()
	check(t, s.Move("f/a", "g/b"))
	expect(t, s, map[string]string{"f/a": "", "g/b": "1"})
}

func testLock(t *testing.T, open func() Store) {
	const copies, each = 2, 10
	var group sync.WaitGroup
	for range copies {
		s := open()
		for range each {
			group.Go(func() {
				unlock, err := s.Lock()
				if err != nil {
					t.Error(err)
					return
				}
				defer unlock()
				before, _ := s.Read("count", 100)
				count, _ := strconv.Atoi(string(before))
				if err := commitLocked(s, map[string]string{"count": strconv.Itoa(count + 1)}); err != nil {
					t.Error(err)
				}
			})
		}
	}
	group.Wait()
	expect(t, open(), map[string]string{"count": strconv.Itoa(copies * each)})
}

func testScratch(t *testing.T, open func() Store) {
	scratch, err := open().Scratch()
	check(t, err)
	_, err = scratch.Write([]byte("abcdef"))
	check(t, err)
	check(t, commit(open(), map[string]string{"other": "copy"}))
	part := make([]byte, 2)
	if _, err := scratch.ReadAt(part, 3); err != nil || string(part) != "de" {
		t.Errorf("read %q (%v)", part, err)
	}
	check(t, scratch.Close())
}
