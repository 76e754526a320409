package library

import (
	"context"
	"image"
	"io"
	"slices"
	"sync/atomic"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/lists"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/photo"
	"picnic/model/problem"
)

// SniffSize is how many of a file's first bytes IsPack needs.
const SniffSize = archive.SniffSize

// IsPack tells a pack from a photo or a preset by a file's first bytes.
func IsPack(head []byte) bool { return archive.Sniff(head) }

// PackLevel is a level in a pack, as far as a preview may show it.
type PackLevel struct {
	Name   string
	Kind   game.Kind
	Status Status
	// Mends is set if the pack has a photo of the level that the library lacks.
	Mends bool
	// Wrapped is set for a gift, which is From someone and has no Preview.
	Wrapped bool
	From    string
	Preview *model.Preset
}

// Pack is a gift or a backup that has been read and checked, waiting beside a
// library. It ends with Add or Close.
type Pack struct {
	// Backup is set if it holds a whole library.
	Backup bool
	Levels []PackLevel
	// Gift is the id of the gift that it is, or OwnGift if this library has that as its writer.
	// One that was sent from here without being kept is only its levels.
	Gift, OwnGift string
	// IsCorrection is set if it changes an earlier edition, and IsOutdated if the library has a later one.
	IsCorrection, IsOutdated bool
	// BinsWords is set if adding it puts a card in the bin, whose words the later edition lacks.
	BinsWords bool
	// TakesOver is set if a gift that was received here becomes its writer's, as a backup has it.
	// KeepsReceived is set if such a gift stays as it is, and the backup's copy is left out.
	TakesOver, KeepsReceived bool
	// Photos and Players count those inside.
	Photos, Players int
	// Lost names what a backup should hold and does not, or not whole. A gift loses
	// nothing: it is refused.
	Lost []error

	library  *Library
	contents contents
	// photos holds those that the library lacks.
	photos store.Batch
	closed atomic.Bool
}

// Read waits for the disk. It reads a gift or a backup, and adds nothing to the library.
func (l Packs) Read(ctx context.Context, r io.Reader, progress Progress) (*Pack, error) {
	return l.newPack(func(p *Pack) error {
		return l.withArchive(ctx, r, 0, func(files *archive.Archive) error { return p.read(ctx, files, progress) })
	})
}

// Of waits for the disk. It returns a pack of one level, whose photos must be
// in the library already.
func (l Packs) Of(level model.Preset) (*Pack, error) {
	return l.newPack(func(p *Pack) error {
		p.contents.levels.put(level.ID, levelFile{level.Clone(), history{Added: giftEpoch, Wrapped: level.Gift != nil}})
		for _, id := range l.Photos.Missing(level) {
			p.Lost = append(p.Lost, lostPhoto(id, []string{level.Name}))
		}
		return level.Validate()
	})
}

func (l *Library) newPack(fill func(*Pack) error) (*Pack, error) {
	photos, err := l.store.Begin()
	if err != nil {
		return nil, err
	}
	p := &Pack{library: l, photos: photos}
	if err := fill(p); err != nil {
		p.Close()
		return nil, store.Explain(err)
	}
	p.contents.gatherGifts()
	p.contents.takeChanges()
	own, _ := l.reloadAll()
	p.describe(own)
	return p, nil
}

// describe fills in what adding the pack would do, by a trial on a copy of the library.
func (p *Pack) describe(own *contents) {
	trial := merge(new(*own), p.contents, p.source(), p.library.now())
	p.TakesOver, p.KeepsReceived = trial.takesOver, len(trial.parcels) > 0
	senders := map[string]string{}
	for id, gift := range p.contents.collections.files {
		if gift.Card == nil {
			continue
		}
		for _, level := range gift.Levels {
			senders[level] = gift.Card.From
		}
		if outcome, isMerged := trial.gifts[id]; isMerged {
			p.describeGift(trial.own.collections.at(trial.idOf(Collection, id)), outcome)
		}
	}
	lacked := p.lackedPhotos(own)
	for _, f := range p.contents.presentLevels() {
		level := PackLevel{Name: f.Name, Kind: f.Kind(), Status: trial.statusOf(f.ID, own), Wrapped: f.History.Wrapped, From: senders[f.ID]}
		p.IsCorrection = p.IsCorrection || level.Status == Updated && !p.Backup
		level.Mends = level.Status == AlreadyHere && slices.ContainsFunc(f.Photos(), func(id photo.ID) bool { return lacked[id] })
		if !level.Wrapped {
			level.Preview = new(f.Clone())
		}
		p.Levels = append(p.Levels, level)
	}
}

