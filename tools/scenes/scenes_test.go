package main

import (
	"bytes"
	"image"
	"image/draw"
	"io/fs"
	"math"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"picnic/model/photo"
	"picnic/resources"
)

func decode(t *testing.T, data []byte) *image.RGBA {
	t.Helper()
	picture, err := imaging.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, image.Point{}, draw.Src)
	return out
}

func shipped(t *testing.T, name string) *image.RGBA {
	t.Helper()
	data, err := resources.Scenes.ReadFile("scenes/" + name + ".jpg")
	if err != nil {
		t.Fatal(err)
	}
	if len(data) > 450_000 {
		t.Errorf("%s takes %d bytes", name, len(data))
	}
	return decode(t, data)
}

// difference is the mean gap between the colour channels of two pictures of one size.
func difference(a, b []uint8) float64 {
	var sum float64
	for i := range a {
		sum += math.Abs(float64(a[i]) - float64(b[i]))
	}
	return sum / float64(len(a)*3/4)
}

func TestEveryPieceOfEverySceneIsDistinct(t *testing.T) {
	for _, s := range scenes {
		picture := shipped(t, s.name)
		if picture.Rect.Size() != image.Pt(s.width, s.height) {
			t.Errorf("%s is %v", s.name, picture.Rect.Size())
		}
		for piece, class := range photo.LookAlikes(picture, 8, 8) {
			if class != piece {
				t.Errorf("%s: pieces %d and %d look alike", s.name, class, piece)
			}
		}
	}
}

// Pieces of plain sky differ in tint, yet give a player nothing to go by.
func TestNoPieceIsBlank(t *testing.T) {
	for _, s := range scenes {
		thumbnail := shipped(t, s.name+"-thumb")
		if thumbnail.Rect.Dx() != thumbnailSize {
			t.Errorf("%s's thumbnail is %v", s.name, thumbnail.Rect.Size())
		}
		size := thumbnail.Rect.Size().Div(8)
		for i := range 64 {
			corner := image.Pt(i%8*size.X, i/8*size.Y)
			piece := imaging.Crop(thumbnail, image.Rectangle{Max: size}.Add(corner))
			if detail := difference(piece.Pix, imaging.Blur(piece, 4).Pix); detail < 4 {
				t.Errorf("%s: row %d, column %d has a detail of %.1f", s.name, i/8, i%8, detail)
			}
		}
	}
}

func TestOnlyScenesAreShipped(t *testing.T) {
	files, err := fs.Glob(resources.Scenes, "scenes/*")
	if err != nil || len(files) != 2*len(scenes)+len(resources.WrappingNames()) {
		t.Errorf("shipped %v for %d scenes: %v", files, len(scenes), err)
	}
}

// The icon stands for all, as drawing every scene is slow under the race detector.
func TestIconIsOpaqueAndMatchesItsCode(t *testing.T) {
	icon := decode(t, resources.Icon)
	if !icon.Opaque() || icon.Rect.Size() != image.Pt(1024, 1024) {
		t.Fatalf("the icon is %v, opaque: %v", icon.Rect.Size(), icon.Opaque())
	}
	// Processors round differently, so a redrawing need not be identical.
	if gap := difference(icon.Pix, appIcon.render().Pix); gap > .05 {
		t.Errorf("the icon differs from its code by %.2f: run go generate ./resources", gap)
	}
}

func TestTheListOfScenesIsTheFolders(t *testing.T) {
	thumbnails, _ := fs.Glob(resources.Scenes, "scenes/*-thumb.jpg")
	var listed []string
	for _, name := range resources.SceneNames() {
		listed = append(listed, "scenes/"+name+"-thumb.jpg")
	}
	if !slices.Equal(listed, thumbnails) {
		t.Errorf("%q are listed, and %q are there", listed, thumbnails)
	}
}

func TestEveryWrappingIsShipped(t *testing.T) {
	for i, name := range resources.WrappingNames() {
		if paper := shipped(t, "wrapping-"+name); paper.Rect.Dx() != wrappings[i].width || wrappings[i].name != "wrapping-"+name {
			t.Errorf("%s is %v", name, paper.Rect)
		}
	}
}
