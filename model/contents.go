package model

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"picnic/model/internal/jsonfile"
	"picnic/model/photo"
	"picnic/model/problem"
)

// The layout of a library, which a pack shares.
const (
	settingsFile  = "settings.json"
	playersFile   = "players.json"
	albumFile     = "album.json"
	setsFile      = "sets.json"
	sentFile      = "sent.json"
	levelsFolder  = "levels"
	draftsFolder  = "drafts"
	savesFolder   = "saves"
	resultsFolder = "results"
	photosFolder  = "photos"
)

func jsonName(folder, stem string) string { return folder + "/" + stem + ".json" }

// contents is what the JSON files of a library or a pack hold. Each map is
// keyed by the stem of its files' names. Its values are replaced, never changed.
type contents struct {
	family  family
	album   album
	sets    emojiSets
	sent    sentGifts
	levels  map[string]shelved
	drafts  map[string]draft
	saves   map[saveKey]Save
	results map[string]results
}

func newContents() contents {
	return contents{levels: map[string]shelved{}, drafts: map[string]draft{}, saves: map[saveKey]Save{}, results: map[string]results{}}
}

// fault is a file that could not be read.
type fault struct {
	name string
	err  error
}

func (f fault) problem() error {
	if _, explained := errors.AsType[*problem.Problem](f.err); explained {
		return problem.About(f.name, f.err)
	}
	return problem.About(f.name, problem.New("Picnic could not read this (%s).", f.err.Error()).Because(f.err))
}

func readContents(files fs.FS) (contents, []fault) {
	var faults []fault
	c := contents{
		family:  readSingle(files, playersFile, (*family).check, &faults),
		album:   readSingle(files, albumFile, (*album).check, &faults),
		sets:    readSingle(files, setsFile, (*emojiSets).check, &faults),
		sent:    readSingle(files, sentFile, (*sentGifts).check, &faults),
		levels:  readFolder(files, levelsFolder, (*shelved).checkAs, &faults),
		drafts:  readFolder(files, draftsFolder, (*draft).checkAs, &faults),
		saves:   readFolder(files, savesFolder, (*Save).checkAs, &faults),
		results: readFolder(files, resultsFolder, (*results).checkAs, &faults),
	}
	return c, faults
}

func readSingle[T any](files fs.FS, name string, check func(*T) error, faults *[]fault) T {
	value, err := readFile(files, name, check)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		*faults = append(*faults, fault{name, err})
	}
	return value
}

func readFolder[T any, K ~string](files fs.FS, folder string, checkAs func(*T, K) error, faults *[]fault) map[K]T {
	entries, err := fs.ReadDir(files, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		*faults = append(*faults, fault{folder, err})
	}
	values := make(map[K]T, len(entries))
	for _, entry := range entries {
		stem, isJSON := strings.CutSuffix(entry.Name(), ".json")
		if !isJSON || strings.HasPrefix(stem, ".") { // macOS leaves ._NAME beside NAME
			continue
		}
		name := path.Join(folder, entry.Name())
		value, err := readFile(files, name, func(value *T) error { return checkAs(value, K(stem)) })
		if err != nil {
			*faults = append(*faults, fault{name, err})
			continue
		}
		values[K(stem)] = value
	}
	return values
}

func misnamed(stem string) error {
	return problem.New("This file belongs under the name %s.json.", stem)
}

// encode returns the files that hold c, by name. Empty lists have none.
func (c contents) encode() (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, errors.Join(
		encodeIf(len(c.family.Players) > 0, files, playersFile, c.family),
		encodeIf(len(c.album.Photos) > 0, files, albumFile, c.album),
		encodeIf(len(c.sets.Sets) > 0, files, setsFile, c.sets),
		encodeIf(len(c.sent.Gifts) > 0, files, sentFile, c.sent),
		encodeFolder(files, levelsFolder, c.levels),
		encodeFolder(files, draftsFolder, c.drafts),
		encodeFolder(files, savesFolder, c.saves),
		encodeFolder(files, resultsFolder, c.results),
	)
}

func encodeIf[T any](wanted bool, files map[string][]byte, name string, value T) (err error) {
	if wanted {
		files[name], err = jsonfile.Encode(value)
	}
	return err
}

func encodeFolder[T any, K ~string](files map[string][]byte, folder string, values map[K]T) (err error) {
	for stem, value := range values {
		if files[jsonName(folder, string(stem))], err = jsonfile.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

// photos returns the stored photos that anything in c uses.
func (c contents) photos() map[photo.ID]bool {
	used := map[photo.ID]bool{}
	use := func(id photo.ID) {
		if isStored(id) {
			used[id] = true
		}
	}
	useAll := func(p Preset) {
		for _, ref := range p.refs() {
			use(ref.ID)
		}
	}
	for _, id := range c.album.Photos {
		use(id)
	}
	for _, player := range c.family.Players {
		use(player.Face.Photo.ID)
	}
	for _, level := range c.levels {
		useAll(level.Preset)
	}
	for _, d := range c.drafts {
		useAll(d.Preset)
	}
	for _, save := range c.saves {
		useAll(save.Level)
	}
	return used
}
