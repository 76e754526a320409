package model

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"sync"

	"picnic/model/internal/archive"
	"picnic/model/internal/disk"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Send writes levels as a pack, with only the cropped part of each photo. With
// a gift they arrive wrapped. A gift that a level came with is not passed on.
// After an error, what was written is of no use.
func (l *Library) Send(ctx context.Context, w io.Writer, levels []Preset, gift *Gift, progress Progress) error {
	parcel, order, err := l.parcel(levels, gift)
	if err != nil {
		return err
	}
	out, err := startPack(w, manifest{Levels: order})
	if err != nil {
		return err
	}
	if err := l.sendPhotos(ctx, out, parcel, progress); err != nil {
		return disk.Explain(err)
	}
	if err := finishPack(out, parcel); err != nil {
		return err
	}
	if gift != nil {
		// Sending must work from a read-only library. Without this note, one's
		// own gift opens as a new one.
		_ = l.locked(func() error {
			return rewrite(l, sentFile, &l.held.sent, (*sentGifts).check, infallible(func(s *sentGifts) { s.add(mark(*gift)) }))
		})
	}
	return nil
}

// parcel returns the levels as they are to travel, and their ids in order.
func (l *Library) parcel(levels []Preset, gift *Gift) (contents, []string, error) {
	parcel := newContents()
	var order []string
	for _, p := range levels {
		s := shelved{Preset: p.Clone()}
		if s.Gift = gift; s.ID == "" {
			s.ID, s.Revision = newID(), 1
		}
		if err := s.check(); err != nil {
			return parcel, nil, problem.About(p.Name, err)
		}
		if len(l.MissingPhotos(s.inPlay().Preset)) > 0 {
			return parcel, nil, problem.About(p.Name, missingPhoto())
		}
		s.Shelf.Origin = s.origin()
		if own, ok := l.shelved(s.ID); ok && mark(own.refs()) == s.Shelf.Origin {
			s.Shelf.Origin = own.origin()
		}
		parcel.levels[s.ID], order = s.inPlay(), append(order, s.ID)
	}
	if len(order) == 0 {
		return parcel, nil, problem.New("Choose at least one level to send.")
	}
	return parcel, distinct(order), nil
}

// sendPhotos writes the cropped photos, and points the parcel's levels at them.
func (l *Library) sendPhotos(ctx context.Context, out *archive.Writer, parcel contents, progress Progress) error {
	uses := map[photo.Ref][]*photo.Ref{}
	for _, s := range parcel.levels {
		for _, ref := range s.refs() {
			if isStored(ref.ID) {
				uses[*ref] = append(uses[*ref], ref)
			}
		}
	}
	err := inParallel(ctx, slices.Collect(maps.Keys(uses)), progress, func(ref photo.Ref) error {
		data, err := l.cropped(ref)
		if err != nil {
			return err
		}
		cut := photo.Ref{ID: photo.ID(digest(data))}
		for _, use := range uses[ref] {
			*use = cut
		}
		return out.Add(photoName(cut.ID, pictureSuffix), data)
	})
	if err != nil {
		return err
	}
	for _, s := range parcel.levels {
		if err := s.Validate(); err != nil { // two crops may turn out the same
			return problem.About(s.Name, err)
		}
	}
	return nil
}

func (l *Library) cropped(ref photo.Ref) ([]byte, error) {
	data, err := l.photoFile(ref.ID)
	if err != nil || ref.Crop == (photo.Crop{}) && !changedOutside(ref.ID, data) {
		return data, err
	}
	img, err := photo.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return encodePhoto(ref.Crop.Cut(img))
}

// Backup writes everything but the settings as a pack, with whole photos. The
// caller sets Settings.LastBackup once w has closed without error. It
// returns the photos that the backup lacks.
func (l *Library) Backup(ctx context.Context, w io.Writer, progress Progress) (lacks []error, err error) {
	all, err := l.everything()
	if err != nil {
		return nil, err
	}
	var order []string
	for _, s := range slices.SortedFunc(maps.Values(all.levels), newestFirst) {
		order = append(order, s.ID)
	}
	out, err := startPack(w, manifest{Backup: true, Levels: order})
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	err = inParallel(ctx, slices.Sorted(maps.Keys(all.photos())), progress, func(id photo.ID) error {
		data, err := l.photoFile(id)
		if errors.Is(err, ErrMissingPhoto) {
			mu.Lock()
			defer mu.Unlock()
			lacks = append(lacks, problem.About(photoName(id, pictureSuffix), err))
			return nil // all the more reason to keep the rest
		} else if err != nil {
			return err
		}
		return out.Add(photoName(id, pictureSuffix), data)
	})
	if err != nil {
		return nil, disk.Explain(err)
	}
	return lacks, finishPack(out, all)
}

// everything returns what is on disk now, or says which file a backup would lack.
func (l *Library) everything() (contents, error) {
	unread := l.refresh()
	for _, f := range unread {
		if f.name != settingsFile && !errors.Is(f.err, jsonfile.ErrDamaged) {
			return contents{}, f.problem()
		}
	}
	return l.snapshot(), nil
}

func startPack(w io.Writer, m manifest) (*archive.Writer, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	data, err := jsonfile.Encode(m)
	if err != nil {
		return nil, err
	}
	out := archive.NewWriter(w)
	return out, disk.Explain(out.Add(archive.Manifest, data))
}

func finishPack(out *archive.Writer, c contents) error {
	files, err := c.encode()
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := out.Add(name, files[name]); err != nil {
			return disk.Explain(err)
		}
	}
	return disk.Explain(out.Close())
}
