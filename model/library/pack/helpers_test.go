package pack

import (
	"testing"

	"picnic/model/library/internal/keeper"
	"picnic/model/library/internal/store"
)

// must returns a value, and fails the test by panic if there is an error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fresh returns the Packs of an empty library.
func fresh(t *testing.T) Packs {
	files := must(store.OpenFolder(t.TempDir()))
	queue := keeper.NewQueue(files)
	t.Cleanup(func() { _ = queue.Close() })
	return For(queue, files)
}
