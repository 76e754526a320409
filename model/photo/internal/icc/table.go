package icc

import (
	"bytes"
	"image"

	prism "github.com/kovidgoyal/imaging/prism/meta/icc"

	"picnic/model/pace"
	"picnic/model/photo/internal/scan"
)

// table holds sRGB for evenly spaced values of each channel of a profile. The library
// that fills it would take seconds to convert a photo itself.
type table struct {
	channels int
	// steps is the number of spaces between the values. The last channel counts up fastest.
	steps   int
	colours [][3]float32
}

// tableOf returns nil for a profile that is broken, or neither RGB nor CMYK.
func tableOf(profile []byte) (t *table) {
	defer func() {
		if recover() != nil { // the library trusts a profile's sizes
			t = nil
		}
	}()
	switch colourModel(profile) {
	case "RGB ":
		t = &table{channels: 3, steps: 32}
	case "CMYK":
		t = &table{channels: 4, steps: 12}
	default:
		return nil
	}
	read, err := prism.DecodeProfile(bytes.NewReader(profile))
	if err != nil {
		return nil
	}
	const matchBlacks, clamp, mapGamut, optimise = true, true, false, true
	pipeline, err := read.CreateTransformerToSRGB(prism.RelativeColorimetricRenderingIntent, matchBlacks, t.channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil
	}
	count := 1
	for range t.channels {
		count *= t.steps + 1
	}
	t.colours = make([][3]float32, count)
	var in, out [4]float64
	for i := range t.colours {
		if i%256 == 0 {
			pace.Yield()
		}
		rest := i
		for channel := t.channels - 1; channel >= 0; channel-- {
			in[channel] = float64(rest%(t.steps+1)) / float64(t.steps)
			rest /= t.steps + 1
		}
		pipeline.TransformGeneral(out[:], in[:])
		t.colours[i] = [3]float32{float32(255 * out[0]), float32(255 * out[1]), float32(255 * out[2])}
	}
	return t
}

// lookUp finds a colour between the table's entries, by simplex interpolation. It starts at the
// entry below the values, and steps along each channel in turn, that with the largest share first.
func (t *table) lookUp(values []uint8) scan.Pixel {
	type step struct {
		stride int
		share  float32
	}
	var steps [4]step
	at, stride := 0, 1
	for channel := t.channels - 1; channel >= 0; channel-- {
		scaled := int(values[channel]) * t.steps
		below := min(scaled/255, t.steps-1)
		at += below * stride
		steps[channel] = step{stride, float32(scaled-255*below) / 255}
		stride *= t.steps + 1
		for i := channel; i+1 < t.channels && steps[i].share < steps[i+1].share; i++ {
			steps[i], steps[i+1] = steps[i+1], steps[i]
		}
	}
	mixed := t.colours[at]
	for _, s := range steps[:t.channels] {
		from, to := &t.colours[at], &t.colours[at+s.stride]
		for c := range mixed {
			mixed[c] += s.share * (to[c] - from[c])
		}
		at += s.stride
	}
	rounded := func(v float32) uint8 { return uint8(max(0, min(255, v+0.5))) }
	return scan.Pack(rounded(mixed[0]), rounded(mixed[1]), rounded(mixed[2]))
}

// toSRGB returns nil for a CMYK table, which says nothing of a picture in RGB.
func (t *table) toSRGB() func(row []scan.Pixel) {
	if t.channels != 3 {
		return nil
	}
	return func(row []scan.Pixel) {
		for x, p := range row {
			r, g, b := p.Split()
			row[x] = t.lookUp([]uint8{r, g, b})
		}
	}
}

// FromCMYK returns the rows of a picture in sRGB, if the space is a CMYK one.
func (s *Space) FromCMYK(img *image.CMYK) (rows scan.Rows, isCMYK bool) {
	if s == nil || s.table == nil || s.table.channels != 4 {
		return scan.Rows{}, false
	}
	return scan.Rows{Size: img.Rect.Size(), Read: func(y int, row []scan.Pixel) error {
		inks := img.Pix[y*img.Stride:]
		for x := range row {
			row[x] = s.table.lookUp(inks[4*x:][:4])
		}
		return nil
	}}, true
}
