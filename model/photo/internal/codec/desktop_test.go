//go:build !android && !ios && !translated && !js

package codec

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"
)

func TestTheLinkedNamesStillHoldWebAssembly(t *testing.T) {
	for name, gzipped := range map[string][]byte{"heic": heicWasm, "avif": avifWasm} {
		wasm, err := gzip.NewReader(bytes.NewReader(gzipped))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if head, _ := io.ReadAll(io.LimitReader(wasm, 4)); string(head) != "\x00asm" {
			t.Errorf("%s begins with %q", name, head)
		}
	}
}
