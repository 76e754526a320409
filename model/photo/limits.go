package photo

import (
	"errors"
	"image"
	"runtime"

	"picnic/model/problem"
)

// limit is the most that a desktop takes of something, and a phone or a browser.
type limit struct{ desktop, phone int }

// Limits in megapixels. They follow from how much each decoder holds at once.
var (
	// cameraJPEG is the JPEG that cameras write: 1.5 to 3 bytes a pixel.
	cameraJPEG = limit{210, 65}
	// heavyJPEG is progressive, or in CMYK or RGB, and takes up to five times that.
	heavyJPEG = limit{210, 17}
	// tiledHEIC is held a row of tiles at a time; a phone is bound by time.
	tiledHEIC = limit{210, 65}
	wholeHEIC = limit{65, 17}
	// wholeAVIF stops at AV1's highest level: the decoder refuses what encoders
	// write beyond it.
	wholeAVIF = limit{35, 13}
	// wholeImage is a PNG, WebP, GIF, BMP or TIFF.
	wholeImage = limit{110, 25}
)

// fileMegabytes bounds the file itself, which may be held whole.
var fileMegabytes = limit{400, 100}

// maxPixelsAcross bounds each side, as JPEG itself does.
const maxPixelsAcross = 65535

func (l limit) onThisDevice() int {
	if runtime.GOOS == "android" || runtime.GOOS == "ios" || runtime.GOOS == "js" {
		return l.phone
	}
	return l.desktop
}

// check refuses a picture that has more megapixels than l, or none.
func (l limit) check(size image.Point) error {
	if size.X <= 0 || size.Y <= 0 {
		return errors.New("picture has no pixels")
	}
	const mega = 1_000_000
	if longSide(size) > maxPixelsAcross {
		return problem.New("This picture is %d pixels long, and Picnic takes up to %d. Save a smaller copy and add that.", longSide(size), maxPixelsAcross)
	}
	if pixels := int64(size.X) * int64(size.Y); pixels > int64(l.onThisDevice())*mega {
		return problem.New("This picture has %d megapixels, and the limit for its kind is %d. Save a smaller copy as a JPEG and add that.", int((pixels+mega-1)/mega), l.onThisDevice())
	}
	return nil
}

func checkLength(bytes int64) error {
	if most := fileMegabytes.onThisDevice(); bytes > int64(most)*1_000_000 {
		return problem.New("This file is larger than %d MB. Save a smaller copy as a JPEG and add that.", most)
	}
	return nil
}
