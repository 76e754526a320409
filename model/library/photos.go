package library

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"

	"picnic/model"
	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/store"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/resources"
)

const (
	photosFolder   = "photos"
	pictureSuffix  = ".jpg"
	thumbSuffix    = "-thumb.jpg"
	mostPhotoBytes = archive.MaxEntryBytes
)

// ErrMissingPhoto is the cause of the error for a photo that is gone or damaged.
var ErrMissingPhoto = errors.New("missing photo")

func missingPhoto() error {
	return problem.In("photo", "A photo is missing. Choose another.").Because(ErrMissingPhoto)
}

func pictureName(id photo.ID) string { return photosFolder + "/" + string(id) + pictureSuffix }
func thumbName(id photo.ID) string   { return photosFolder + "/" + string(id) + thumbSuffix }

// photoNamed is the reverse of pictureName.
func photoNamed(name string) (photo.ID, bool) {
	id := photo.ID(strings.TrimSuffix(strings.TrimPrefix(name, photosFolder+"/"), pictureSuffix))
	return id, id.IsStored() && name == pictureName(id)
}

func isThumbnail(name string) bool {
	return strings.HasPrefix(name, photosFolder+"/") && strings.HasSuffix(name, thumbSuffix)
}

func readScene(id photo.ID, suffix string) (*image.RGBA, error) {
	if !slices.Contains(model.Scenes(), id) {
		return nil, missingPhoto()
	}
	data, err := resources.ReadScene(strings.TrimPrefix(string(id), photo.ScenePrefix) + suffix)
	if err != nil {
		return nil, problem.In("photo", "This picture has not been downloaded yet. Go online and try again.").Because(err)
	}
	return decodePhoto(data)
}

// readPhoto returns a stored photo's file. One that another program has changed,
// as by writing a rating into it, is good as long as it decodes.
func readPhoto(from source, id photo.ID) ([]byte, error) {
	data, err := from.Read(pictureName(id), mostPhotoBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingPhoto()
	case err != nil:
		return nil, fault{pictureName(id), err}.problem()
	case len(data) > mostPhotoBytes, isAltered(id, data) && !decodes(data):
		return nil, jsonfile.Damaged(problem.In("photo", "This photo is damaged. Choose it again.").Because(ErrMissingPhoto))
	}
	return data, nil
}

// isAltered reports whether a photo's file is other than Picnic wrote it.
func isAltered(id photo.ID, data []byte) bool { return digest(data) != string(id) }

func decodePhoto(data []byte) (*image.RGBA, error) { return photo.Decode(bytes.NewReader(data)) }

func decodes(data []byte) bool {
	_, err := decodePhoto(data)
	return err == nil
}

func encodePhoto(img *image.RGBA) ([]byte, error) {
	var buffer bytes.Buffer
	err := photo.Encode(&buffer, img)
	return buffer.Bytes(), err
}

// putPhoto puts a photo's file in a batch, with a thumbnail of its picture.
func putPhoto(batch store.Batch, id photo.ID, data []byte, img *image.RGBA) error {
	thumb, err := encodePhoto(photo.Fit(img, photo.ThumbSize))
	if err != nil {
		return err
	}
	if err := batch.Put(thumbName(id), thumb); err != nil {
		return err
	}
	return batch.Put(pictureName(id), data)
}

// Add waits for the disk. It imports a photo and puts it at the front of the
// album. The same photo always gets the same id, and adding it again mends a damaged copy.
func (l Photos) Add(ctx context.Context, r io.Reader) (photo.ID, error) {
	img, err := photo.Import(ctx, r)
	if err != nil {
		return "", err
	}
	data, err := encodePhoto(img)
	if err != nil {
		return "", err
	}
	id := photo.ID(digest(data))
	batch, err := l.store.Begin()
	if err != nil {
		return "", err
	}
	defer batch.Discard()
	if err := putPhoto(batch, id, data, img); err != nil {
		return "", err
	}
	err = l.changeWithPhotos(ctx, batch, func(c *contents) error {
		c.addToAlbum(id)
		return nil
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

// Picture waits for the disk. It reads a stored or built-in photo, and sets a damaged one aside.
func (l Photos) Picture(id photo.ID) (*image.RGBA, error) {
	if !id.IsStored() {
		return readScene(id, pictureSuffix)
	}
	data, err := readPhoto(l.store, id)
	if errors.Is(err, jsonfile.ErrDamaged) {
		l.setAsidePhoto(id)
	}
	if err != nil {
		return nil, err
	}
	return decodePhoto(data)
}

func (l *Library) setAsidePhoto(id photo.ID) {
	_ = l.withLock(func(k *keeper) error { // or else the next reader tries
		_, err := readPhoto(l.store, id) // it may have been mended meanwhile
		k.setAsideDamaged([]fault{{pictureName(id), err}})
		return k.repair()
	})
}

// Thumbnail is Picture at photo.ThumbSize.
func (l Photos) Thumbnail(id photo.ID) (*image.RGBA, error) {
	if !id.IsStored() {
		return readScene(id, thumbSuffix)
	}
	if data, err := l.store.Read(thumbName(id), mostPhotoBytes); err == nil && l.hasPhoto(id) {
		if thumb, err := decodePhoto(data); err == nil {
			return thumb, nil
		}
	}
	img, err := l.Photos.Picture(id)
	if err != nil {
		return nil, err
	}
	return photo.Fit(img, photo.ThumbSize), nil
}

func (l *Library) hasPhoto(id photo.ID) bool {
	if id.IsStored() {
		return l.store.Has(pictureName(id))
	}
	return slices.Contains(model.Scenes(), id)
}

// Missing waits for the disk. It returns those of a level's photos that are not there.
func (l Photos) Missing(p model.Preset) []photo.ID {
	return slices.DeleteFunc(p.Photos(), l.hasPhoto)
}
