package link

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
)

func opened(l Link, sealed []byte) ([]byte, error) {
	r, err := l.Open(bytes.NewReader(sealed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

func TestOnlyTheWholeFileOpensAndOnlyWithItsKey(t *testing.T) {
	const sealedChunk = chunkSize + 16
	for _, size := range []int{0, 1, chunkSize - 1, chunkSize, chunkSize + 1, 3 * chunkSize} {
		gift, link := bytes.Repeat([]byte("photo"), size)[:size], New()
		var file bytes.Buffer
		if err := link.Seal(&file, bytes.NewReader(gift)); err != nil {
			t.Fatal(err)
		}
		sealed := file.Bytes()
		parsed, _ := Parse(link.Fragment())
		if got, err := opened(parsed, sealed); err != nil || !bytes.Equal(got, gift) || bytes.Contains(sealed, []byte("photo")) {
			t.Errorf("%d bytes came back as %d, %v", size, len(got), err)
		}
		if _, err := New().Open(bytes.NewReader(sealed)); err == nil {
			t.Errorf("%d bytes opened with another key", size)
		}
		flipped := slices.Clone(sealed)
		flipped[len(flipped)/2] ^= 1
		spoilt := [][]byte{nil, flipped, sealed[:len(sealed)-1], append(slices.Clone(sealed), 0)}
		if len(sealed) > 2*sealedChunk {
			spoilt = append(spoilt, sealed[:2*sealedChunk], slices.Concat(sealed[sealedChunk:2*sealedChunk], sealed[:sealedChunk], sealed[2*sealedChunk:]))
		}
		for i, file := range spoilt {
			if _, err := opened(link, file); err == nil {
				t.Errorf("%d bytes opened although spoilt in way %d", size, i)
			}
		}
	}
}

func TestACutLinkIsSaidAndAFullStopIsNoHarm(t *testing.T) {
	fragment := New().Fragment()
	for length := 1; length < len(fragment); length++ {
		if _, err := Parse(fragment[:length]); !IsGift(fragment[:length]) || err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%q gives %v", fragment[:length], err)
		}
	}
	for _, ending := range []string{".", ")", "%20", "?utm_source=chat"} {
		if link, err := Parse(fragment + ending); err != nil || link.Fragment() != fragment {
			t.Errorf("with %q it gives %v", ending, err)
		}
	}
	if IsGift("") || IsGift("top") {
		t.Error("another fragment is taken for a gift")
	}
}
