// Command decoders translates the HEIC and AVIF decoders from WebAssembly to Go.
// Run it before building for Android or iOS, where WebAssembly can only be
// interpreted and a photo would take minutes.
//
// What it writes derives from libheif and libde265, which are under the LGPL,
// so Git ignores it. Builds for phones, or with the tag "translated", use it.
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	translator = "github.com/ncruces/wasm2go@v0.5.0"
	target     = "picnic/model/photo/internal/codec"

	// A file that lies about its size must fail to decode, not have the system
	// end the app, so a decoder's memory is cut from 4 GiB to 1 GiB.
	anyMemory   = "maxMem = 65536"
	phoneMemory = "maxMem = 16384"
)

// glue hands the translated decoders to the target package. It is kept as text
// because it cannot be compiled until they exist.
//
//go:embed translated.go.txt
var glue []byte

// decoder is a WebAssembly file in a module, and the package to make of it.
type decoder struct{ name, module, file string }

var decoders = []decoder{
	{"heic", "github.com/gen2brain/heic", "lib/heif.wasm.gz"},
	{"avif", "github.com/gen2brain/avif", "lib/decode.wasm.gz"},
}

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "decoders:", err)
		os.Exit(1)
	}
}

func generate() error {
	dir, err := folderOf(target)
	if err != nil {
		return err
	}
	for _, d := range decoders {
		// The underscore keeps patterns such as ./... away from the folder.
		if err := d.translate(filepath.Join(dir, "_translated", d.name)); err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
	}
	return os.WriteFile(filepath.Join(dir, "translated.go"), glue, 0o644)
}

func (d decoder) translate(dir string) error {
	source, err := folderOf(d.module)
	if err != nil {
		return err
	}
	gzipped, err := os.ReadFile(filepath.Join(source, d.file))
	if err != nil {
		return err
	}
	wasm, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return err
	}
	code, err := goTool(wasm, "run", translator, "-unsafe", "-pkg", d.name)
	if err != nil {
		return err
	}
	if !bytes.Contains(code, []byte(anyMemory)) {
		return fmt.Errorf("%s no longer writes %q", translator, anyMemory)
	}
	code = bytes.Replace(code, []byte(anyMemory), []byte(phoneMemory), 1)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, d.name+".go"), code, 0o644)
}

// folderOf returns where a package's files are, fetching its module if need be.
func folderOf(pkg string) (string, error) {
	dir, err := goTool(nil, "list", "-find", "-f", "{{.Dir}}", pkg)
	return strings.TrimSpace(string(dir)), err
}

func goTool(stdin io.Reader, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Stdin, cmd.Stderr = stdin, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return out, nil
}
