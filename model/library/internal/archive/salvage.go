package archive

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
)

// Besides its line in the directory, each file of a zip has a header before its
// data. A zip that was written to a stream gives the sizes in a descriptor after it.
const (
	headerSignature     = "PK\x03\x04"
	descriptorSignature = "PK\x07\x08"
	headerSize          = 30
	hasDescriptor       = 1 << 3
)

type header struct {
	Signature              [4]byte
	Version, Flags, Method uint16
	Modified               uint32
	Sizes                  sizes
	NameSize, ExtraSize    uint16
}

type sizes struct{ CRC, Zipped, Unzipped uint32 }

// salvage finds a zip's files without its directory, which archive/zip cannot do.
func salvage(ctx context.Context, r io.ReaderAt, size int64) ([]entry, error) {
	headers, descriptors, err := findSignatures(ctx, r, size)
	if err != nil {
		return nil, err
	}
	described := map[int64]sizes{} // by where the data starts
	for _, at := range descriptors {
		var s sizes
		if binary.Read(io.NewSectionReader(r, at+int64(len(descriptorSignature)), size), binary.LittleEndian, &s) == nil {
			described[at-int64(s.Zipped)] = s
		}
	}
	var entries []entry
	for _, at := range headers {
		var h header
		rest := io.NewSectionReader(r, at, size-at)
		if binary.Read(rest, binary.LittleEndian, &h) != nil || h.NameSize > maxGiftName {
			continue
		}
		name := make([]byte, h.NameSize)
		if _, err := io.ReadFull(rest, name); err != nil {
			continue
		}
		start := at + headerSize + int64(h.NameSize) + int64(h.ExtraSize)
		s, whole := described[start]
		if h.Flags&hasDescriptor == 0 {
			s, whole = h.Sizes, true
		}
		if whole {
			entries = append(entries, entry{string(name), uint64(s.Unzipped), func() (io.ReadCloser, error) {
				return unzip(io.NewSectionReader(r, start, int64(s.Zipped)), h.Method, s)
			}})
		}
	}
	return entries, nil
}

// findSignatures returns where headers and descriptors may begin.
func findSignatures(ctx context.Context, r io.ReaderAt, size int64) (headers, descriptors []int64, err error) {
	const chunkSize, overlap = 1 << 20, len(headerSignature) - 1
	chunk := make([]byte, chunkSize+overlap)
	most := int(longestDirectory(size) / headerSize)
	for start := int64(0); start < size; start += chunkSize {
		count, err := r.ReadAt(chunk, start)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, nil, unreadable(err)
		}
		headers = appendPlaces(headers, chunk[:count], headerSignature, start)
		descriptors = appendPlaces(descriptors, chunk[:count], descriptorSignature, start)
		if len(headers)+len(descriptors) > most {
			return nil, nil, tooManyEntries()
		}
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
	}
	return headers, descriptors, nil
}

func appendPlaces(places []int64, chunk []byte, signature string, chunkStart int64) []int64 {
	for from := 0; ; from++ {
		found := bytes.Index(chunk[from:], []byte(signature))
		if found < 0 {
			return places
		}
		from += found
		places = append(places, chunkStart+int64(from))
	}
}

func unzip(zipped io.Reader, method uint16, s sizes) (io.ReadCloser, error) {
	if method == zip.Deflate {
		zipped = flate.NewReader(zipped)
	}
	data, err := io.ReadAll(io.LimitReader(zipped, min(int64(s.Unzipped), MaxEntryBytes)))
	if err == nil && crc32.ChecksumIEEE(data) != s.CRC {
		err = zip.ErrChecksum
	}
	return io.NopCloser(bytes.NewReader(data)), err
}
