package jsonfile

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"picnic/model/problem"
)

// explain says where a file is at fault, and how to mend it.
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
