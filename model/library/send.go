package library

import (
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

// giftList has the digests of the latest gifts sent from a library, to know them again.
type giftList struct {
	Gifts []string `json:"gifts"`
}

func (g *giftList) check(string) error {
	*g = latestGifts(g.Gifts)
	return nil
}

func latestGifts(digests ...[]string) giftList {
	const kept = 1000
	all := lists.Distinct(digests...)
	return giftList{all[:min(len(all), kept)]}
}

func (m *merger) mergeSent() {
	if theirs, found := m.in.sent.get(only); found {
		m.own.sent.put(only, latestGifts(m.own.sent.at(only).Gifts, theirs.Gifts))
	}
}

// Send waits for the disk. It writes levels as a pack, with only what their games
// show: the cropped part of each photo in play. With a gift they arrive wrapped. A
// gift that a level came with is not passed on. After an error, what was written
// is of no use.
func (l *Library) Send(ctx context.Context, w io.Writer, levels []model.Preset, gift *model.Gift, progress Progress) error {
	if len(levels) == 0 {
		return problem.New("Choose at least one level to send.")
	}
	var parcel contents
	var order []string
	for _, p := range levels {
		f, err := l.asSent(p, gift)
		if err != nil {
			return problem.About(p.Name, err)
		}
		parcel.levels.put(f.ID, f)
		order = append(order, f.ID)
	}
	out := archive.NewWriter(w, false)
	if err := writeManifest(out, manifest{Levels: lists.Distinct(order)}); err != nil {
		return err
	}
	if err := l.sendPhotos(ctx, out, &parcel, progress); err != nil {
		return store.Explain(err)
	}
	if err := sendLevels(out, &parcel); err != nil {
		return store.Explain(err)
	}
	if gift == nil {
		return nil
	}
	sent := []string{digestOf(gift)} // or one's own gift would open as a new one
	return l.change(func(c *contents) error {
		c.sent.put(only, latestGifts(sent, c.sent.at(only).Gifts))
		return nil
	})
}

// CheckSendable waits for the disk. It reports what would make Send refuse a level.
func (l *Library) CheckSendable(p model.Preset) error {
	f, err := l.asSent(p, nil)
	for _, id := range f.Photos() {
		if err == nil && id.IsStored() {
			_, err = readPhoto(l.store, id)
		}
	}
	return problem.About(p.Name, err)
}

// asSent returns a level as it is to travel, but for the cutting of its photos.
func (l *Library) asSent(p model.Preset, gift *model.Gift) (levelFile, error) {
	f := levelFile{Preset: p}
	f.Gift = gift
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

// sendPhotos writes the cropped photos, and points the parcel's levels at them.
func (l *Library) sendPhotos(ctx context.Context, out *archive.Writer, parcel *contents, progress Progress) error {
	uses := map[photo.Ref][]*photo.Ref{}
	for _, f := range parcel.levels.files {
		for _, ref := range f.PhotoRefs() {
			if ref.ID.IsStored() {
				uses[*ref] = append(uses[*ref], ref)
			}
		}
	}
	refs := slices.Collect(maps.Keys(uses))
	return inParallel(ctx, len(refs), progress, func(i int) error {
		data, err := l.cropped(refs[i])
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
func (l *Library) cropped(ref photo.Ref) ([]byte, error) {
	data, err := readPhoto(l.store, ref.ID)
	if err != nil || ref.Crop == (photo.Crop{}) && !isAltered(ref.ID, data) {
		return data, err
	}
	img, err := decodePhoto(data)
	if err != nil {
		return nil, err
	}
	return encodePhoto(ref.Crop.Cut(img))
}

func sendLevels(out *archive.Writer, parcel *contents) error {
	for _, id := range levelsKind.ids(parcel) {
		level := parcel.levels.at(id)
		if err := level.Validate(); err != nil { // two crops may turn out the same
			return problem.About(level.Name, err)
		}
		data, err := levelsKind.encode(parcel, id)
		if err == nil {
			err = out.Add(levelsKind.name(id), data)
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}
