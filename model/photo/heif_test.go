package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
)

func isoBox(kind string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(bigEndian(8+len(body)), []byte(kind), body)
}

// boxIn returns the first box of a kind in a sample file.
func boxIn(file []byte, kind string) []byte {
	box := file[bytes.Index(file, []byte(kind))-4:]
	return box[:int(box[2])<<8|int(box[3])]
}

// gridOf returns a file of 2×2 tiles, each the picture in a sample, trimmed to
// 170×110 and with the given properties. Each item has its own list of those.
func gridOf(name string, properties ...[]byte) []byte {
	source := sample(name)
	brand, kind, config := "heic", "hvc1", "hvcC"
	if name == "quarters.avif" {
		brand, kind, config = "avif", "av01", "av1C"
	}
	tile, grid := boxIn(source, "mdat")[8:], []byte{0, 0, 1, 1, 0, 170, 0, 110}
	head := slices.Concat(isoBox("ftyp", []byte(brand+"\x00\x00\x00\x00mif1"+brand)), isoBox("mdat", tile, grid))
	const gridID, tileAt = 5, 32
	var kinds, places, lists []byte
	for id := 1; id <= gridID; id++ {
		at, length, own := tileAt, len(tile), []byte{0x81, 2}
		if id == gridID {
			kind, at, length, own = "grid", tileAt+len(tile), len(grid), []byte{3}
			for i := range properties {
				own = append(own, byte(0x84+i))
			}
		}
		kinds = append(kinds, isoBox("infe", bigEndian(2<<24, id<<16), []byte(kind+"\x00"))...)
		places = slices.Concat(places, []byte{0, byte(id)}, bigEndian(1, at, length))
		lists = append(lists, isoBox("ipma", bigEndian(0, 1), []byte{0, byte(id), byte(len(own))}, own)...)
	}
	return append(head, isoBox("meta", bigEndian(0), boxIn(source, "hdlr"),
		isoBox("pitm", bigEndian(0), []byte{0, gridID}),
		isoBox("iloc", bigEndian(0, 0x44<<24|gridID), places),
		isoBox("iinf", bigEndian(0), []byte{0, gridID}, kinds),
		isoBox("iref", bigEndian(0), isoBox("dimg", bigEndian(gridID<<16|4, 1<<16|2, 3<<16|4))),
		isoBox("iprp", isoBox("ipco", boxIn(source, config), isoBox("ispe", bigEndian(0, 96, 64)), isoBox("ispe", bigEndian(0, 170, 110)), slices.Concat(properties...)), lists))...)
}

func TestHEICAndAVIFAreTiledCroppedTurnedAndMirrored(t *testing.T) {
	whole := imaging.New(170, 110, white)
	for i := range 4 {
		whole = imaging.Paste(whole, quarters(96, 64), image.Pt(i%2*96, i/2*64))
	}
	turn, flip := isoBox("irot", []byte{1}), isoBox("imir", []byte{0})
	for _, name := range []string{"quarters.heic", "quarters.avif"} {
		for i, c := range []struct {
			properties [][]byte
			want       image.Image
		}{
			{nil, whole},
			{[][]byte{turn}, imaging.Rotate90(whole)},
			{[][]byte{isoBox("irot", []byte{3})}, imaging.Rotate270(whole)},
			{[][]byte{isoBox("imir", []byte{1})}, imaging.FlipH(whole)},
			{[][]byte{turn, flip}, imaging.FlipV(imaging.Rotate90(whole))},
			{[][]byte{isoBox("clap", bigEndian(150, 1, 90, 1, -10, 1, 4, 1)), turn}, imaging.Rotate90(imaging.Crop(whole, image.Rect(0, 14, 150, 104)))},
		} {
			wantLike(t, fmt.Sprint(name, " case ", i), imported(t, gridOf(name, c.properties...)), c.want)
		}
	}
}

func TestHEICColourFollowsItsContainer(t *testing.T) {
	coded := func(primaries, matrix, full byte) []byte {
		return isoBox("colr", []byte("nclx"), []byte{0, primaries, 0, 13, 0, matrix, full << 7})
	}
	// The sample's red is luma 88, Cb 101 and Cr 208.
	for name, c := range map[string]struct {
		property []byte
		want     color.RGBA
	}{
		"as it was coded": {coded(1, 6, 1), red},
		"limited range":   {coded(1, 6, 0), color.RGBA{212, 29, 29, 255}},
		"BT.709":          {coded(1, 1, 1), color.RGBA{214, 56, 38, 255}},
		"Display P3":      {coded(12, 6, 1), color.RGBA{218, 0, 26, 255}},
	} {
		if got := imported(t, gridOf("quarters.heic", c.property)).RGBAAt(10, 10); !near(got, c.want, 4) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestHEICAndAVIFThatEndInZerosAreRefused(t *testing.T) {
	for _, name := range []string{"quarters.heic", "quarters.avif"} {
		file := sample(name)
		clear(boxIn(file, "mdat")[8:])
		wantRefusal(t, name, bytes.NewReader(file), "partly copied")
	}
}
