package library

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"time"

	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/store"
	"picnic/model/problem"
)

// keeper knows what is in the store, and changes it. One goroutine uses it at a time.
type keeper struct {
	store store.Store
	now   func() time.Time
	// stored is the latest reading, with what was committed since.
	stored *reading
	// upToDate is set once the store has been read and holds no file of an older format.
	upToDate bool

	reported map[string]bool
	reports  []error
}

// read reads the store and changes nothing. Strays and older files count as they
// will once they are put right.
func (k *keeper) read() *reading {
	names, faults := listFiles(k.store.List, "")
	r := readFiles(k.store, names, k.stored)
	r.faults = append(faults, r.faults...)
	r.readDamaged(k.store)
	r.gatherGifts()
	r.adoptStrays(k.now())
	if err := k.store.Check(); err != nil {
		r.faults = append(r.faults, fault{"", err})
	}
	return r
}

// look reloads without changing the store.
func (k *keeper) look() {
	k.stored = k.read()
	k.upToDate = false
}

// repair reloads, sets damaged files aside, takes in strays, and upgrades older
// files. It needs the lock, and fails only if older files remain.
func (k *keeper) repair() error {
	if err := finishFormat1Pack(k.store); err != nil {
		k.look()
		return err
	}
	k.takeBackPhotos()
	r := k.read()
	moved := k.setAsideDamaged(r.faults)
	if moved {
		r = k.read()
	}
	r.putBackLost(k.stored)
	k.stored = r

	var strays []string
	for _, s := range r.strays {
		strays = append(strays, s.name)
	}
	err := k.commit(context.Background(), nil, r.contents, r.unwritten, strays)
	if err != nil && r.outdated {
		k.upToDate = false
		return err
	}
	k.upToDate = true
	return nil
}

// putBackLost restores files from an earlier reading: those that have been set aside
// since, and any single file that is gone. Picnic itself never removes a single file.
func (r *reading) putBackLost(earlier *reading) {
	var lost []file
	for _, kind := range kinds {
		if kind.folderName() == "" {
			lost = append(lost, file{kind, singleID})
		}
	}
	for _, damaged := range r.damaged {
		kind, stem, ok := kindOf(damaged.original)
		if ok && !slices.ContainsFunc(earlier.damaged, damaged.is) {
			lost = append(lost, file{kind, stem})
		}
	}
	for _, f := range lost {
		if r.troubleWith(f) == nil && !slices.Contains(f.kind.ids(&r.contents), f.id) {
			f.kind.copyFile(f.id, &earlier.contents, &r.contents)
		}
	}
	r.unwritten = append(r.unwritten, r.takeChanges()...)
}

// errRefused wraps the error of an edit that the library, as it now is, does not allow.
var errRefused = errors.New("edit refused")

// prepare makes an edit to what is in the store at this moment, which another
// program may have changed. It needs the lock.
func (k *keeper) prepare(change edit) (next contents, changed []file, err error) {
	if k.upToDate {
		next, changed, err = change.applyTo(k.stored.contents)
		if err == nil && !slices.ContainsFunc(changed, k.isStale) {
			return next, changed, nil
		}
	}
	if err := k.repair(); err != nil {
		return contents{}, nil, err
	}
	next, changed, err = change.applyTo(k.stored.contents)
	if err != nil {
		return contents{}, nil, errors.Join(errRefused, err)
	}
	return next, changed, nil
}

// isStale reports whether a file may have changed in the store since it was read.
func (k *keeper) isStale(f file) bool {
	if k.stored.troubleWith(f) != nil {
		return true
	}
	data, err := k.store.Read(f.name(), f.kind.mostBytes())
	if errors.Is(err, fs.ErrNotExist) {
		data, err = nil, nil
	}
	return err != nil || checksumOf(data) != k.stored.checksums[f.name()]
}

// commit makes the store hold next: it writes the changed files, removes the
// other files named, and carries out a batch, which may be nil. It needs the lock.
func (k *keeper) commit(ctx context.Context, batch store.Batch, next contents, changed []file, removed []string) (err error) {
	if batch == nil {
		batch, err = k.store.Begin()
		if err != nil {
			return err
		}
	}
	defer batch.Discard()
	for _, name := range removed {
		batch.Remove(name)
	}
	checksums := make([]checksum, len(changed))
	err = inParallel(ctx, len(changed), nil, func(i int) (err error) {
		checksums[i], err = k.stage(batch, &next, changed[i])
		return err
	})
	if err == nil {
		err = batch.Commit()
	}
	if err != nil {
		return err
	}
	k.stored.contents = next
	for i, f := range changed {
		k.stored.checksums[f.name()] = checksums[i]
	}
	return nil
}

func (k *keeper) stage(batch store.Batch, next *contents, f file) (checksum, error) {
	if err := k.stored.troubleWith(f); err != nil { // what cannot be read is not written over
		return 0, err
	}
	data, err := f.kind.encode(next, f.id)
	sum := checksumOf(data)
	switch {
	case err != nil:
		return 0, problem.About(f.name(), err)
	case sum == k.stored.checksums[f.name()]:
	case data == nil:
		batch.Remove(f.name())
	default:
		err = batch.Put(f.name(), data)
	}
	return sum, err
}

func (k *keeper) setAsideDamaged(faults []fault) (moved bool) {
	for _, f := range faults {
		if errors.Is(f.err, jsonfile.ErrDamaged) {
			err := k.setAside(f)
			moved = moved || err == nil
		}
	}
	return moved
}

// takeReports returns the troubles that it has not returned before.
func (k *keeper) takeReports() []error {
	reports := k.reports
	standing := map[string]bool{}
	for _, f := range k.stored.faults {
		trouble := f.problem()
		if !k.reported[trouble.Error()] {
			reports = append(reports, trouble)
		}
		standing[trouble.Error()] = true
	}
	k.reports, k.reported = nil, standing
	return reports
}
