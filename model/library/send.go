package library

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"

	"picnic/model"
	"picnic/model/internal/lists"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/photo"
	"picnic/model/problem"
)

// Send waits for the disk. It writes levels as a pack, with only what their games show:
// the cropped part of each photo in play. They arrive as a collection, if one is given, and
// wrapped if that has a card. After an error, what was written is of no use.
func (l *Library) Send(ctx context.Context, w io.Writer, levels []model.Preset, as *model.Collection, progress Progress) error {
	if len(levels) == 0 {
		return problem.New("Choose at least one level to send.")
	}
	var pack contents
	var listed manifest
	for _, p := range levels {
		f, err := l.asSent(p)
		if err != nil {
			return problem.About(p.Name, err)
		}
		pack.levels.put(f.ID, f)
		listed.Levels = append(listed.Levels, f.ID)
	}
	listed.Levels = lists.Distinct(listed.Levels)
	var sent collectionFile
	if as != nil {
		sent = l.collectionAsSent(*as, listed.Levels, levels)
		if err := checkAsSent(sent); err != nil {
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
	if err := sendFiles(out, &pack); err != nil {
		return store.Explain(err)
	}
	if sent.Card == nil {
		return nil
	}
	return l.change(func(c *contents) error {
		c.noteSent(sent)
		return nil
	})
}

// collectionAsSent leaves out the notes of levels that do not travel. A gift without an id
// gets one from its card and its levels' ids. Its edition is then the sum of their revisions.
func (l *Library) collectionAsSent(as model.Collection, ids []string, levels []model.Preset) collectionFile {
	as.Levels, as.Player = ids, ""
	f := collectionFile{Collection: as.WithIDs(func(id string) string { return id })}
	if f.ID != "" {
		// By the clock, so that a library restored from an older backup can still correct it.
		f.History.Edition = max(l.current().collections.at(f.ID).History.Edition+1, l.now().Unix())
		return f
	}
	f.ID = digestOf(f.Collection)
	for _, level := range levels {
		f.History.Edition += int64(level.Revision)
	}
	return f
}

func checkAsSent(f collectionFile) error {
	if f.Card == nil {
		return f.Validate()
	}
	return cmp.Or(f.Validate(), f.Card.CheckLengths())
}

// CheckSendable waits for the disk. It reports what would make Send refuse a level.
func (l *Library) CheckSendable(p model.Preset) error {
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
	if len(l.MissingPhotos(f.Preset)) > 0 {
		return levelFile{}, missingPhoto()
	}
	return f, nil
}

// sendPhotos writes the cropped photos, and points the pack's levels at them.
func (l *Library) sendPhotos(ctx context.Context, out *archive.Writer, pack *contents, isForMail bool, progress Progress) error {
	uses := map[photo.Ref][]*photo.Ref{}
	for _, f := range pack.levels.files {
		for _, ref := range f.PhotoRefs() {
			if ref.ID.IsStored() {
				uses[*ref] = append(uses[*ref], ref)
			}
		}
	}
	refs := slices.Collect(maps.Keys(uses))
	// A mail of 20 MB has room for this much, as attaching a file adds over a third.
	const mailBytes, photosInAMail = 14_000_000, 30
	mostBytes := mostPhotoBytes
	if isForMail {
		mostBytes = mailBytes / max(1, min(len(refs), photosInAMail))
	}
	return inParallel(ctx, len(refs), progress, func(i int) error {
		data, err := l.cropped(refs[i], mostBytes)
		if err != nil {
			return err
		}
		cut := photo.Ref{ID: photo.ID(digest(data))}
		for _, use := range uses[refs[i]] {
			*use = cut
		}
		return out.Add(pictureName(cut.ID), data)
	})
}

// cropped returns the file of a photo's crop. What another program wrote into the
// stored file, such as a place or a name, is not in it.
func (l *Library) cropped(ref photo.Ref, mostBytes int) ([]byte, error) {
	data, err := readPhoto(l.store, ref.ID)
	if err != nil {
		return nil, err
	}
	if ref.Crop == (photo.Crop{}) && !isAltered(ref.ID, data) && len(data) <= mostBytes {
		return data, nil
	}
	img, err := decodePhoto(data)
	if err != nil {
		return nil, err
	}
	cut := ref.Crop.Cut(img)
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

func sendFiles(out *archive.Writer, pack *contents) error {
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
			if err != nil {
				return err
			}
		}
	}
	return out.Close()
}
