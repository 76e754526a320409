package library

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/jpeg"
	"io"
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/internal/lists"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/pace"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Send waits for the disk. It writes levels as a pack, with only what their games show:
// the cropped part of each photo in play. They arrive as a collection, if one is given, and
// wrapped if that has a card. After an error, what was written is of no use.
func (l Packs) Send(ctx context.Context, w io.Writer, levels []model.Preset, as *model.Collection, progress Progress) error {
	if len(levels) == 0 {
		return problem.New("Choose at least one level to send.")
	}
	var pack contents
	var listed manifest
	var kept collectionFile
	if as != nil {
		kept = l.current().collections.at(as.ID)
	}
	givenID, sources := kept.givenIDs(), map[string]giftSource{}
	for _, p := range levels {
		pace.Yield()
		f, err := l.asSent(p)
		if err := cmp.Or(ctx.Err(), problem.About(p.Name, err)); err != nil {
			return err
		}
		source := giftSource{f.ID, f.version()}
		f.ID = givenID(f.ID)
		sources[f.ID] = source
		pack.levels.put(f.ID, f)
		listed.Levels = append(listed.Levels, f.ID)
	}
	listed.Levels = lists.Distinct(listed.Levels)
	var sent collectionFile
	if as != nil {
		sent = collectionAsSent(as.WithIDs(givenID).WithOnly(listed.Levels), kept.History.Edition, levels)
		if err := cmp.Or(sent.Validate(), sent.CheckLengths()); err != nil {
			return err
		}
		pack.collections.put(sent.ID, sent)
		listed.Collection = sent.ID
	}
	out := archive.NewWriter(w, false)
	if err := writeManifest(out, listed); err != nil {
		return err
	}
	if err := l.sendPhotos(ctx, out, &pack, sent.Card != nil, progress); err != nil {
		return store.Explain(err)
	}
	if err := sendFiles(ctx, out, &pack); err != nil {
		return store.Explain(err)
	}
	if sent.Card == nil {
		return nil
	}
	before := as.Clone()
	before.ID = sent.ID
	return l.change(func(c *contents) error {
		c.noteSent(before, sent.History.Edition, sources)
		return nil
	})
}

// collectionAsSent gives a gift its next edition. One without an id is kept nowhere, so it gets
// an id from its card and its levels' ids, and the sum of their revisions numbers its edition.
func collectionAsSent(as model.Collection, last edition, levels []model.Preset) collectionFile {
	f := collectionFile{Collection: as}
	f.Player = ""
	switch {
	case f.ID == "":
		f.ID = digestOf(f.Collection)
		for _, level := range levels {
			f.History.Edition.Number += int64(level.Revision)
		}
	case f.Card != nil:
		f.History.Edition = edition{Mark: model.NewID()}.after(last)
	}
	return f
}

// CheckSendable waits for the disk. It reports what would make Send refuse a level.
func (l Packs) CheckSendable(p model.Preset) error {
	f, err := l.asSent(p)
	for _, id := range f.Photos() {
		if err == nil && id.IsStored() {
			_, err = readPhoto(l.store, id)
		}
	}
	return problem.About(p.Name, err)
}

// asSent returns a level as it is to travel. sendPhotos crops its photos later.
func (l *Library) asSent(p model.Preset) (levelFile, error) {
	f := levelFile{Preset: p}
	f.Gift = nil
	if f.ID == "" {
		f.ID, f.Revision = model.NewID(), 1
	}
	if err := f.check(f.ID); err != nil {
		return levelFile{}, err
	}
	if own, found := l.current().levels.get(f.ID); found && digestOf(own.PhotoRefs()) == f.origin() {
		f.History.Origin = own.origin()
	}
	f = f.inPlay()
	if len(l.Photos.Missing(f.Preset)) > 0 {
		return levelFile{}, missingPhoto()
	}
	return f, nil
}

