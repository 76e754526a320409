package model

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"picnic/model/internal/archive"
	"picnic/model/internal/disk"
	"picnic/model/photo"
	"picnic/model/problem"
)

// MaxPackLevels is the most levels in one pack.
const MaxPackLevels = 10_000

// SniffSize is how many of a file's first bytes IsPack needs.
const SniffSize = 4

// IsPack tells a pack from a photo or a preset by a file's first bytes.
func IsPack(head []byte) bool { return archive.Sniff(head) }

type manifest struct {
	Backup bool     `json:"backup,omitzero"`
	Levels []string `json:"levels"`
}

func (m *manifest) check() error {
	switch {
	case len(m.Levels) > MaxPackLevels:
		return problem.In("levels", "A pack can hold at most %d levels. Send fewer at a time.", MaxPackLevels)
	case len(m.Levels) == 0 && !m.Backup:
		return problem.In("levels", "This pack holds no levels.")
	case slices.ContainsFunc(m.Levels, func(id string) bool { return !validID(id) }):
		return badID()
	}
	m.Levels = distinct(m.Levels)
	return nil
}

// Status is how a level in a pack stands to the library.
type Status int

// The statuses.
const (
	// New is a level that the shelf lacks.
	New Status = iota
	// AlreadyHere is a level that adding the pack leaves as it is.
	AlreadyHere
	// Changed differs from the library's own, and is added beside it.
	Changed
)

// PackLevel is a level in a pack, as far as a preview may show it.
type PackLevel struct {
	Name   string
	Kind   Kind
	Status Status
	// Wrapped is set for a gift, which is From someone and has no Preview.
	Wrapped bool
	From    string
	Preview *Preset
}

// Pack is a pack or a backup that has passed every check, waiting beside a
// library. It ends with Add or Close.
type Pack struct {
	// Backup is set if it holds a whole library.
	Backup bool
	Levels []PackLevel
	// Photos and Players count those inside.
	Photos, Players int

	library  *Library
	stage    string // the folder of its photos
	manifest manifest
	contents contents
}

// ReadPack reads and checks a pack or a backup, and changes nothing in the library.
func (l *Library) ReadPack(ctx context.Context, r io.Reader, progress Progress) (*Pack, error) {
	p := &Pack{library: l, stage: filepath.Join(l.scratch, newID())}
	if err := p.read(ctx, r, progress); err != nil {
		p.Close()
		return nil, disk.Explain(err)
	}
	l.refresh()
	own := l.snapshot()
	for _, id := range p.manifest.Levels {
		s := p.contents.levels[id]
		if s.binned() {
			continue
		}
		level := PackLevel{Name: s.Name, Kind: s.Kind(), Wrapped: s.Shelf.Wrapped}
		_, level.Status = own.place(s, p.Backup)
		if s.Gift != nil {
			level.From = s.Gift.From
		}
		if !level.Wrapped {
			level.Preview = new(s.Clone())
		}
		p.Levels = append(p.Levels, level)
	}
	return p, nil
}

func (p *Pack) read(ctx context.Context, r io.Reader, progress Progress) error {
	if err := p.library.locked(func() error { return disk.MakeFolder(p.stage) }); err != nil {
		return err
	}
	// A zip is read from its end, and a phone's streams cannot seek.
	spooled, err := os.CreateTemp(p.library.scratch, "")
	if err != nil {
		return err
	}
	defer func() { _ = errors.Join(spooled.Close(), os.Remove(spooled.Name())) }()
	size, err := archive.Spool(ctx, spooled, r)
	if err != nil {
		return err
	}
	files, err := archive.Open(spooled, size)
	if err != nil {
		return err
	}
	if p.manifest, p.contents, err = readPacked(files); err != nil {
		return err
	}
	ids := slices.Sorted(maps.Keys(p.contents.photos()))
	if p.manifest.Backup { // its library may have lacked some
		ids = slices.DeleteFunc(ids, func(id photo.ID) bool { return !hasPhoto(files, id) })
	}
	p.Backup, p.Photos, p.Players = p.manifest.Backup, len(ids), len(p.contents.family.Players)
	return inParallel(ctx, ids, progress, func(id photo.ID) error { return p.stagePhoto(files, id) })
}

