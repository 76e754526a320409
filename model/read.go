package model

import (
	"io"
	"io/fs"

	"picnic/model/internal/jsonfile"
)

// decode reads a JSON file and passes it through check, which may complete it.
func decode[T any](r io.Reader, check func(*T) error) (T, error) {
	var none T
	value, err := jsonfile.Decode[T](r)
	if err != nil {
		return none, err
	}
	if err := check(&value); err != nil {
		return none, jsonfile.Damaged(err)
	}
	return value, nil
}

func readFile[T any](files fs.FS, name string, check func(*T) error) (T, error) {
	file, err := files.Open(name)
	if err != nil {
		var none T
		return none, err
	}
	defer func() { _ = file.Close() }()
	return decode(file, check)
}