func (p *Pack) describeGift(merged collectionFile, outcome giftOutcome) {
	p.BinsWords = p.BinsWords || outcome.binsWords
	if p.Backup {
		return
	}
	p.IsCorrection, p.IsOutdated = outcome.isCorrection, outcome.isOutdated
	if merged.History.Received {
		p.Gift = merged.ID
	} else {
		p.OwnGift = merged.ID
	}
}

// statusOf says what the merging did with an arriving level, given the library as it was before.
func (m *merger) statusOf(level string, before *contents) Status {
	arrival := m.arrivals[Item{Level, level}]
	item := Item{Level, arrival.id}
	switch {
	case m.own.inBin(item):
		return InBin
	case arrival.isBeside:
		return Changed
	case arrival.isNew, before.inBin(item):
		return New
	case arrival.isUpdated:
		return Updated
	}
	return AlreadyHere
}

// lackedPhotos returns those of the pack that the library uses and has no file of.
func (p *Pack) lackedPhotos(own *contents) map[photo.ID]bool {
	used, lacked := own.photosInUse(), map[photo.ID]bool{}
	for _, id := range p.contents.photoFiles {
		lacked[id] = used[id] && !p.library.hasPhoto(id)
	}
	return lacked
}

func (p *Pack) source() mergeSource {
	if p.Backup {
		return fromBackup
	}
	return fromGift
}

// Thumbnail reads a photo of a level's Preview, like Library.Thumbnail.
func (p *Pack) Thumbnail(id photo.ID) (*image.RGBA, error) {
	if data, err := p.photos.Read(thumbName(id)); err == nil {
		return decodePhoto(data)
	}
	return p.library.Photos.Thumbnail(id)
}

// Add waits for the disk. It merges the pack into the library: all of it, or after
// an error or a crash none. It returns the library's id for each of Levels, and
// closes the pack.
func (p *Pack) Add(ctx context.Context) (ids []string, err error) {
	if p.closed.Swap(true) {
		return nil, problem.New("This pack is closed. Open it again.")
	}
	defer p.photos.Discard()
	err = p.library.withLock(func(k *keeper) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		next := k.stored.contents
		merged := merge(&next, p.contents, p.source(), k.now())
		for _, f := range p.contents.presentLevels() {
			ids = append(ids, merged.idOf(Level, f.ID))
		}
		if err := new(next.players.at(singleID)).checkIDs(); err != nil {
			return err
		}
		arriving := p.dropUnusedPhotos(&next)
		if slices.ContainsFunc(arriving, p.hasLost) {
			return problem.New("A photo was erased while this file was open. Open the file again.")
		}
		next.photoFiles = lists.Distinct(next.photoFiles, arriving)
		changed := next.takeChanges()
		return k.commit(ctx, p.photos, next, changed, nil)
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

// dropUnusedPhotos returns the photos that are to be added. A gift's level may be
// here already with its photos uncut, and then the gift's cut ones are dropped.
func (p *Pack) dropUnusedPhotos(merged *contents) (kept []photo.ID) {
	used := merged.photosInUse()
	for _, id := range p.contents.photoFiles {
		if p.Backup || used[id] {
			kept = append(kept, id)
		} else {
			p.photos.Skip(pictureName(id))
			p.photos.Skip(thumbName(id))
		}
	}
	return kept
}

// hasLost reports whether the library had a photo when the pack was read, and has since erased it.
func (p *Pack) hasLost(id photo.ID) bool {
	if p.library.hasPhoto(id) {
		return false
	}
	_, err := p.photos.Read(thumbName(id))
	return err != nil
}

// Close waits for the disk, to remove the pack's temporary files. It does nothing once
// Add or Close has been called, so it cannot take the photos from an Add that is running.
func (p *Pack) Close() {
	wasClosed := p.closed.Swap(true)
	if !wasClosed {
		p.photos.Discard()
	}
}
