//go:build !android && !ios && !translated && !js

package codec

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"sync"
	_ "unsafe" // for go:linkname

	_ "github.com/gen2brain/avif" // holds avifWasm
	_ "github.com/gen2brain/heic" // holds heicWasm
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

// The packages do not export their WebAssembly. Should a new version rename
// it, these are empty and every HEIC and AVIF test fails.

//go:linkname heicWasm github.com/gen2brain/heic.heifWasm
var heicWasm []byte

//go:linkname avifWasm github.com/gen2brain/avif.decodeWasm
var avifWasm []byte

var startHEIC, startAVIF = starter(&heicWasm), starter(&avifWasm)

// maxPages keeps a decoder's memory, in pages of 64 KiB, below 2 GiB.
const maxPages = 1<<15 - 1

// starter returns a maker of instances, which compiles the module when first
// called. They get no files and no output.
func starter(gzipped *[]byte) func() *instance {
	ctx := context.Background()
	compile := sync.OnceValues(func() (wazero.Runtime, wazero.CompiledModule) {
		runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithMemoryLimitPages(maxPages))
		wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
		wasm := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(*gzipped)))))
		return runtime, must(runtime.CompileModule(ctx, wasm))
	})
	return func() *instance {
		runtime, compiled := compile()
		module := must(runtime.InstantiateModule(ctx, compiled, wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize")))
		run := func(name string, args ...int32) int32 {
			wide := make([]uint64, len(args))
			for i, arg := range args {
				wide[i] = uint64(uint32(arg))
			}
			return int32(must(module.ExportedFunction(name).Call(ctx, wide...))[0])
		}
		read := func(address, size int32) []byte {
			all, _ := module.Memory().Read(0, module.Memory().Size())
			return all[address:][:size]
		}
		return &instance{
			read:   read,
			write:  func(address int32, data []byte) { copy(read(address, int32(len(data))), data) },
			malloc: func(size int32) int32 { return run("malloc", size) },
			free:   func(address int32) { must(module.ExportedFunction("free").Call(ctx, uint64(address))) },
			decode: func(args ...int32) int32 { return run("decode", args...) },
			close:  func() { _ = module.Close(ctx) },
		}
	}
}
