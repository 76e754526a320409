package archive

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"io/fs"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// claiming returns a zip whose entries state a size that they do not have.
func claiming(t *testing.T, entries int, suffix string, size uint64) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := range entries {
		if _, err := w.CreateRaw(&zip.FileHeader{Name: strconv.Itoa(i) + suffix, UncompressedSize64: size}); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestPastALimitIsRefusedInLittleMemory(t *testing.T) {
	for _, c := range []struct {
		entries int
		suffix  string
		size    uint64
		want    string
	}{
		{MaxEntries + 1, "", 0, "at most 50000 files"},
		{6 * MaxEntries, "", 0, "at most 50000 files"},
		{1, ".jpg", 1 << 63, "at most 16 MB"},
		{1100, ".jpg", MaxEntryBytes, "at most 16 GB"},
		{40, ".json", 1 << 20, "at most 32 MB"},
		{1, strings.Repeat("/a", 30_000), 0, "at most 512 letters"},
	} {
		data := claiming(t, c.entries, c.suffix, c.size)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Open(bytes.NewReader(data), int64(len(data)))
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 64<<20 {
			t.Errorf("refusing %d entries took %d MB", c.entries, used>>20)
		}
	}
}

func TestEntryYieldsNoMoreThanItStates(t *testing.T) {
	var data bytes.Buffer
	w, content := zip.NewWriter(&data), make([]byte, 1<<20)
	entry, _ := w.CreateRaw(&zip.FileHeader{Name: Manifest, CRC32: crc32.ChecksumIEEE(content), CompressedSize64: 1 << 20, UncompressedSize64: 10})
	if _, err := entry.Write(content); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	files, err := Open(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(files, Manifest); err == nil || len(got) > 10 {
		t.Errorf("read %d bytes, with error %v", len(got), err)
	}
}

func TestLargestPackThatCanBeWrittenOpens(t *testing.T) {
	var data bytes.Buffer
	w := NewWriter(&data)
	err := w.Add(Manifest, nil)
	entries := 0
	for ; err == nil; entries++ {
		err = w.Add("photos/"+strings.Repeat("0", 28)+strconv.Itoa(entries)+".jpg", nil)
	}
	if entries != MaxEntries || w.Close() != nil {
		t.Fatalf("wrote %d entries, then: %v", entries, err)
	}
	if _, err := Open(bytes.NewReader(data.Bytes()), int64(data.Len())); err != nil {
		t.Error(err)
	}
}

// huge is a file that says that it is past the limit.
type huge struct {
	fs.File
	fs.FileInfo
}

func (h huge) Stat() (fs.FileInfo, error) { return h, nil }
func (huge) Size() int64                  { return MaxBytes + 1 }

func TestHugeFileIsRefusedUnread(t *testing.T) {
	file, _ := fstest.MapFS{"pack": {Data: []byte("PK\x03\x04")}}.Open("pack")
	if _, err := Spool(t.Context(), io.Discard, huge{File: file}); err == nil || !strings.Contains(err.Error(), "16 GB") {
		t.Errorf("got %v", err)
	}
}
