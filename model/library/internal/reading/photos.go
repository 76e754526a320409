package reading

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/contents"
	"picnic/model/lists"
	"picnic/model/photo"
	"picnic/model/problem"
)

// MostPhotoBytes is the size of the largest file of a photo.
const MostPhotoBytes = archive.MaxEntryBytes

// ErrMissingPhoto is the cause of the error for a photo that is gone or damaged.
var ErrMissingPhoto = errors.New("missing photo")

// MissingPhoto returns the error for a level whose photo is not there.
func MissingPhoto() error {
	return problem.In("photo", "A photo is missing. Choose another.").Because(ErrMissingPhoto)
}

// Photo returns a stored photo's file. One that another program has changed,
// as by writing a rating into it, is good as long as it decodes.
func Photo(from source, id photo.ID) ([]byte, error) {
	data, err := from.Read(contents.PictureName(id), MostPhotoBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, MissingPhoto()
	case err != nil:
		return nil, Fault{contents.PictureName(id), err}.Problem()
	case len(data) > MostPhotoBytes, IsAltered(id, data) && !Decodes(data):
		return nil, jsonfile.Damaged(problem.In("photo", "This photo is damaged. Choose it again.").Because(ErrMissingPhoto))
	}
	return data, nil
}

// IsAltered reports whether a photo's file is other than Picnic wrote it.
func IsAltered(id photo.ID, data []byte) bool { return contents.Digest(data) != string(id) }

// DecodePhoto returns the picture in a stored file.
func DecodePhoto(data []byte) (*image.RGBA, error) { return photo.Decode(bytes.NewReader(data)) }

// Decodes reports whether a file still gives a picture.
func Decodes(data []byte) bool {
	_, err := DecodePhoto(data)
	return err == nil
}

// EachPhoto passes use the file of every photo that c has or shows, a few at a time.
// It returns those that cannot be read, except unused ones in the bin.
func EachPhoto(ctx context.Context, c *contents.Tables, from source, progress Progress, use func(photo.ID, []byte) error) (lost []error, err error) {
	used := c.PhotosInUse()
	ids := lists.Distinct(c.KnownPhotos(), slices.Sorted(maps.Keys(used)))
	unread := make([]bool, len(ids))
	err = InParallel(ctx, len(ids), progress, func(i int) error {
		data, err := Photo(from, ids[i])
		if err != nil {
			unread[i] = true
			return nil
		}
		return use(ids[i], data)
	})
	var shownIn map[photo.ID][]string
	for i, id := range ids {
		if unread[i] && (used[id] || !c.InBin(contents.PhotoItem(id))) {
			if shownIn == nil {
				shownIn = levelNamesByPhoto(c)
			}
			lost = append(lost, Lost(id, shownIn[id]))
		}
	}
	return lost, err
}

func levelNamesByPhoto(c *contents.Tables) map[photo.ID][]string {
	names := map[photo.ID][]string{}
	for _, level := range slices.SortedFunc(maps.Values(c.Levels.Files), contents.NewestFirst) {
		for _, id := range level.Photos() {
			names[id] = append(names[id], level.Name)
		}
	}
	return names
}

// LostPhoto is the cause of the error for a photo that a library or a backup lacks.
type LostPhoto struct {
	// Levels are the names of those that show it.
	Levels []string
}

func (LostPhoto) Error() string { return ErrMissingPhoto.Error() }

func (LostPhoto) Unwrap() error { return ErrMissingPhoto }

// Lost returns the error for a photo that some levels show, and that cannot be read.
func Lost(id photo.ID, levels []string) error {
	lost := problem.New("This photo is missing or damaged.")
	if len(levels) > 0 {
		lost = problem.New("This photo is missing or damaged. It belongs to: %s.", strings.Join(levels, ", "))
	}
	return problem.About(contents.PictureName(id), lost.Because(LostPhoto{levels}))
}
