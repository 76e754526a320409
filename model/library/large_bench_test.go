package library

import (
	"fmt"
	"slices"
	"testing"

	"picnic/model"
	"picnic/model/library/internal/contents"
	"picnic/model/photo"
)

// largeGift returns a gift of so many levels, and a correction of them all.
func largeGift(b *testing.B, levels int) (first, second []byte) {
	giver := inMemory()
	gift := must(giver.Collections.Add(model.Collection{Card: &model.Card{}}, slices.Repeat([]model.Preset{wordLevel("Words")}, levels)...))
	first = sendGift(b, giver, gift.ID)
	ok(b, giver.queue.Change(func(c *contents.Tables) error {
		for _, id := range gift.Levels {
			renamed := c.Levels.At(id).Preset
			renamed.Name = "Corrected"
			c.Levels.Put(id, c.Levels.At(id).Revised(renamed))
		}
		return nil
	}))
	return first, sendGift(b, giver, gift.ID)
}

// withPhotos gives a library an album of so many photos, which have no files.
func withPhotos(b *testing.B, l *home, count int) (photos []Item) {
	var ids []photo.ID
	for i := range count {
		ids = append(ids, photo.ID(contents.DigestOf(i)))
		photos = append(photos, PhotoItem(ids[i]))
	}
	ok(b, l.queue.Change(func(c *contents.Tables) error {
		c.AddToAlbum(ids...)
		return nil
	}))
	return photos
}

// Ten times the levels should take about ten times as long. There is no disk, whose time
// goes by the number of files.
func BenchmarkLargeGift(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		first, second := largeGift(b, size)
		var l *home
		var items []Item
		empty := func() { l = inMemory() }
		added := func() {
			empty()
			receive(b, l, first)
			items = []Item{{Type: Collection, ID: l.Collections.All()[0].ID}}
			for _, level := range l.Levels.All() {
				items = append(items, Level.Item(level.ID))
			}
		}
		photographed := func() {
			added()
			items = withPhotos(b, l, size)
		}
		remove := func() { ok(b, l.Bin.Remove(items...)) }
		for _, job := range []struct {
			name    string
			prepare []func()
			run     func()
		}{
			{"Add", []func(){empty}, func() { receive(b, l, first) }},
			{"Correct", []func(){added}, func() { receive(b, l, second) }},
			{"BackUpAndRestore", []func(){added}, func() { receive(b, inMemory(), backUp(b, l)) }},
			{"List", []func(){added}, func() { l.Levels.Loose(); l.Levels.In(l.Collections.All()[0]); l.Photos.Album() }},
			{"Remove", []func(){added}, remove},
			{"Bin", []func(){added, remove}, func() { l.Bin.All() }},
			{"Restore", []func(){added, remove}, func() { ok(b, l.Bin.Restore(items...)) }},
			{"Erase", []func(){added, remove}, func() { ok(b, l.Bin.DeleteForGood(items...)) }},
			{"RemovePhotos", []func(){photographed}, remove},
			{"ErasePhotos", []func(){photographed, remove}, func() { ok(b, l.Bin.DeleteForGood(items...)) }},
		} {
			b.Run(fmt.Sprintf("%s/%d", job.name, size), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					for _, step := range job.prepare {
						step()
					}
					ok(b, l.Flush())
					b.StartTimer()
					job.run()
					ok(b, l.Flush())
				}
			})
		}
	}
}
