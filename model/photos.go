package model

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"picnic/model/internal/disk"
	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
	"picnic/resources"
)

const (
	scenePrefix   = "scene-"
	pictureSuffix = ".jpg"
	thumbSuffix   = "-thumb.jpg"
)

// ErrMissingPhoto is the cause of the error for a photo that is gone or damaged.
var ErrMissingPhoto = errors.New("missing photo")

func missingPhoto() error {
	return problem.In("photo", "A photo is missing. Choose another.").Because(ErrMissingPhoto)
}

// isStored tells a photo in a library's folder from a built-in one.
func isStored(id photo.ID) bool { return id.Valid() && !strings.HasPrefix(string(id), scenePrefix) }

func photoName(id photo.ID, suffix string) string { return photosFolder + "/" + string(id) + suffix }

// photoOf returns the id in the name of a file in the photos folder.
func photoOf(file string) photo.ID {
	return photo.ID(strings.TrimSuffix(strings.TrimSuffix(file, thumbSuffix), pictureSuffix))
}

// locate finds a photo's file in a library or among the built-in scenes.
func locate(files fs.FS, id photo.ID, suffix string) (fs.FS, string) {
	if scene, ok := strings.CutPrefix(string(id), scenePrefix); ok {
		return resources.Scenes, "scenes/" + scene + suffix
	}
	return files, photoName(id, suffix)
}

func hasPhoto(files fs.FS, id photo.ID) bool {
	if !id.Valid() {
		return false
	}
	_, err := fs.Stat(locate(files, id, pictureSuffix))
	return err == nil
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// readPhoto returns a photo's file. One that another program has changed, as
// by writing a rating into it, is good as long as it decodes.
func readPhoto(files fs.FS, id photo.ID) ([]byte, error) {
	if !id.Valid() {
		return nil, missingPhoto()
	}
	data, err := fs.ReadFile(locate(files, id, pictureSuffix))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingPhoto()
	case err != nil:
		return nil, fault{photoName(id, pictureSuffix), err}.problem()
	case changedOutside(id, data) && !decodes(data):
		return nil, jsonfile.Damaged(problem.In("photo", "This photo is damaged or was changed outside Picnic. Choose it again.").Because(ErrMissingPhoto))
	}
	return data, nil
}

func changedOutside(id photo.ID, data []byte) bool { return isStored(id) && digest(data) != string(id) }

func decodes(data []byte) bool {
	_, err := photo.Decode(bytes.NewReader(data))
	return err == nil
}

func encodePhoto(img *image.RGBA) ([]byte, error) {
	var buffer bytes.Buffer
	err := photo.Encode(&buffer, img)
	return buffer.Bytes(), err
}

// writePhoto puts a photo's file and its thumbnail under root.
func (l *Library) writePhoto(root string, id photo.ID, picture, thumb []byte) error {
	if err := disk.Write(l.scratch, filepath.Join(root, photoName(id, thumbSuffix)), thumb); err != nil {
		return err
	}
	return disk.Write(l.scratch, filepath.Join(root, photoName(id, pictureSuffix)), picture)
}

// AddPhoto imports a photo and puts it at the front of the album. The same
// photo always gets the same id, and adding it again mends a damaged copy.
func (l *Library) AddPhoto(ctx context.Context, r io.Reader) (photo.ID, error) {
	img, err := photo.Import(ctx, r)
	if err != nil {
		return "", err
	}
	picture, err := encodePhoto(img)
	thumb, thumbErr := encodePhoto(photo.Fit(img, photo.ThumbSize))
	if err := errors.Join(err, thumbErr, ctx.Err()); err != nil {
		return "", err
	}
	id := photo.ID(digest(picture))
	l.publish(func() { l.seen[id] = true })
	err = l.locked(func() error {
		if _, err := readPhoto(l.files, id); err != nil {
			if err := l.writePhoto(l.dir, id, picture, thumb); err != nil {
				return err
			}
		}
		return l.addToAlbum(id)
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

// Picture reads a stored or built-in photo. A damaged one is set aside.
func (l *Library) Picture(id photo.ID) (*image.RGBA, error) {
	data, err := l.photoFile(id)
	if err != nil {
		return nil, err
	}
	return photo.Decode(bytes.NewReader(data))
}

func (l *Library) photoFile(id photo.ID) ([]byte, error) {
	data, err := readPhoto(l.files, id)
	if errors.Is(err, jsonfile.ErrDamaged) {
		_ = l.locked(func() error {
			_, err := readPhoto(l.files, id) // it may have been mended meanwhile
			l.setAside(fault{photoName(id, pictureSuffix), err})
			return nil
		})
	}
	return data, err
}

// Thumbnail reads a stored or built-in photo at photo.ThumbSize.
func (l *Library) Thumbnail(id photo.ID) (*image.RGBA, error) {
	if thumb, err := readThumbnail(l.files, id); err == nil {
		return thumb, nil
	}
	img, err := l.Picture(id)
	if err != nil {
		return nil, err
	}
	return photo.Fit(img, photo.ThumbSize), nil
}

func readThumbnail(files fs.FS, id photo.ID) (*image.RGBA, error) {
	if !hasPhoto(files, id) {
		return nil, missingPhoto()
	}
	data, err := fs.ReadFile(locate(files, id, thumbSuffix))
	if err != nil {
		return nil, err
	}
	return photo.Decode(bytes.NewReader(data))
}

// MissingPhotos looks on disk for the photos of a level, and returns those
// that are not there.
func (l *Library) MissingPhotos(p Preset) []photo.ID {
	return slices.DeleteFunc(p.Photos(), func(id photo.ID) bool { return hasPhoto(l.files, id) })
}

// Scenes returns the built-in pictures.
func Scenes() []photo.ID {
	var ids []photo.ID
	entries, _ := resources.Scenes.ReadDir("scenes") // the folder is embedded
	for _, entry := range entries {
		if scene, ok := strings.CutSuffix(entry.Name(), thumbSuffix); ok {
			ids = append(ids, photo.ID(scenePrefix+scene))
		}
	}
	return ids
}
