package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultIsFoundOnlyOnTheSystemThatHasIt(t *testing.T) {
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":             {Data: []byte("module sample\ngo 1.26")},
		"main.go":            {Data: []byte(`package main; import "sample/part"; func main() { part.Do() }`)},
		"part/do.go":         {Data: []byte(`package part; func Do() { var _ int = 1 << 40 }`)},
		"part/do_android.go": {Data: []byte(`package part; func phone() int { return "one" }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := check(folder, "windows/amd64"); err != nil {
		t.Errorf("windows/amd64: %v", err)
	}
	for target, want := range map[string]string{"android/arm64": "do_android.go", "windows/386": "overflows"} {
		if err := check(folder, target); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", target, err, want)
		}
	}
}
