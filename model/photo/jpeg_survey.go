package photo

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"slices"

	"picnic/model/photo/internal/wire"
)

// Markers of ITU-T T.81. Those from firstRestart to endOfImage have no body.
const (
	baselineFrame    = 0xc0
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	endOfImage       = 0xd9
	startOfScan      = 0xda
	restartInterval  = 0xdd
	profileSegment   = 0xe2
)

// jpegSurvey is what a file's markers say. Neither image/jpeg nor the metadata libraries
// report this for every file.
type jpegSurvey struct {
	progressive, restarts bool
	// ended is set if it has its end marker.
	ended bool
	// unfinished is set for a file that is cut short, but would decode without an error.
	// It stops between two scans, or it ends in zeros, as an interrupted copy may.
	unfinished bool
	// lastScanEnd is where the first marker after the last scan stands, or else the file's length.
	lastScanEnd int64
	// profileParts has the pieces of the colour profile by their numbers.
	profileParts map[byte][]byte

	awaited int // components whose last scan has not begun
	hasScan bool
}

func surveyJPEG(file *source) jpegSurvey {
	s := jpegSurvey{lastScanEnd: file.size, profileParts: map[byte][]byte{}}
	whole := file.section()
	r := bufio.NewReaderSize(whole, 1<<16)
	for {
		head := nextMarker(r)
		if len(head) > 0 && s.hasScan && s.awaited <= 0 {
			read, _ := whole.Seek(0, io.SeekCurrent) // which cannot fail
			s.lastScanEnd = min(s.lastScanEnd, read-int64(r.Buffered())-1)
		}
		isPastLastScan := s.lastScanEnd < file.size
		if len(head) > 0 && head[0] == endOfImage {
			s.ended = true
			return s
		}
		if len(head) < 3 {
			s.unfinished = !isPastLastScan && (s.awaited > 0 || endsInZeros(file))
			return s
		}
		segment, _ := r.Peek(1 + int(binary.BigEndian.Uint16(head[1:])))
		if !isPastLastScan { // what follows that may be a trailer
			s.note(segment[0], segment[min(3, len(segment)):])
		}
		_, _ = r.Discard(len(segment)) // they are in the buffer
	}
}

// nextMarker reads up to the next marker that has a body or ends the image. It returns the
// next three bytes, still unread: the marker and its segment's length. At the file's end there are fewer.
func nextMarker(r *bufio.Reader) []byte {
	for {
		_, err := r.ReadSlice(0xff)
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		head, _ := r.Peek(3)
		if len(head) == 0 {
			return nil
		}
		isPadding, hasNoBody := head[0] == 0 || head[0] == 0xff, head[0] >= firstRestart && head[0] < endOfImage
		if !isPadding && !hasNoBody {
			return head
		}
	}
}

func endsInZeros(file *source) bool {
	const zeros = 64
	return bytes.Equal(file.part(file.size-zeros, zeros), make([]byte, zeros))
}

func (s *jpegSurvey) note(marker byte, segment []byte) {
	body := wire.NewReader(segment)
	switch {
	case marker >= baselineFrame && marker <= progressiveFrame:
		body.Skip(40) // depth and size
		s.awaited = body.Bits(8)
		s.progressive = s.progressive || marker == progressiveFrame
	case marker == restartInterval:
		s.restarts = true
	case marker == profileSegment:
		if part, isProfile := bytes.CutPrefix(segment, []byte("ICC_PROFILE\x00")); isProfile && len(part) >= 2 {
			s.profileParts[part[0]] = slices.Clone(part[2:])
		}
	case marker == startOfScan:
		components := body.Bits(8)
		body.Skip(16*components + 8) // their tables, and the first coefficient
		lastCoefficient := body.Bits(8)
		lowestBit := body.Bits(8) & 15
		if !s.progressive || lastCoefficient == 63 && lowestBit == 0 {
			s.awaited -= components
		}
		s.hasScan = true
	}
}

func (s *jpegSurvey) profile() (profile []byte) {
	for _, number := range slices.Sorted(maps.Keys(s.profileParts)) {
		profile = append(profile, s.profileParts[number]...)
	}
	return profile
}
