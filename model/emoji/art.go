package emoji

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"sync"

	noto "eliasnaur.com/font/noto/emoji/color"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
)

// The size of the art, in pixels.
const (
	Width  = 136
	Height = 128
)

var artFont = sync.OnceValue(func() *font.Font {
	face, err := font.ParseTTF(bytes.NewReader(noto.TTF))
	if err != nil {
		panic(fmt.Errorf("the embedded emoji font is damaged: %w", err))
	}
	return face.Font
})

// Face returns the art as a font face, for drawing emoji among words. The font
// is parsed once. A face is not safe for concurrent use, so each call makes one.
func Face() *font.Face { return font.NewFace(artFont()) }

// shaper turns a sequence into its glyph. It is kept because it caches its plan.
type shaper struct {
	sync.Mutex
	font   *harfbuzz.Font
	buffer *harfbuzz.Buffer
}

var sharedShaper = sync.OnceValue(func() *shaper {
	return &shaper{font: harfbuzz.NewFont(Face()), buffer: harfbuzz.NewBuffer()}
})

// bitmap returns the PNG of a sequence, or nil unless it is one picture.
func (s *shaper) bitmap(picture string) []byte {
	s.Lock()
	defer s.Unlock()
	s.buffer.Clear()
	s.buffer.Flags = harfbuzz.RemoveDefaultIgnorables
	s.buffer.AddRunes([]rune(bare(picture)), 0, -1)
	s.buffer.GuessSegmentProperties()
	s.buffer.Shape(s.font, nil)
	if len(s.buffer.Info) != 1 {
		return nil
	}
	glyph, _ := s.font.Face().GlyphData(s.buffer.Info[0].Glyph).(font.GlyphBitmap)
	return glyph.Data
}

// Image decodes the art of one emoji, Width by Height. The caller may keep it.
func Image(picture string) (image.Image, error) {
	if err := Check(picture); err != nil {
		return nil, err
	}
	art, err := png.Decode(bytes.NewReader(sharedShaper().bitmap(picture)))
	if err != nil {
		return nil, fmt.Errorf("decoding the art of %+q: %w", picture, err)
	}
	return art, nil
}
