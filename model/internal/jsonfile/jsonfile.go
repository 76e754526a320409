// Package jsonfile reads and writes Picnic's JSON files. Each is an object
// with a "format" number, and a fault in one is named for a person to mend.
package jsonfile

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"picnic/model/problem"
)

// Format is the version that this Picnic writes, and the newest that it reads.
const Format = 1

// MaxBytes is the size of the largest file.
const MaxBytes = 2 << 20

// maxObjects bounds memory, as each three bytes of "{}," decode to a whole struct.
const maxObjects = 50_000

// ErrNewer is the cause of the error for a file of a later format.
var ErrNewer = errors.New("newer format")

// ErrDamaged is the cause of the error for a file whose content is at fault.
var ErrDamaged = errors.New("damaged file")

type file[T any] struct {
	Format int `json:"format"`
	Body   T   `json:",embed"`
}

// Unread is a body that takes any keys, for checking no more than the format.
type Unread struct {
	Keys jsontext.Value `json:",embed"`
}

// Copy returns a deep copy of a body.
func Copy[T any](body T) (T, error) {
	data, err := Encode(body)
	if err != nil {
		return body, err
	}
	return Decode[T](bytes.NewReader(data))
}

// Canonical returns bytes that are equal for equal values. They leave out zero
// fields, so a field added later does not change them. A value that JSON cannot
// hold, which no valid level has, gives none.
func Canonical[T any](value T) []byte {
	data, _ := json.Marshal(value, json.Deterministic(true), json.OmitZeroStructFields(true), jsontext.AllowInvalidUTF8(true))
	return data
}

// Encode returns the file that holds body, which is a struct.
func Encode[T any](body T) ([]byte, error) {
	data, err := json.Marshal(file[T]{Format, body}, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	if data = append(data, '\n'); len(data) > MaxBytes || crowded(data) {
		return nil, tooLarge()
	}
	return data, nil
}

// Decode reads a file. An error is ErrNewer, ErrDamaged or the reader's own.
func Decode[T any](r io.Reader) (T, error) {
	var none T
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return none, err
	}
	size := len(data)
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	switch text := bytes.TrimSpace(data); {
	case err != nil:
		return none, Damaged(err)
	case len(text) > 0 && text[0] != '{':
		return none, Damaged(problem.New("This is not a Picnic file. A level is JSON text that starts with a curly bracket."))
	case size > MaxBytes, crowded(data):
		return none, Damaged(tooLarge())
	case len(text) == 0:
		return none, Damaged(problem.New("The file is empty."))
	}
	var f file[T]
	err = json.Unmarshal(data, &f, json.RejectUnknownMembers(true))
	switch {
	case err == nil && f.Format == Format:
		return f.Body, nil
	case formatOf(data) > Format:
		return none, problem.New("This was made by a newer Picnic. Update Picnic to open it.").Because(ErrNewer)
	case err != nil:
		return none, Damaged(explain(data, err))
	}
	return none, Damaged(problem.In("format", "A Picnic file needs \"format\": %d.", Format))
}

// Damaged marks err as a fault in a file's content.
func Damaged(err error) error { return problem.From(err).Because(errors.Join(ErrDamaged, err)) }

func crowded(data []byte) bool {
	return bytes.Count(data, []byte("{"))+bytes.Count(data, []byte("null")) > maxObjects
}

func tooLarge() error {
	return problem.New("This is too large: a Picnic level, game or list has at most %d MB and %d items.", MaxBytes>>20, maxObjects)
}

// formatOf finds the version of a file whose other keys may be unknown.
func formatOf(data []byte) int {
	var head file[struct{}]
	if json.Unmarshal(data, &head) != nil {
		return 0
	}
	return head.Format
}

func explain(data []byte, err error) error {
	lineAt := func(offset int64) int {
		return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n"))
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return explainValue(wrong, lineAt(wrong.ByteOffset))
	}
	broken, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return problem.New("The file stops halfway. Copy it again, or close its last bracket.")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return problem.In(field(broken.JSONPointer), "This key is there twice, again on line %d. Remove one.", lineAt(broken.ByteOffset))
	}
	return problem.New("Line %d is not JSON. Check its commas, brackets and straight quotes, and save it as UTF-8.", lineAt(broken.ByteOffset))
}

func explainValue(wrong *json.SemanticError, line int) error {
	key := field(wrong.JSONPointer)
	if errors.Is(wrong, json.ErrUnknownName) {
		return problem.In(key, "Picnic does not know this key on line %d. Check its spelling.", line)
	}
	kind := reflect.Invalid
	if wrong.GoType != nil {
		kind = wrong.GoType.Kind()
	}
	switch {
	case kind == reflect.Bool:
		return problem.In(key, "The value on line %d must be true or false, without quotes.", line)
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return problem.In(key, "The value on line %d must be a whole number of a sensible size, with no point or quotes.", line)
	case kind == reflect.Float32 || kind == reflect.Float64:
		return problem.In(key, "The value on line %d must be a number, without quotes.", line)
	case kind == reflect.String:
		return problem.In(key, "The value on line %d must be text in quotes.", line)
	case kind == reflect.Slice:
		return problem.In(key, "The value on line %d must be a list in square brackets.", line)
	}
	return problem.In(key, "The value on line %d is of the wrong kind.", line)
}

// field turns /tiles/faces/2 into tiles.faces.2.
func field(pointer jsontext.Pointer) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(pointer), "/"), "/", ".")
}
