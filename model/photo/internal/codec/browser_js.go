package codec

import (
	"image"
	"io"
	"sync"
	"syscall/js"

	"picnic/resources/page"
)

var worker = sync.OnceValue(func() *page.Worker { return page.NewWorker(page.Address("app", "photos.js")) })

// startAVIF traps: every browser that Picnic runs in decodes AVIF, so a file that comes here is damaged.
func startAVIF() *instance { panic(errDecode) }

// DecodeInBrowser has the browser decode a file, and returns it upright, in sRGB, on
// white and at the size that fit gives for its own.
func DecodeInBrowser(file io.Reader, fit func(full image.Point) image.Point) (*image.RGBA, error) {
	blob, err := page.BlobOf(file)
	if err != nil {
		return nil, err
	}
	opened, err := worker().Call("open", blob)
	if err != nil {
		return nil, err
	}
	size := fit(image.Pt(opened.Get("width").Int(), opened.Get("height").Int()))
	pixels, err := worker().Call("render", opened.Get("handle"), size.X, size.Y)
	if err != nil {
		return nil, err
	}
	return &image.RGBA{Pix: page.Bytes(pixels), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}, nil
}

// EncodeInBrowser has the browser write a JPEG, to which it may add metadata of its own.
func EncodeInBrowser(img *image.RGBA, quality int) ([]byte, error) {
	pixels := page.Array(img.Pix[:min(len(img.Pix), img.Stride*img.Rect.Dy())])
	file, err := worker().Call("encode", pixels, img.Stride/4, img.Rect.Dx(), img.Rect.Dy(), float64(quality)/100)
	if err != nil {
		return nil, err
	}
	return page.Bytes(file), nil
}

func startHEIC() *instance {
	handle := must(worker().Call("instantiate", page.Address("art", "heic.bin")))
	run := func(name string, args ...int32) js.Value {
		var numbers page.List
		for _, arg := range args {
			numbers = append(numbers, arg)
		}
		return must(worker().Call("run", handle, name, numbers))
	}
	return &instance{
		read: func(address, size int32) []byte {
			return page.Bytes(must(worker().Call("read", handle, address, size)))
		},
		write:  func(address int32, data []byte) { must(worker().Call("write", handle, address, page.Array(data))) },
		malloc: func(size int32) int32 { return int32(run("malloc", size).Int()) },
		free:   func(address int32) { run("free", address) },
		decode: func(args ...int32) int32 { return int32(run("decode", args...).Int()) },
		close:  func() { _, _ = worker().Call("release", handle) }, // a worker that has ended holds nothing
	}
}
