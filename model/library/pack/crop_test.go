package pack

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"picnic/model/library/internal/keeper"
	"picnic/model/library/internal/reading"
	"picnic/model/photo"
)

func TestThirtyPhotosFitInAMail(t *testing.T) {
	if testing.Short() {
		t.Skip("it encodes large photos")
	}
	l, noise := fresh(t), image.NewRGBA(image.Rect(0, 0, 2048, 1536))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // which no photo is as hard to pack as
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 255
	}
	const share = 14_000_000 / 30
	id := must(l.photos.Add(t.Context(), bytes.NewReader(must(keeper.EncodePhoto(noise)))))
	if data := must(l.cropped(shownPart{Ref: photo.Ref{ID: id}}, share)); len(data) > share || must(reading.DecodePhoto(data)).Rect.Dx() < 1000 {
		t.Errorf("it takes %d bytes", len(data))
	}
}
