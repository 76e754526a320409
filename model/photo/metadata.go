package photo

import (
	"io"
	"strings"

	"github.com/bep/imagemeta"

	"picnic/model/photo/internal/scan"
)

// exif is what Picnic needs of a file's tags. Broken metadata is no reason to
// refuse a photo: whatever could be read of it counts.
type exif struct {
	pose scan.Pose
	// thumbnail is the small JPEG that a camera adds. It may be empty.
	thumbnail *io.SectionReader
	// raw is set for a camera's RAW file that is laid out as a TIFF. Its first
	// picture is a small preview, which must not pass for the photo.
	raw bool
}

func readExif(file *source, kind imagemeta.ImageFormat) exif {
	tags, subImages := map[string]int64{}, false
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: file.section(), ImageFormat: kind, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			subImages = subImages || strings.HasPrefix(tag.Namespace, "IFD0/SubIFD")
			return tag.Namespace == "IFD0" || tag.Namespace == "IFD1"
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			short, _ := tag.Value.(uint16)
			long, _ := tag.Value.(uint32)
			tags[tag.Namespace+"/"+tag.Tag] = max(int64(short), int64(long))
			return nil
		},
	})
	poses := map[int64]scan.Pose{
		2: {Mirror: true}, 3: {Turns: 2}, 4: {Mirror: true, Turns: 2},
		5: {Mirror: true, Turns: 3}, 6: {Turns: 1}, 7: {Mirror: true, Turns: 1}, 8: {Turns: 3},
	}
	const sensorData, oldJPEG = 32803, 6
	_, dng := tags["IFD0/DNGVersion"]
	_, camera := tags["IFD0/Make"]
	return exif{
		pose:      poses[tags["IFD0/Orientation"]],
		thumbnail: io.NewSectionReader(file, tags["IFD1/ThumbnailOffset"], tags["IFD1/ThumbnailLength"]),
		raw:       dng || tags["IFD0/PhotometricInterpretation"] == sensorData || camera && (subImages || tags["IFD0/Compression"] == oldJPEG),
	}
}
