// Package link seals a gift so that it can lie beside a public site. The key is in the
// part of the link after #, which a browser never sends.
package link

import (
	"bufio"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"regexp"
	"strings"

	"picnic/model/pace"
	"picnic/model/problem"
)

// Folder is where sealed gifts lie in a site.
const Folder = "gifts/"

const (
	marker = "gift-"
	// chunkSize is how much is sealed at a time, so that no gift is held whole.
	chunkSize = 64 << 10
)

// Link is the random name of a sealed gift, and its key.
type Link struct {
	Name string
	key  []byte
}

// New returns a link that nobody can guess. It must seal only one gift.
func New() Link {
	var name [8]byte
	key := make([]byte, 16)
	_, _ = rand.Read(name[:]) // it never fails
	_, _ = rand.Read(key)
	return Link{hex.EncodeToString(name[:]), key}
}

// Fragment is what follows the #. It has nothing that a chat would take for markup or a full stop.
func (l Link) Fragment() string { return marker + l.Name + hex.EncodeToString(l.key) }

// IsGift reports whether what follows a # is meant as a gift's link, whole or not.
func IsGift(fragment string) bool {
	return fragment != "" && (strings.HasPrefix(fragment, marker) || strings.HasPrefix(marker, fragment))
}

// Parse reads a Fragment. Whatever follows it, such as a full stop, does no harm.
func Parse(fragment string) (Link, error) {
	parts := regexp.MustCompile(`^` + marker + `([0-9a-f]{16})([0-9a-f]{32})`).FindStringSubmatch(strings.ToLower(fragment))
	if parts == nil {
		return Link{}, problem.New("This link is cut short. Copy all of it, or ask for it to be sent again.")
	}
	key, _ := hex.DecodeString(parts[2]) // the pattern lets only hex through
	return Link{parts[1], key}, nil
}

// chunks reads a stream a chunk at a time, with the nonce of each. That holds its number,
// and whether it is the last, so that chunks cannot be reordered or cut off.
type chunks struct {
	from   *bufio.Reader
	buffer []byte
	number uint64
	ended  bool
}

func (c *chunks) next() (chunk, nonce []byte, err error) {
	pace.Yield()
	count, err := io.ReadFull(c.from, c.buffer)
	if err == nil {
		_, err = c.from.Peek(1)
	}
	c.ended = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if err != nil && !c.ended {
		return nil, nil, err
	}
	nonce = make([]byte, 12)
	binary.BigEndian.PutUint64(nonce, c.number)
	if c.ended {
		nonce[11] = 1
	}
	c.number++
	return c.buffer[:count], nonce, nil
}

func (l Link) cipher() cipher.AEAD {
	block, _ := aes.NewCipher(l.key) // which has a right length
	sealer, _ := cipher.NewGCM(block)
	return sealer
}

// Seal writes a gift, encrypted with AES-GCM.
func (l Link) Seal(w io.Writer, gift io.Reader) error {
	sealer := l.cipher()
	for plain := (chunks{from: bufio.NewReader(gift), buffer: make([]byte, chunkSize)}); !plain.ended; {
		chunk, nonce, err := plain.next()
		if err == nil {
			_, err = w.Write(sealer.Seal(nil, nonce, chunk, nil))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Open returns the gift in what Seal wrote. It fails at once if the key is wrong.
func (l Link) Open(sealed io.Reader) (io.Reader, error) {
	sealer := l.cipher()
	o := &opener{cipher: sealer, sealed: chunks{from: bufio.NewReader(sealed), buffer: make([]byte, chunkSize+sealer.Overhead())}}
	return o, o.fill()
}

type opener struct {
	cipher  cipher.AEAD
	sealed  chunks
	unread  []byte
	failure error
}

func (o *opener) fill() error {
	chunk, nonce, err := o.sealed.next()
	if err != nil {
		return err
	}
	o.unread, err = o.cipher.Open(chunk[:0], nonce, chunk, nil)
	if err != nil {
		return problem.New("This link does not open its gift: one of the two was changed or cut short. Ask for it to be sent again.").Because(err)
	}
	return nil
}

func (o *opener) Read(data []byte) (int, error) {
	for len(o.unread) == 0 && o.failure == nil {
		if o.sealed.ended {
			return 0, io.EOF
		}
		o.failure = o.fill()
	}
	count := copy(data, o.unread)
	o.unread = o.unread[count:]
	return count, o.failure
}
