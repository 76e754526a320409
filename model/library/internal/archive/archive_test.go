package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"hash/crc32"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// claiming returns a pack whose entries state a size that they do not have.
func claiming(t *testing.T, entries int, suffix string, size uint64) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	if _, err := w.Create(Manifest); err != nil {
		t.Fatal(err)
	}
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
		padding int
		want    string
	}{
		{maxGiftEntries + 1, "", 0, 0, "at most 50000 files"},
		{6 * maxGiftEntries, "", 0, 0, "at most 50000 files"},
		{1, ".jpg", 1 << 63, 0, "at most 16 MB"},
		{1100, ".jpg", maxGiftEntryBytes, 0, "50 times its own size"},
		{40, ".json", 1 << 20, 1 << 20, "at most 32 MB"},
		{1, strings.Repeat("/a", 30_000), 0, 0, "at most 512 letters"},
	} {
		data := append(make([]byte, c.padding), claiming(t, c.entries, c.suffix, c.size)...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		files, err := Open(t.Context(), bytes.NewReader(data), int64(len(data)))
		if err == nil {
			err = files.CheckGiftLimits()
		}
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 72<<20 {
			t.Errorf("refusing %d entries took %d MB", c.entries, used>>20)
		}
	}
}

func TestGiftOfMoreThan16GBIsRefusedUnread(t *testing.T) {
	files := &Archive{entries: map[string]entry{}}
	for i := range 1100 {
		files.entries[strconv.Itoa(i)] = entry{size: maxGiftEntryBytes}
	}
	if err := files.CheckGiftLimits(); err == nil || !strings.Contains(err.Error(), "16 GB") {
		t.Errorf("got %v", err)
	}
}

func TestEntryYieldsNoMoreThanItStates(t *testing.T) {
	var data bytes.Buffer
	w, content := zip.NewWriter(&data), make([]byte, 1<<20)
	_, _ = w.Create(Manifest)
	entry, _ := w.CreateRaw(&zip.FileHeader{Name: "short", CRC32: crc32.ChecksumIEEE(content), CompressedSize64: 1 << 20, UncompressedSize64: 10})
	if _, err := entry.Write(content); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	files, err := Open(t.Context(), bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := files.Read("short", MaxEntryBytes); err == nil || len(got) > 10 {
		t.Errorf("read %d bytes, with error %v", len(got), err)
	}
}

func TestLargestGiftThatCanBeWrittenOpens(t *testing.T) {
	var data bytes.Buffer
	w := NewWriter(&data, false)
	err := w.Add(Manifest, nil)
	entries := 0
	for ; err == nil; entries++ {
		err = w.Add("photos/"+strings.Repeat("0", 28)+strconv.Itoa(entries)+".jpg", nil)
	}
	if entries != maxGiftEntries || w.Close() != nil {
		t.Fatalf("wrote %d entries, then: %v", entries, err)
	}
	if _, err := Open(t.Context(), bytes.NewReader(data.Bytes()), int64(data.Len())); err != nil {
		t.Error(err)
	}
}

func TestBackupPastEveryLimitOfAGiftOpens(t *testing.T) {
	if testing.Short() {
		t.Skip("this zips 150,000 files")
	}
	var data bytes.Buffer
	w := NewWriter(&data, true)
	err := w.Add(Manifest, nil)
	for i := range 4 { // which would deflate to almost nothing
		err = errors.Join(err, w.Add(strconv.Itoa(i)+".json", make([]byte, MaxEntryBytes)))
	}
	for i := range 3 * maxGiftEntries {
		err = errors.Join(err, w.Add("bin/photo-"+strings.Repeat("0", 26)+strconv.Itoa(i)+".json", []byte("{}")))
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	files, err := Open(t.Context(), bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil || len(files.Names()) != 5+3*maxGiftEntries || files.Salvaged {
		t.Errorf("got %v", err)
	}
}
