package photo

import (
	"bufio"
	"bytes"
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

// jpegSurvey is what image/jpeg does not tell of a file, and the metadata libraries tell only of some.
type jpegSurvey struct {
	progressive, restarts bool
	// ended is set if it has its end marker.
	ended bool
	// unfinished is set for what decoding would not show. A file may stop between two
	// scans, or end in zeros, as a copy does that was given its full length and then broken off.
	unfinished bool
	// lastScanEnd is where the first marker after the last scan stands, or else the file's length.
	lastScanEnd int64
	// profileParts has the pieces of the colour profile by their numbers.
	profileParts map[byte][]byte

	awaited int // components whose last scan has not begun
	hasScan bool
}

func surveyJPEG(file *source) jpegSurvey {
	const zeros = 64
	s, whole := jpegSurvey{lastScanEnd: file.size, profileParts: map[byte][]byte{}}, file.section()
	for r := bufio.NewReaderSize(whole, 1<<16); ; {
		if _, err := r.ReadSlice(0xff); errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		head, _ := r.Peek(3) // the marker, and the length of its segment
		if len(head) > 0 && (head[0] == 0 || head[0] == 0xff || head[0] >= firstRestart && head[0] < endOfImage) {
			continue
		}
		if len(head) > 0 && s.hasScan && s.awaited <= 0 {
			read, _ := whole.Seek(0, io.SeekCurrent) // which cannot fail
			s.lastScanEnd = min(s.lastScanEnd, read-int64(r.Buffered())-1)
		}
		if len(head) > 0 && head[0] == endOfImage {
			s.ended = true
			return s
		}
		if len(head) < 3 {
			endsInZeros := bytes.Equal(file.part(s.lastScanEnd-zeros, zeros), make([]byte, zeros))
			s.unfinished = s.lastScanEnd == file.size && (s.awaited > 0 || endsInZeros)
			return s
		}
		segment, _ := r.Peek(1 + (int(head[1])<<8 | int(head[2])))
		if s.lastScanEnd == file.size { // what follows may be a trailer
			s.note(segment[0], segment[min(3, len(segment)):])
		}
		_, _ = r.Discard(len(segment)) // they are in the buffer
	}
}

func (s *jpegSurvey) note(marker byte, segment []byte) {
	body := wire.NewReader(segment)
	switch {
	case marker >= baselineFrame && marker <= progressiveFrame:
		body.Skip(40) // depth and size
		s.progressive, s.awaited = s.progressive || marker == progressiveFrame, body.Bits(8)
	case marker == restartInterval:
		s.restarts = true
	case marker == profileSegment:
		if part, isProfile := bytes.CutPrefix(segment, []byte("ICC_PROFILE\x00")); isProfile && len(part) >= 2 {
			s.profileParts[part[0]] = slices.Clone(part[2:])
		}
	case marker == startOfScan:
		components := body.Bits(8)
		body.Skip(16*components + 8)
		if lastCoefficient, lowestBit := body.Bits(8), body.Bits(8)&15; !s.progressive || lastCoefficient == 63 && lowestBit == 0 {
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
