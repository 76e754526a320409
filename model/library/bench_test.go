package library

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library/internal/contents"
	"picnic/model/library/internal/keeper"
	"picnic/model/photo"
)

// grainy returns a picture that compresses about as a stored phone photo does.
func grainy(seed uint64) *image.RGBA {
	img, random := blank(photo.MaxSide, photo.MaxSide*3/4), game.Rand(seed)
	for i := range img.Pix {
		x, y := i/4%photo.MaxSide, i/4/photo.MaxSide
		img.Pix[i] = 255
		if i%4 < 3 {
			img.Pix[i] = uint8((x*(1+i%4)+y)/9%220 + random.IntN(20))
		}
	}
	return img
}

// stocked returns a library of levels of every game. Its photos are of full
// size, and differ only in a tail that decoders ignore.
func stocked(b *testing.B, levels, photos int) *home {
	l := fresh(b)
	var c contents.Tables
	var album []photo.ID
	img := grainy(1)
	picture, thumb := must(keeper.EncodePhoto(img)), must(keeper.EncodePhoto(photo.Fit(img, photo.ThumbSize)))
	for i := range photos {
		data := fmt.Append(bytes.Clone(picture), i)
		id := photo.ID(contents.Digest(data))
		overwrite(b, l, contents.PictureName(id), string(data))
		overwrite(b, l, contents.ThumbName(id), string(thumb))
		album = append(album, id)
	}
	c.Album.PutOnly(contents.PhotoList{Photos: album})
	builtIn := model.BuiltIn()
	for i := range levels {
		p := builtIn[i%len(builtIn)].Clone()
		p.ID = model.NewID()
		if p.Puzzle != nil {
			p.Puzzle.Photo = photo.Ref{ID: album[i%photos], Crop: photo.Crop{W: 0.75, H: 1}}
		}
		c.Levels.Put(p.ID, contents.LevelFile{Preset: p, History: contents.LevelHistory{Added: time.Now()}})
		if i%10 == 0 {
			c.Saves.Put(gameID(FirstPlayer, p.ID), played(FirstPlayer, p))
		}
	}
	for name, data := range encoded(&c) {
		overwrite(b, l, name, data)
	}
	return restart(b, l)
}

func BenchmarkLibrary(b *testing.B) {
	var longest model.Preset
	for _, p := range model.BuiltIn() {
		if p.Tiles != nil && (longest.Tiles == nil || p.Tiles.Total() > longest.Tiles.Total()) {
			longest = p
		}
	}
	move := played(FirstPlayer, longest)
	for _, size := range []struct{ levels, photos int }{{50, 200}, {500, 2000}} {
		b.Run(fmt.Sprintf("levels=%d,photos=%d", size.levels, size.photos), func(b *testing.B) {
			l := stocked(b, size.levels, size.photos)
			for _, job := range []struct {
				name string
				run  func()
			}{
				{"Open", func() { must(Open(l.dir)) }},
				{"Load", func() { must(Open(l.dir)).LoadUnchanged() }},
				{"LoadAgain", func() { l.Load() }},
				{"List", func() { l.Levels.All(); l.Games.Of(FirstPlayer); l.Photos.Album() }},
				{"KeepGame", func() { ok(b, l.Games.Keep(move)) }},
				{"KeepGameAndFlush", func() { ok(b, errors.Join(l.Games.Keep(move), l.Flush())) }},
				{"Backup", func() { must(l.Packs.Backup(b.Context(), io.Discard, nil)) }},
			} {
				b.Run(job.name, func(b *testing.B) {
					for b.Loop() {
						job.run()
					}
				})
			}
		})
	}
}

func BenchmarkPack(b *testing.B) {
	for _, photos := range []int{2, 20} {
		l := stocked(b, 0, photos)
		p := must(model.NewMemory(l.Photos.Face, "Pairs", l.Photos.Album()))
		for i, ref := range p.PhotoRefs() { // unlike crops, or the pack would hold one photo
			ref.Crop = photo.Crop{X: float64(i) / 100, W: 0.75, H: 1}
		}
		data := send(b, l, nil, p)
		b.Run(fmt.Sprint("Send/photos=", photos), func(b *testing.B) {
			for b.Loop() {
				ok(b, l.Packs.Send(b.Context(), io.Discard, []model.Preset{p}, nil, nil))
			}
		})
		b.Run(fmt.Sprint("ReadAndAdd/photos=", photos), func(b *testing.B) {
			dir := filepath.Join(b.TempDir(), "library")
			for b.Loop() {
				other := openAt(b, dir)
				receive(b, other, data)
				ok(b, other.Close())
				b.StopTimer()
				ok(b, os.RemoveAll(dir))
				b.StartTimer()
			}
		})
	}
}
