package heif

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"picnic/model/photo/internal/codec"
	"picnic/model/photo/internal/scan"
	"picnic/model/photo/internal/wire"
)

// Rows returns a HEIC picture in red, green and blue, cropped but not turned.
// Before anything is decoded, allow may refuse what must be held at once: a
// row of tiles, or all of a picture that has none.
func (it *Item) Rows(ctx context.Context, allow func(held image.Point) error) (scan.Rows, error) {
	rows, err := it.grid(ctx, allow)
	if err != nil {
		return rows, err
	}
	if mask := it.mask(); mask != nil && mask.Size() == it.Size() {
		alphas, err := mask.grid(ctx, allow)
		if err != nil {
			return rows, err
		}
		rows = rows.OnWhite(alphas)
	}
	return rows.Cut(it.Visible(rows.Size)), nil
}

// grid decodes the item's tiles as their rows are asked for.
func (it *Item) grid(ctx context.Context, allow func(held image.Point) error) (scan.Rows, error) {
	tiles, columns, err := it.layout()
	if err != nil {
		return scan.Rows{}, err
	}
	c, err := readCoding(tiles[0].property("hvcC"))
	if err != nil {
		return scan.Rows{}, err
	}
	if err := allow(image.Pt(c.size.X*columns, c.size.Y)); err != nil {
		return scan.Rows{}, err
	}
	size := it.Size()
	if size.X <= 0 || size.Y <= 0 || size.X > c.size.X*columns || size.Y > c.size.Y*len(tiles)/columns {
		return scan.Rows{}, errCorrupt
	}
	var band []planes
	bandAt := -1
	return scan.Rows{Size: size, Read: func(y int, row []scan.Pixel) (err error) {
		if at := y / c.size.Y; at != bandAt {
			band, err = decodeTiles(ctx, tiles[at*columns:][:(size.X+c.size.X-1)/c.size.X], c)
			if err != nil {
				return err
			}
			bandAt = at
		}
		for x := 0; x < len(row); x += c.size.X {
			band[x/c.size.X].read(y%c.size.Y, row[x:min(x+c.size.X, len(row))])
		}
		return nil
	}}.Map(it.signal(c.signal).toRGB()), nil
}

// layout returns the coded pictures that make up the item, row by row.
func (it *Item) layout() (tiles []*Item, columns int, err error) {
	tiles, columns = []*Item{it}, 1
	if it.kind == "grid" {
		r := wire.NewReader(it.data())
		r.Skip(16)
		rows := r.Bits(8) + 1
		tiles, columns = it.tiles, r.Bits(8)+1
		if r.Short() || len(tiles) != rows*columns {
			return nil, 0, errCorrupt
		}
	}
	for _, tile := range tiles {
		if tile.extents == nil {
			return nil, 0, errCorrupt
		}
		if tile.kind != "hvc1" {
			return nil, 0, fmt.Errorf("heif: item of kind %q: %w", tile.kind, errors.ErrUnsupported)
		}
	}
	return tiles, columns, nil
}

func decodeTiles(ctx context.Context, tiles []*Item, c coding) ([]planes, error) {
	decoded := make([]planes, len(tiles))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, tile := range tiles {
		group.Go(func() (err error) {
			defer func() {
				if trap := recover(); trap != nil {
					err = fmt.Errorf("%w: %v", errCorrupt, trap)
				}
			}()
			err = ctx.Err()
			if err == nil {
				decoded[i], err = decodeTile(tile, c)
			}
			return err
		})
	}
	return decoded, group.Wait()
}

// planes are the samples of a tile, one of each for every pixel.
type planes struct {
	luma, cb, cr             []byte
	lumaStride, chromaStride int
}

func (p planes) read(y int, row []scan.Pixel) {
	scan.Join(row, p.luma[y*p.lumaStride:], p.cb[y*p.chromaStride:], p.cr[y*p.chromaStride:], 0)
}

func decodeTile(tile *Item, c coding) (planes, error) {
	if own, err := readCoding(tile.property("hvcC")); err != nil || own.size != c.size || own.depth != c.depth {
		return planes{}, errCorrupt
	}
	// libheif's rows hold at least 64 samples, and are a multiple of 16 bytes long.
	sampleBytes := (c.depth + 7) / 8
	stride := (max(c.size.X, 64)*sampleBytes + 15) &^ 15 / sampleBytes
	area := stride * c.size.Y
	raw, err := codec.HEVC(fileOfTile(tile, c), c.channels()*area*sampleBytes)
	if err != nil {
		return planes{}, err
	}
	// A copy lets the decoder's far larger memory go.
	samples := bytes.Clone(raw[:c.channels()*area])
	if spare := c.depth - 8; spare > 0 {
		for i := range samples {
			samples[i] = byte(min((int(binary.LittleEndian.Uint16(raw[2*i:]))+1<<(spare-1))>>spare, 255))
		}
	}
	if c.channels() == 1 {
		neutral := bytes.Repeat([]byte{128}, stride)
		return planes{samples, neutral, neutral, stride, 0}, nil
	}
	return planes{samples, samples[area:], samples[2*area:], stride, stride}, nil
}

// fileOfTile returns a HEIF file that holds nothing but the tile, as item 1.
func fileOfTile(tile *Item, c coding) []byte {
	words := func(values ...int) (b []byte) {
		for _, v := range values {
			b = binary.BigEndian.AppendUint32(b, uint32(v))
		}
		return b
	}
	pack := func(kind string, parts ...[]byte) []byte {
		body := slices.Concat(parts...)
		return slices.Concat(words(8+len(body)), []byte(kind), body)
	}
	data, channels := tile.data(), c.channels()
	// libheif brings chroma to full size, and then back to what this field
	// says. Claiming 4:4:4 spares the second step and keeps the depth.
	const chromaField = 16
	config := bytes.Clone(tile.property("hvcC"))
	if channels == 3 {
		config[chromaField] |= 3
	}
	brand := pack("ftyp", []byte("heic\x00\x00\x00\x00mif1heic"))
	meta := func(dataAt int) []byte {
		return pack("meta", words(0),
			pack("hdlr", words(0, 0), []byte("pict"), make([]byte, 13)),
			pack("pitm", words(0), []byte{0, 1}),
			// Offsets and lengths of 4 bytes; one item, with one extent.
			pack("iloc", words(0), []byte{0x44, 0, 0, 1, 0, 1, 0, 0, 0, 1}, words(dataAt, len(data))),
			pack("iinf", words(0), []byte{0, 1}, pack("infe", words(2<<24), []byte("\x00\x01\x00\x00hvc1\x00"))),
			pack("iprp",
				pack("ipco", pack("hvcC", config), pack("ispe", words(0, c.size.X, c.size.Y)),
					pack("pixi", words(0), []byte{byte(channels)}, bytes.Repeat([]byte{byte(c.depth)}, channels))),
				// One item, with all three properties.
				pack("ipma", words(0, 1), []byte{0, 1, 3, 0x81, 2, 3})))
	}
	return slices.Concat(brand, meta(len(brand)+len(meta(0))+8), pack("mdat", data))
}
