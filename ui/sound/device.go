package sound

import (
	"encoding/binary"
	"io"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"
)

// A device is the part of oto that a Player uses, so that tests need no loudspeaker.
type device interface {
	newVoice(io.Reader) voice
	Suspend() error
	Resume() error
	Err() error
}

// A voice plays one stream. A change of volume glides, so it makes no click.
type voice interface {
	Play()
	Pause()
	SetVolume(float64)
	IsPlaying() bool
}

type loudspeaker struct{ *oto.Context }

// newVoice needs no closing: oto frees a player when it is collected.
func (l loudspeaker) newVoice(r io.Reader) voice { return l.NewPlayer(r) }

// openLoudspeaker works once in a process, as oto allows one context.
func openLoudspeaker() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 50 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return loudspeaker{context}, context.Err() // A missing device shows only here.
}

// frameSize is two channels of float32.
const frameSize = 8

// A stream reads a clip in the device's format, in whole frames as oto does.
type stream struct {
	clip    clip
	next    int
	endless bool
}

func (s *stream) Read(b []byte) (n int, err error) {
	for ; n+frameSize <= len(b); n += frameSize {
		if s.next == len(s.clip) {
			if !s.endless {
				return n, io.EOF
			}
			s.next = 0
		}
		bits := uint64(math.Float32bits(s.clip[s.next]))
		binary.LittleEndian.PutUint64(b[n:], bits<<32|bits)
		s.next++
	}
	return n, nil
}
