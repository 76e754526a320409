package library

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"time"

	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/archive"
	"picnic/model/pace"
	"picnic/model/photo"
	"picnic/model/problem"
)

// seekable is a file that can be read in any order, as a zip must be.
type seekable interface {
	io.ReaderAt
	Stat() (fs.FileInfo, error)
}

// withArchive opens the pack in a stream and calls use with its files. A pack may lie
// inside other zips, and depth counts those that have been opened so far.
func (l *Library) withArchive(ctx context.Context, r io.Reader, depth int, use func(*archive.Archive) error) error {
	const deepest = 3
	zipped, size, release, err := l.randomAccess(ctx, r)
	if err != nil {
		return err
	}
	defer release()
	files, err := archive.Open(ctx, zipped, size)
	switch {
	case err != nil:
		return err
	case files.Inner == nil:
		return use(files)
	case depth == deepest:
		return archive.NotAPack()
	}
	inner, err := files.Inner()
	if err != nil {
		return archive.Broken(err)
	}
	defer func() { _ = inner.Close() }()
	return l.withArchive(ctx, inner, depth+1, use)
}

// randomAccess returns a file as it is, and of any other stream a temporary copy.
func (l *Library) randomAccess(ctx context.Context, r io.Reader) (zipped io.ReaderAt, size int64, release func(), err error) {
	if file, ok := r.(seekable); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			head := make([]byte, SniffSize)
			count, _ := file.ReadAt(head, 0) // a short file is judged by what it has
			return file, info.Size(), func() {}, archive.CheckHead(head[:count])
		}
	}
	scratch, err := l.store.Scratch()
	if err != nil {
		return nil, 0, nil, err
	}
	release = func() { _ = scratch.Close() } // or else the next start removes it
	size, err = archive.Spool(ctx, scratch, r)
	if err != nil {
		release()
	}
	return scratch, size, release, err
}

func (p *Pack) read(ctx context.Context, files *archive.Archive, progress Progress) error {
	m, err := readManifest(files)
	switch {
	case err == nil && !m.Backup:
		err := p.readGift(ctx, files, m, progress)
		if files.Salvaged && errors.Is(err, fs.ErrNotExist) { // which entry the cut took is of no interest
			return archive.Broken(err)
		}
		return err
	case err != nil && (errors.Is(err, jsonfile.ErrNewer) || !files.IsBackup()):
		return refusePack(fault{archive.Manifest, err})
	case err != nil && files.Has(archive.Manifest):
		p.Lost = append(p.Lost, lostFile(fault{archive.Manifest, err}))
	}
	return p.readBackup(ctx, files, m, progress)
}

// giftEpoch is when a gift's first level counts as added. The order of its manifest
// stands in for the times, which a gift does not tell.
var giftEpoch = time.Unix(0, 0)

// readGift takes all of a gift or nothing, and nothing but its levels and their photos.
func (p *Pack) readGift(ctx context.Context, files *archive.Archive, m manifest, progress Progress) error {
	if err := files.CheckGiftLimits(); err != nil {
		return err
	}
	for i, id := range m.Levels {
		pace.Yield()
		level, err := readGiftLevel(files, id)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		level.History = history{Origin: level.History.Origin, Wrapped: level.Gift != nil, Added: giftEpoch.Add(-time.Duration(i))}
		p.contents.levels.put(id, level)
	}
	if m.Collection != "" {
		if err := p.readCollection(files, m.Collection); err != nil {
			return err
		}
	}
	ids := slices.Sorted(maps.Keys(p.contents.photosInUse()))
	p.contents.photoFiles, p.Photos = ids, len(ids)
	return inParallel(ctx, len(ids), progress, func(i int) error {
		name := pictureName(ids[i])
		data, err := files.Read(name, mostPhotoBytes)
		if err != nil || isAltered(ids[i], data) {
			return problem.About(name, archive.Broken(err))
		}
		decodeErr, err := p.stagePhoto(ids[i], data)
		return errors.Join(problem.About(name, decodeErr), err)
	})
}

