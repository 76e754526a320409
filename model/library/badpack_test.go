package library

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picnic/model/internal/jsonfile"
	"picnic/model/library/internal/archive"
	"picnic/model/library/internal/contents"
	"picnic/model/library/internal/keeper"
	"picnic/model/library/pack"
	"picnic/model/photo"
)

func unzip(data []byte) map[string]string {
	files := map[string]string{}
	for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		files[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	return files
}

func rezip(files map[string]string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(io.WriteString(must(w.CreateHeader(&zip.FileHeader{Name: name})), files[name]))
	}
	must(0, w.Close())
	return data.Bytes()
}

func TestPackOpensAfterBeingZippedAgain(t *testing.T) {
	giver := fresh(t)
	furnish(t, giver)
	for _, data := range [][]byte{send(t, giver, nil, giver.Levels.All()...), backUp(t, giver)} {
		finder := map[string]string{"Gift [1]/": "", "Gift [1]/.DS_Store": "x", "Gift [1]/levels/.DS_Store": "x"}
		explorer, backslashes := map[string]string{"Gift/Gift/photos/Thumbs.db": "x"}, map[string]string{}
		for name, content := range unzip(data) {
			folder, file := filepath.Split(name)
			finder["Gift [1]/"+name], finder["__MACOSX/Gift [1]/"+folder+"._"+file] = content, "x"
			backslashes[strings.ReplaceAll("Gift/"+name, "/", `\`)] = content
			if strings.HasSuffix(name, ".json") {
				content = "\ufeff" + strings.ReplaceAll(content, "\n", "\r\n")
			}
			explorer["Gift/Gift/"+name] = content
		}
		for _, files := range []map[string]string{finder, explorer, backslashes} {
			l := fresh(t)
			receive(t, l, rezip(files))
			same(t, "levels", names(l.Levels.All()), names(giver.Levels.All()))
			same(t, "the original", receive(t, l, data), []pack.Status{pack.AlreadyHere, pack.AlreadyHere, pack.AlreadyHere, pack.AlreadyHere})
		}
	}
}

func TestBadPackIsRefusedWhole(t *testing.T) {
	giver := fresh(t)
	p := savePuzzle(t, giver, "Beach", 1)
	good := send(t, giver, nil, wordLevel("Fine"), p)
	level := contents.LevelsKind.Name(p.ID)
	id := must(ReadPreset(strings.NewReader(unzip(good)[level]))).Photos()[0]
	picture := contents.PictureName(id)

	changed := func(change func(files map[string]string)) []byte {
		files := unzip(good)
		change(files)
		return rezip(files)
	}
	replaced := func(name, old, with string) []byte {
		return changed(func(files map[string]string) { files[name] = strings.Replace(files[name], old, with, 1) })
	}
	withPhoto := func(data []byte) []byte {
		return changed(func(files map[string]string) {
			files[level] = strings.Replace(files[level], string(id), contents.Digest(data), 1)
			files[contents.PictureName(photo.ID(contents.Digest(data)))] = string(data)
		})
	}
	tooMany := must(jsonfile.Encode(struct {
		Levels []string `json:"levels"`
	}{slices.Repeat([]string{p.ID}, pack.MaxGiftLevels+1)}, jsonfile.ListLimit))
	for i, c := range []struct {
		data []byte
		want string
	}{
		{nil, "empty"},
		{painting(1, 8, 8), "not a Picnic pack"},
		{rezip(map[string]string{"word/document.xml": "x"}), "not a Picnic pack"},
		{good[:len(good)/2], "not copied to the end"},
		{bytes.Replace(good, []byte("\xff\xd8\xff"), []byte("\xff\xd8\xfe"), 1), "damaged"},
		{changed(func(f map[string]string) { delete(f, picture) }), picture},
		{changed(func(f map[string]string) { delete(f, level) }), level},
		{changed(func(f map[string]string) { f[picture] += "x" }), picture},
		{changed(func(f map[string]string) { f["again/"+archive.Manifest] = "{}" }), "several packs"},
		{changed(func(f map[string]string) { f[archive.Manifest] = string(tooMany) }), "at most 10000 levels"},
		{replaced(archive.Manifest, `"format":3`, `"format":4`), "made by a newer Picnic"},
		{replaced(archive.Manifest, p.ID, "../../players"), "An id has"},
		{replaced(level, `"format":3`, `"format":4`), "made by a newer Picnic"},
		{replaced(level, `"rows":3`, `"rows":300`), "rows: Choose"},
		{replaced(level, `"rows"`, `"rwos"`), "puzzle.rwos"},
		{replaced(level, string(id), "scene-future"), "update Picnic"},
		{withPhoto([]byte("no picture")), "not a picture"},
		{withPhoto([]byte(unzip(good)[picture][:620])), "photos/"},
		{withPhoto(must(keeper.EncodePhoto(blank(photo.MaxSide+1, 8)))), "not a photo that Picnic stored"},
	} {
		l := fresh(t)
		_, err := l.Packs.Read(t.Context(), stream(c.data), nil)
		refused(t, err, c.want)
		if len(l.onDisk(t))+len(l.temporaryFiles(t)) > 0 {
			t.Errorf("case %d left files behind", i)
		}
	}
}

func TestPackWritesOnlyItsLevelsAndPhotos(t *testing.T) {
	giver, outer := fresh(t), t.TempDir()
	furnish(t, giver)
	files := unzip(send(t, giver, nil, wordLevel("Words")))
	for _, name := range []string{"../escaped", "../../../../escaped", "photos/../../escaped", filepath.Join(outer, "escaped"), "settings.json", "players.json"} {
		files[name] = giver.onDisk(t)["players.json"]
	}
	l := loadAt(t, filepath.Join(outer, "library"))
	receive(t, l, rezip(files))
	same(t, "beside the library", len(must(os.ReadDir(outer))), 1)
	same(t, "in it", slices.Collect(maps.Keys(l.onDisk(t))), []string{contents.LevelsKind.Name(l.Levels.All()[0].ID)})
}
