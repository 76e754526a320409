package library

import (
	"path"
	"regexp"
	"strings"

	"picnic/model"
	"picnic/model/library/internal/store"
	"picnic/model/photo"
	"picnic/model/problem"
)

const damagedFolder = "damaged"

// damagedFile is a file that was set aside. It stays until it is whole again, or
// a person deletes it.
type damagedFile struct {
	// name is the one within damagedFolder, and original the one that it had.
	name, original string
	// mentions are the photos that it may have used.
	mentions []photo.ID
}

func (d damagedFile) path() string              { return path.Join(damagedFolder, d.name) }
func (d damagedFile) is(other damagedFile) bool { return d.name == other.name }

func (d damagedFile) fault() fault {
	return fault{d.path(), problem.New("This file was set aside as damaged. Mend it there, or delete it in the bin.")}
}

// setAside moves levels/ID.json to damaged/1a2b3c4d-levels-ID.json.
func (k *keeper) setAside(f fault) error {
	aside := damagedFile{name: model.NewID()[:8] + "-" + strings.Replace(f.name, "/", "-", 1)}
	if err := k.store.Move(f.name, aside.path()); err != nil {
		return err
	}
	notice := problem.New("This file is damaged, so Picnic set it aside. It is listed in the bin, and comes back by itself once it is whole.")
	k.reports = append(k.reports, problem.About(f.name, notice), f.problem())
	return nil
}

func originalName(aside string) string {
	_, name, _ := strings.Cut(aside, "-")
	for _, folder := range folders() {
		if inside, ok := strings.CutPrefix(name, folder+"-"); ok && folder != "" {
			return folder + "/" + inside
		}
	}
	return name
}

var photoMention = regexp.MustCompile(`"([0-9a-f]{32})"`)

// readDamaged lists the files that were set aside. One that is whole by now is a stray.
func (r *reading) readDamaged(files store.Store) {
	names, err := files.List(damagedFolder)
	if err != nil {
		r.faults = append(r.faults, fault{damagedFolder, err})
	}
	for _, name := range names {
		aside := damagedFile{name: name, original: originalName(name)}
		kind, stem, isJSON := kindOf(aside.original)
		if !isJSON {
			r.damaged = append(r.damaged, aside)
			continue
		}
		var holds contents
		data, readErr := files.Read(aside.path(), kind.mostBytes())
		_, _, decodeErr := kind.decode(data, stem, &holds)
		if readErr == nil && decodeErr == nil {
			r.strays = append(r.strays, stray{aside.path(), holds})
			continue
		}
		if kind != albumKind && kind != binKind { // those name photos, but show none
			for _, match := range photoMention.FindAllSubmatch(data, -1) {
				aside.mentions = append(aside.mentions, photo.ID(match[1]))
			}
		}
		r.damaged = append(r.damaged, aside)
	}
}

// takeBackPhotos moves back those that were set aside and do decode.
func (k *keeper) takeBackPhotos() {
	names, _ := k.store.List(damagedFolder) // read reports what is wrong with the folder
	for _, name := range names {
		aside := damagedFile{name: name, original: originalName(name)}
		if _, isPhoto := photoNamed(aside.original); !isPhoto || k.store.Has(aside.original) {
			continue
		}
		if data, err := k.store.Read(aside.path(), mostPhotoBytes); err == nil && decodes(data) {
			_ = k.store.Move(aside.path(), aside.original) // or else it stays listed as damaged
		}
	}
}
