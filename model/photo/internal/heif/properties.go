package heif

import (
	"bytes"
	"image"
	"math"

	"picnic/model/photo/internal/icc"
	"picnic/model/photo/internal/scan"
	"picnic/model/photo/internal/wire"
)

// Size returns the size of the picture as it is stored.
func (it *Item) Size() image.Point {
	r, _, _ := versioned(it.property("ispe"))
	return image.Pt(r.Bits(32), r.Bits(32))
}

// Pose returns what puts the picture upright. EXIF has no say in this format.
func (it *Item) Pose() (pose scan.Pose) {
	for _, p := range it.properties {
		value := wire.NewReader(p.body).Bits(8)
		switch p.kind {
		case "irot": // anticlockwise
			pose = pose.Then(scan.Pose{Turns: -value})
		case "imir": // 0 exchanges top and bottom, 1 left and right
			pose = pose.Then(scan.Pose{Mirror: true, Turns: 2 * (^value & 1)})
		}
	}
	return pose
}

// Visible returns the part of a stored picture that is meant to be seen.
func (it *Item) Visible(stored image.Point) image.Rectangle {
	whole := image.Rectangle{Max: stored}
	r := wire.NewReader(it.property("clap"))
	fraction := func() float64 {
		return float64(int32(r.Bits(16)<<16|r.Bits(16))) / float64(max(r.Bits(32), 1))
	}
	w, h := fraction(), fraction()
	left, top := fraction()+(float64(stored.X)-w)/2, fraction()+(float64(stored.Y)-h)/2
	part := image.Rect(0, 0, int(math.Round(w)), int(math.Round(h))).Add(image.Pt(int(left), int(top))).Intersect(whole)
	if r.Short() || part.Empty() {
		return whole
	}
	return part
}

// colour returns the colour property of a kind, which a grid may leave to
// its tiles.
func (it *Item) colour(kind string) []byte {
	for _, owner := range append([]*Item{it}, it.tiles[:min(len(it.tiles), 1)]...) {
		for _, p := range owner.properties {
			if body, ok := bytes.CutPrefix(p.body, []byte(kind)); ok && p.kind == "colr" {
				return body
			}
		}
	}
	return nil
}

// signal is how colour is coded, in the numbers of ITU-T H.273.
type signal struct {
	primaries, transfer, matrix int
	full                        bool
}

// signal returns what the container says of colour, or else the fallback.
func (it *Item) signal(fallback signal) signal {
	r := wire.NewReader(it.colour("nclx"))
	own := signal{r.Bits(16), r.Bits(16), r.Bits(16), r.Flag()}
	if r.Short() {
		return fallback
	}
	return own
}

func (s signal) toRGB() func(row []scan.Pixel) {
	m := scan.BT601(!s.full)
	switch s.matrix {
	case 0: // the planes are green, blue and red
		return func(row []scan.Pixel) {
			for x, p := range row {
				g, b, r := p.Split()
				row[x] = scan.Pack(r, g, b)
			}
		}
	case 1:
		m.Red, m.Blue = 0.2126, 0.0722
	case 9, 10:
		m.Red, m.Blue = 0.2627, 0.0593
	}
	return m.ToRGB()
}

// Space returns the picture's colour space, or nil for sRGB.
func (it *Item) Space() *icc.Space {
	coded := it
	if len(it.tiles) > 0 {
		coded = it.tiles[0]
	}
	c, _ := readCoding(coded.property("hvcC")) // an AVIF has none
	s := it.signal(c.signal)
	for _, kind := range []string{"prof", "rICC"} {
		if profile := it.colour(kind); profile != nil && !icc.IsHDR(s.transfer) {
			return icc.Parse(profile)
		}
	}
	return icc.Coded(s.primaries, s.transfer)
}

// mask returns the picture's transparency, or nil.
func (it *Item) mask() *Item {
	for _, aux := range it.auxiliary {
		r, _, _ := versioned(aux.property("auxC"))
		switch urn, _, _ := bytes.Cut(r.Rest(), []byte{0}); string(urn) {
		case "urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha":
			return aux
		}
	}
	return nil
}
