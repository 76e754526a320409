package store

import (
	"io/fs"
	"sync"
	"syscall/js"

	"picnic/resources/page"
)

// mostHeld is how many bytes a batch holds in memory, before the rest wait in the database.
const mostHeld = 2 << 20

// change is what becomes of one file: it gets data, or what waits under a key, or is removed.
type change struct {
	data   []byte
	key    js.Value
	remove bool
}

type databaseBatch struct {
	database *Database
	mu       sync.Mutex
	changes  map[string]change
	held     int
	// keys are all that it has put in the database, and has yet to free.
	keys []js.Value
}

// Begin implements Store.
func (d *Database) Begin() (Batch, error) {
	return &databaseBatch{database: d, changes: map[string]change{}}, nil
}

func (b *databaseBatch) Put(name string, data []byte) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.held+len(data) <= mostHeld {
		b.held += len(data)
		b.changes[name] = change{data: data}
		return nil
	}
	key, err := b.database.putWaiting(data)
	if err == nil {
		b.keys = append(b.keys, key)
		b.changes[name] = change{key: key}
	}
	return err
}

func (b *databaseBatch) Remove(name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.changes[name] = change{remove: true}
}

func (b *databaseBatch) Skip(name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.changes, name)
}

func (b *databaseBatch) Read(name string) ([]byte, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch c, found := b.changes[name]; {
	case !found || c.remove:
		return nil, fs.ErrNotExist
	case c.key.IsUndefined():
		return c.data, nil
	default:
		return b.database.readWaiting(c.key)
	}
}

func (b *databaseBatch) Commit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.changes) == 0 {
		return nil
	}
	return Explain(b.database.write(func(files, waiting js.Value) error {
		for name, c := range b.changes {
			if err := c.apply(name, files, waiting); err != nil {
				return err
			}
		}
		return nil
	}))
}

func (c change) apply(name string, files, waiting js.Value) error {
	switch {
	case c.remove:
		files.Call("delete", name)
	case c.key.IsUndefined():
		files.Call("put", page.Array(c.data), name)
	default:
		value, err := awaitValue(waiting, c.key)
		if err != nil {
			return err
		}
		waiting.Call("delete", c.key)
		files.Call("put", value, name)
	}
	return nil
}

func (b *databaseBatch) Discard() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.database.dropWaiting(b.keys)
	b.keys = nil
	clear(b.changes)
}