// readPacked reads all of a pack but its photos.
func readPacked(files fs.FS) (manifest, contents, error) {
	m, err := readFile(files, archive.Manifest, (*manifest).check)
	if err != nil {
		return m, contents{}, packFault(fault{archive.Manifest, err})
	}
	c := newContents()
	if m.Backup {
		var faults []fault
		if c, faults = readContents(files); len(faults) > 0 {
			return m, c, packFault(faults[0])
		}
		m.Levels = distinct(m.Levels, slices.Sorted(maps.Keys(c.levels)))
	}
	for _, id := range m.Levels {
		if _, ok := c.levels[id]; ok {
			continue
		}
		name := jsonName(levelsFolder, id)
		s, err := readFile(files, name, func(s *shelved) error { return s.checkAs(id) })
		if err != nil {
			return m, c, packFault(fault{name, err})
		}
		if err := s.checkScenes(); err != nil {
			return m, c, problem.About(s.Name, err)
		}
		s.Shelf = shelf{Origin: s.Shelf.Origin, Wrapped: s.Gift != nil}
		c.levels[id] = s
	}
	return m, c, m.check()
}

func packFault(f fault) error {
	if errors.Is(f.err, ErrNewer) {
		return f.err
	}
	if _, explained := errors.AsType[*problem.Problem](f.err); !explained {
		f.err = archive.Broken(f.err)
	}
	return f.problem()
}

// stagePhoto checks a photo and sets it ready, unless the library has it.
func (p *Pack) stagePhoto(files fs.FS, id photo.ID) error {
	l, name := p.library, photoName(id, pictureSuffix)
	data, err := readPhoto(files, id)
	if err != nil || !p.Backup && changedOutside(id, data) {
		return problem.About(name, archive.Broken(err))
	}
	l.publish(func() { l.seen[id] = true })
	if _, err := readPhoto(l.files, id); err == nil {
		return nil
	}
	img, err := photo.Decode(bytes.NewReader(data))
	if err != nil {
		return problem.About(name, err)
	}
	thumb, err := encodePhoto(photo.Fit(img, photo.ThumbSize))
	if err != nil {
		return err
	}
	return l.writePhoto(p.stage, id, data, thumb)
}

// Thumbnail reads a photo of a level's Preview, like Library.Thumbnail.
func (p *Pack) Thumbnail(id photo.ID) (*image.RGBA, error) {
	if thumb, err := readThumbnail(os.DirFS(p.stage), id); err == nil {
		return thumb, nil
	}
	return p.library.Thumbnail(id)
}

// Add merges the pack into the library: all of it, or after an error or a crash
// none. It returns the library's id for each of Levels, and closes the pack.
func (p *Pack) Add(ctx context.Context) (ids []string, err error) {
	defer p.Close()
	l := p.library
	if err := l.Flush(); err != nil {
		return nil, err
	}
	err = l.locked(func() error {
		if _, err := os.Stat(p.stage); err != nil {
			return problem.New("This pack is closed. Open it again.").Because(err)
		}
		l.reload(true)
		own := l.snapshot()
		var changes contents
		changes, ids = own.merge(p.contents, p.manifest, l.now())
		if err := p.stageChanges(ctx, own, changes); err != nil {
			return err
		}
		// This rename decides it. If the rest is cut short, acquire finishes it.
		if err := disk.Move(p.stage, l.path(incomingFolder)); err != nil {
			return err
		}
		if err := disk.Merge(l.path(incomingFolder), l.dir); err != nil {
			return problem.New("Picnic could not finish adding this pack. It will as soon as it can save again.").Because(err)
		}
		l.reload(true)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

func (p *Pack) stageChanges(ctx context.Context, own, changes contents) error {
	if err := errors.Join(changes.family.check(), changes.sets.check()); err != nil {
		return err
	}
	files, err := changes.encode()
	if err != nil {
		return err
	}
	for name, data := range files {
		if err := cmp.Or(ctx.Err(), p.library.replaceable(name)); err != nil {
			return err
		}
		if err := disk.Write(p.library.scratch, filepath.Join(p.stage, name), data); err != nil {
			return err
		}
	}
	had, added := own.photos(), changes.photos()
	for id := range p.contents.photos() {
		if !had[id] && !added[id] { // cut from a level that is already here
			_ = os.Remove(filepath.Join(p.stage, photoName(id, pictureSuffix)))
			_ = os.Remove(filepath.Join(p.stage, photoName(id, thumbSuffix)))
		}
	}
	return ctx.Err()
}

// Close removes the pack's temporary files from the disk. It may be called twice.
func (p *Pack) Close() { _ = os.RemoveAll(p.stage) }