// readCollection takes only what a sender may say: not whose shelf it is, or what became of it.
func (p *Pack) readCollection(files *archive.Archive, id string) error {
	f, err := readListed(files, collectionsKind, id)
	if err != nil {
		return err
	}
	f.Collection = f.WithIDs(func(level string) string { return p.contents.levels.at(level).ID })
	f.Player, f.History = "", collectionHistory{Edition: f.History.Edition, Received: f.Card != nil}
	p.contents.collections.put(id, f)
	if f.Card == nil {
		return nil
	}
	for _, id := range f.Levels {
		level := p.contents.levels.at(id)
		level.Gift, level.History.Wrapped = nil, true
		p.contents.levels.put(id, level)
	}
	return f.CheckLengths()
}

// readListed reads a file that a manifest promises.
func readListed[T any](files *archive.Archive, k *kind[T], id string) (value T, err error) {
	name := k.name(id)
	data, err := files.Read(name, k.mostBytes())
	var holds contents
	if err == nil {
		_, _, err = k.decode(data, id, &holds)
	}
	if err != nil {
		return value, refusePack(fault{name, err})
	}
	value, found := k.table(&holds).get(id)
	if !found {
		return value, problem.About(name, problem.In("id", "The level in this file has another id."))
	}
	return value, nil
}

func readGiftLevel(files *archive.Archive, id string) (levelFile, error) {
	level, err := readListed(files, levelsKind, id)
	if err != nil {
		return levelFile{}, err
	}
	return level, problem.About(level.Name, level.CheckScenes())
}

func refusePack(f fault) error {
	if errors.Is(f.err, jsonfile.ErrNewer) {
		return f.err
	}
	if !f.isExplained() {
		f.err = archive.Broken(f.err)
	}
	return f.problem()
}

// readBackup takes all of a backup that is whole, and names the rest.
func (p *Pack) readBackup(ctx context.Context, files *archive.Archive, m manifest, progress Progress) error {
	r := readFiles(untilCancelled{ctx, files}, files.Names(), nil)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	r.adoptStrays(p.library.now())
	p.Backup, p.contents = true, r.contents
	for _, f := range r.faults {
		p.Lost = append(p.Lost, lostFile(f))
	}
	for _, name := range m.promised() {
		if !files.Has(name) {
			p.Lost = append(p.Lost, lostFile(fault{name, fs.ErrNotExist}))
		}
	}
	for _, name := range r.unknown {
		if name != archive.Manifest {
			p.Lost = append(p.Lost, problem.About(name, problem.New("This file is no part of a library, and is left out.")))
		}
	}

	var mu sync.Mutex
	var whole []photo.ID
	lost, err := r.eachPhoto(ctx, files, progress, func(id photo.ID, data []byte) error {
		decodeErr, err := p.stagePhoto(id, data)
		mu.Lock()
		defer mu.Unlock()
		if decodeErr != nil {
			p.Lost = append(p.Lost, lostPhoto(id, nil))
		} else {
			whole = append(whole, id)
		}
		return err
	})
	slices.Sort(whole)
	p.Lost = append(p.Lost, lost...)
	p.contents.photoFiles, p.Photos = whole, len(whole)
	p.Players = len(p.contents.presentPlayers())
	if files.Salvaged && (len(p.Lost) > 0 || len(m.Files) == 0) { // with no list, nobody knows what is lost
		p.Lost = slices.Insert(p.Lost, 0, error(problem.New("This backup is damaged or was not copied to the end. If there is another copy, try that too.")))
	}
	return err
}

// untilCancelled is a source that reads nothing more once its context has ended.
type untilCancelled struct {
	ctx  context.Context
	from source
}

func (u untilCancelled) Read(name string, limit int) ([]byte, error) {
	if u.ctx.Err() != nil {
		return nil, u.ctx.Err()
	}
	return u.from.Read(name, limit)
}

func lostFile(f fault) error {
	if !f.isExplained() {
		f.err = problem.New("This file is missing or damaged.").Because(f.err)
	}
	return f.problem()
}

// stagePhoto puts a photo in the pack's batch, unless the library has it or it does not decode.
func (p *Pack) stagePhoto(id photo.ID, data []byte) (decodeErr, writeErr error) {
	if _, err := readPhoto(p.library.store, id); err == nil {
		return nil, nil
	}
	img, err := decodePhoto(data)
	if err != nil {
		return err, nil
	}
	return nil, putPhoto(p.photos, id, data, img)
}
