package baseline

import (
	"bytes"
	"image"
	"math/bits"

	"picnic/model/photo/internal/scan"
)

// step is one coefficient of a block, in the order of the file.
type step struct {
	place uint8
	scale float32
}

// plane is a component being decoded, with its samples for one row of units.
type plane struct {
	component
	steps     [64]step
	predicted int32
	size      image.Point // of a decoded block
	samples   []byte
	stride    int
}

type decoder struct {
	planes   []plane
	units    int // across the picture
	interval int
	done     int // units so far
	stream   stream
	rest     []byte
}

// Rows decodes the picture as luma and chroma, at its size divided by shrink,
// which is 1, 2, 4 or 8. It can be called once, if Streams says so, and
// overwrites the data that Parse was given.
func (f *File) Rows(shrink int) scan.Rows {
	grey := len(f.components) == 1
	if grey {
		f.components[0].across, f.components[0].down = 1, 1
	}
	size := scan.Shrunk(f.Size, shrink)
	unit := image.Pt(f.components[0].across, f.components[0].down).Mul(8 / shrink)
	d := decoder{units: (size.X + unit.X - 1) / unit.X, interval: f.interval}
	d.stream, d.rest = unstuff(f.entropy)
	for _, c := range f.components {
		p := plane{component: c, steps: zigzag(&f.quant[c.quant])}
		p.size = image.Pt(min(unit.X/c.across, 8), min(unit.Y/c.down, 8))
		p.stride = d.units * c.across * p.size.X
		p.samples = make([]byte, p.stride*c.down*p.size.Y)
		d.planes = append(d.planes, p)
	}
	neutral := bytes.Repeat([]byte{128}, size.X)
	return scan.Rows{Size: size, Read: func(y int, row []scan.Pixel) error {
		for d.done <= y/unit.Y*d.units {
			if err := d.decodeUnitRow(); err != nil {
				return err
			}
		}
		line := func(i int) []byte {
			p := &d.planes[i]
			return p.samples[y%unit.Y*p.down*p.size.Y/unit.Y*p.stride:]
		}
		if grey {
			scan.Join(row, line(0), neutral, neutral, 0)
		} else {
			scan.Join(row, line(0), line(1), line(2), uint(bits.TrailingZeros(uint(unit.X/d.planes[1].size.X))))
		}
		return nil
	}}
}

// zigzag walks a block's diagonals, to and fro, as the file does.
func zigzag(quant *[64]int) (steps [64]step) {
	k := 0
	for diagonal := range 15 {
		for i := max(diagonal-7, 0); i <= min(diagonal, 7); i++ {
			x, y := i, diagonal-i
			if diagonal%2 == 1 {
				x, y = y, x
			}
			steps[k] = step{uint8(8*y + x), float32(quant[k]) * weight(x) * weight(y)}
			k++
		}
	}
	return steps
}

func (d *decoder) decodeUnitRow() error {
	for unit := range d.units {
		if d.interval > 0 && d.done > 0 && d.done%d.interval == 0 && !d.restart() {
			return errCorrupt
		}
		for i := range d.planes {
			if !d.decodeUnit(&d.planes[i], unit) || d.stream.overrun() {
				return errCorrupt
			}
		}
		d.done++
	}
	return nil
}

func (d *decoder) restart() (ok bool) {
	marker, rest := nextMarker(d.rest)
	d.stream, d.rest = unstuff(rest)
	for i := range d.planes {
		d.planes[i].predicted = 0
	}
	return int(marker) == rst0+(d.done/d.interval-1)%8
}

func (d *decoder) decodeUnit(p *plane, unit int) (ok bool) {
	for y := range p.down {
		for x := range p.across {
			var b block
			places := d.stream.readBlock(p, &b)
			if places < 0 {
				return false
			}
			b[0] += midGrey
			b.invertColumns(min(places&7+1, p.size.X), p.size.Y)
			b.invertRows(p.size.Y, p.size.X, p.samples[y*p.size.Y*p.stride+(unit*p.across+x)*p.size.X:], p.stride)
		}
	}
	return true
}