// sendPhotos writes the cropped photos, and points the pack's levels at them.
func (l *Library) sendPhotos(ctx context.Context, out *archive.Writer, pack *contents, isForMail bool, progress Progress) error {
	uses := map[shownPart][]*photo.Ref{}
	for _, f := range pack.levels.files {
		for _, ref := range f.PhotoRefs() {
			if ref.ID.IsStored() {
				part := partShownBy(f.Game(), *ref)
				uses[part] = append(uses[part], ref)
			}
		}
	}
	parts := slices.Collect(maps.Keys(uses))
	// A mail of 20 MB has room for this much, as attaching a file adds over a third.
	const mailBytes, photosInAMail = 14_000_000, 30
	mostBytes := mostPhotoBytes
	if isForMail {
		mostBytes = mailBytes / max(1, min(len(parts), photosInAMail))
	}
	return inParallel(ctx, len(parts), progress, func(i int) error {
		data, err := l.cropped(parts[i], mostBytes)
		if err != nil {
			return err
		}
		cut := photo.Ref{ID: photo.ID(digest(data))}
		for _, use := range uses[parts[i]] {
			*use = cut
		}
		return out.Add(pictureName(cut.ID), data)
	})
}

// shownPart is a photo's crop, and the shapes that a game trims that to. They are zero if it does not.
type shownPart struct {
	photo.Ref
	narrowest, widest float64
}

func partShownBy(level game.Level, ref photo.Ref) shownPart {
	part := shownPart{Ref: ref}
	if trimmer, trims := level.(game.Trimmer); trims {
		part.narrowest, part.widest = trimmer.Shapes()
	}
	return part
}

// trim returns the crop of what shows, within a cut of some size. It is zero if all does.
func (p shownPart) trim(size image.Point) photo.Crop {
	switch shape := float64(size.X) / float64(size.Y); {
	case p.widest > 0 && shape > p.widest:
		return photo.Crop{X: (1 - p.widest/shape) / 2, W: p.widest / shape, H: 1}
	case shape < p.narrowest:
		return photo.Crop{Y: (1 - shape/p.narrowest) / 2, W: 1, H: shape / p.narrowest}
	}
	return photo.Crop{}
}

// isAllOf reports whether all of a stored photo shows.
func (p shownPart) isAllOf(data []byte) bool {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	return err == nil && p.Crop == photo.Crop{} && p.trim(image.Pt(config.Width, config.Height)) == photo.Crop{}
}

// cropped returns the file of a part of a photo. What another program wrote into the
// stored file, such as a place or a name, is not in it.
func (l *Library) cropped(part shownPart, mostBytes int) ([]byte, error) {
	data, err := readPhoto(l.store, part.ID)
	if err != nil {
		return nil, err
	}
	if part.isAllOf(data) && !isAltered(part.ID, data) && len(data) <= mostBytes {
		return data, nil
	}
	img, err := decodePhoto(data)
	if err != nil {
		return nil, err
	}
	cut := part.Crop.Cut(img)
	cut = part.trim(cut.Rect.Size()).Cut(cut)
	share := float64(len(cut.Pix)) / float64(len(img.Pix))
	mayFit := share*float64(len(data)) < float64(mostBytes)
	if mayFit {
		encoded, err := encodePhoto(cut)
		if err != nil || len(encoded) <= mostBytes {
			return encoded, err
		}
	}
	return photo.EncodeWithin(cut, mostBytes)
}

func sendFiles(ctx context.Context, out *archive.Writer, pack *contents) error {
	for _, level := range pack.levels.files {
		if err := level.Validate(); err != nil { // two crops may turn out the same
			return problem.About(level.Name, err)
		}
	}
	for _, kind := range []fileKind{levelsKind, collectionsKind} {
		for _, id := range kind.ids(pack) {
			data, err := kind.encode(pack, id)
			if err == nil {
				err = out.Add(kind.name(id), data)
			}
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
		}
	}
	return out.Close()
}
