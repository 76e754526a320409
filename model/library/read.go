package library

import (
	"context"
	"errors"
	"hash/maphash"
	"io/fs"
	"path"
	"slices"
	"time"

	"picnic/model/pace"
	"picnic/model/problem"
)

// source is the files of a library or of a pack.
type source interface {
	Read(name string, limit int) ([]byte, error)
}

// fault is a file that could not be read or, with no name, the store as a whole.
type fault struct {
	name string
	err  error
}

// isExplained reports whether its error is in words for people already.
func (f fault) isExplained() bool {
	_, explained := errors.AsType[*problem.Problem](f.err)
	return explained
}

func (f fault) problem() error {
	if f.name == "" {
		return f.err
	}
	if f.isExplained() {
		return problem.About(f.name, f.err)
	}
	return problem.About(f.name, problem.New("Picnic could not read this (%s).", f.err.Error()).Because(f.err))
}

// checksum tells whether a file has changed. That of no file is 0.
type checksum uint64

var checksumSeed = maphash.MakeSeed()

func checksumOf(data []byte) checksum {
	if data == nil {
		return 0
	}
	return checksum(maphash.Bytes(checksumSeed, data) | 1)
}

// reading is the outcome of reading files.
type reading struct {
	contents
	// checksums has, by name, the files that needed no converting or merging.
	checksums map[string]checksum
	// outdated is set if any file was of an older format.
	outdated bool
	// unwritten are the files that were converted or merged, and have yet to be written.
	unwritten []file
	strays    []stray
	faults    []fault
	// unknown are the files of no kind.
	unknown []string
}

// stray is a whole file that is not where it belongs: a sync tool's conflicted
// copy, say, or one that was set aside while it was still being copied.
type stray struct {
	name  string
	holds contents
}

// readFiles reads all but the photos. It decodes only what has changed since an earlier reading.
func readFiles(from source, names []string, earlier *reading) *reading {
	r := &reading{checksums: make(map[string]checksum, len(names))}
	loaded := make([]*loadedFile, len(names))
	_ = inParallel(context.Background(), len(names), nil, func(i int) error { // which nothing ends early
		pace.Yield()
		loaded[i] = loadFile(from, names[i], earlier)
		return nil
	})
	for i, name := range names {
		if loaded[i] != nil {
			r.add(name, loaded[i])
		} else if id, ok := photoNamed(name); ok {
			r.photoFiles = append(r.photoFiles, id)
		} else if !isThumbnail(name) {
			r.unknown = append(r.unknown, name)
		}
	}
	r.takeChanges()
	return r
}

// loadedFile is one JSON file. Its id differs from the stem of its name if it is a stray.
type loadedFile struct {
	kind     fileKind
	stem, id string
	holds    contents
	sum      checksum
	outdated bool
	err      error
}

// loadFile returns nil for a file that is of no kind.
func loadFile(from source, name string, earlier *reading) *loadedFile {
	kind, stem, ok := kindOf(name)
	if !ok {
		return nil
	}
	data, err := from.Read(name, kind.mostBytes())
	f := &loadedFile{kind: kind, stem: stem, id: stem, sum: checksumOf(data), err: err}
	if err != nil {
		return f
	}
	if earlier != nil && earlier.checksums[name] == f.sum {
		copied := kind.copyFile(stem, &earlier.contents, &f.holds)
		if copied {
			return f
		}
	}
	f.id, f.outdated, f.err = kind.decode(data, stem, &f.holds)
	return f
}

func (r *reading) add(name string, loaded *loadedFile) {
	if errors.Is(loaded.err, fs.ErrNotExist) { // another running copy has just removed it
		return
	}
	if loaded.err != nil {
		r.faults = append(r.faults, fault{name, loaded.err})
		return
	}
	r.outdated = r.outdated || loaded.outdated
	switch {
	case loaded.id != loaded.stem:
		r.strays = append(r.strays, stray{name, loaded.holds})
	case loaded.outdated:
		for _, f := range loaded.holds.takeChanges() {
			f.kind.copyFile(f.id, &loaded.holds, &r.contents)
			r.unwritten = append(r.unwritten, f)
		}
	default:
		loaded.kind.copyFile(loaded.id, &loaded.holds, &r.contents)
		r.checksums[name] = loaded.sum
	}
}

// adoptStrays merges each stray into the contents, beside whatever is there.
func (r *reading) adoptStrays(now time.Time) {
	for _, s := range r.strays { // which are listed in the order of kinds, so levels come before their gifts
		merge(&r.contents, s.holds, fromStray, now)
	}
	r.unwritten = append(r.unwritten, r.takeChanges()...)
}

// troubleWith returns why a file, or its folder, could not be read.
func (r *reading) troubleWith(f file) error {
	for _, unread := range r.faults {
		if unread.name == f.name() || unread.name == f.kind.folderName() {
			return unread.problem()
		}
	}
	return nil
}

// folders returns those of a library that hold its files, with "" for its top.
func folders() []string {
	all := []string{photosFolder}
	for _, kind := range kinds {
		if !slices.Contains(all, kind.folderName()) {
			all = append(all, kind.folderName())
		}
	}
	return all
}

// listFiles returns what lies in the library's folders under root, named from there.
func listFiles(list func(folder string) ([]string, error), root string) (names []string, faults []fault) {
	for _, folder := range folders() {
		inside, err := list(path.Join(root, folder))
		if err != nil {
			faults = append(faults, fault{path.Join(".", folder), err})
		}
		for _, name := range inside {
			names = append(names, path.Join(folder, name))
		}
	}
	return names, faults
}
