package contents

import (
	"path"
	"slices"
	"strings"

	"picnic/model/photo"
)

// PhotosFolder holds each photo and its thumbnail, told apart by their endings.
const (
	PhotosFolder  = "photos"
	PictureSuffix = ".jpg"
	ThumbSuffix   = "-thumb.jpg"
)

// PictureName is that of a photo's file.
func PictureName(id photo.ID) string { return PhotosFolder + "/" + string(id) + PictureSuffix }

// ThumbName is that of its thumbnail.
func ThumbName(id photo.ID) string { return PhotosFolder + "/" + string(id) + ThumbSuffix }

// PhotoNamed is the reverse of PictureName.
func PhotoNamed(name string) (photo.ID, bool) {
	id := photo.ID(strings.TrimSuffix(strings.TrimPrefix(name, PhotosFolder+"/"), PictureSuffix))
	return id, id.IsStored() && name == PictureName(id)
}

// IsThumbnail reports whether a file is named as one.
func IsThumbnail(name string) bool {
	return strings.HasPrefix(name, PhotosFolder+"/") && strings.HasSuffix(name, ThumbSuffix)
}

// Folders returns those of a library that hold its files, with "" for its top.
func Folders() []string {
	all := []string{PhotosFolder}
	for _, kind := range Kinds {
		if !slices.Contains(all, kind.FolderName()) {
			all = append(all, kind.FolderName())
		}
	}
	return all
}

// BelongsInBackup reports whether a backup is incomplete without the file or folder of a name.
func BelongsInBackup(name string) bool {
	kind, _, isJSON := KindOf(name)
	return !isJSON || kind.InBackups()
}

// DamagedFolder holds the files that were set aside.
const DamagedFolder = "damaged"

// AsideFile is a file that was set aside. It stays until it is whole again, or
// a person deletes it.
type AsideFile struct {
	// Name is the one within DamagedFolder, and Original the one that it had.
	Name, Original string
	// Mentions are the photos that it may have used.
	Mentions []photo.ID
}

// Path is its name in the store.
func (d AsideFile) Path() string { return path.Join(DamagedFolder, d.Name) }

// Is reports whether two are the same file.
func (d AsideFile) Is(other AsideFile) bool { return d.Name == other.Name }

// OriginalName returns the name that a file had before it was set aside.
func OriginalName(aside string) string {
	_, name, _ := strings.Cut(aside, "-")
	for _, folder := range Folders() {
		if inside, ok := strings.CutPrefix(name, folder+"-"); ok && folder != "" {
			return folder + "/" + inside
		}
	}
	return name
}
