package store

import (
	"syscall/js"

	"picnic/resources/page"
)

// putWaiting keeps bytes outside memory, and returns their key.
func (d *Database) putWaiting(data []byte) (js.Value, error) {
	key := d.newKey()
	return key, Explain(d.write(func(_, waiting js.Value) error {
		waiting.Call("put", page.Array(data), key)
		return nil
	}))
}

func (d *Database) newKey() js.Value {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.lastKey++
	return js.ValueOf(page.List{d.owner, d.lastKey})
}

func (d *Database) readWaiting(key js.Value) (data []byte, err error) {
	err = d.transact("readonly", func(_, waiting js.Value) error {
		value, err := awaitValue(waiting, key)
		if err == nil {
			data = page.Bytes(value)
		}
		return err
	})
	return data, err
}

// dropWaiting leaves what it cannot remove to the next tab.
func (d *Database) dropWaiting(keys []js.Value) {
	if len(keys) == 0 {
		return
	}
	_ = d.write(func(_, waiting js.Value) error {
		for _, key := range keys {
			waiting.Call("delete", key)
		}
		return nil
	})
}

// databaseScratch keeps each full piece in the database, and the last in memory.
type databaseScratch struct {
	database *Database
	keys     []js.Value
	tail     []byte
	pieces   page.Pieces
}

// Scratch implements Store.
func (d *Database) Scratch() (Scratch, error) { return &databaseScratch{database: d}, nil }

func (s *databaseScratch) Write(data []byte) (int, error) {
	s.tail = append(s.tail, data...)
	for len(s.tail) >= page.PieceSize {
		key, err := s.database.putWaiting(s.tail[:page.PieceSize])
		if err != nil {
			return 0, err
		}
		s.keys = append(s.keys, key)
		s.tail = append(s.tail[:0], s.tail[page.PieceSize:]...)
	}
	s.pieces = page.Pieces{Size: int64(len(s.keys))*page.PieceSize + int64(len(s.tail)), Get: s.piece}
	return len(data), nil
}

func (s *databaseScratch) piece(number int64) ([]byte, error) {
	if number == int64(len(s.keys)) {
		return s.tail, nil
	}
	return s.database.readWaiting(s.keys[number])
}

func (s *databaseScratch) ReadAt(data []byte, offset int64) (int, error) {
	return s.pieces.ReadAt(data, offset)
}

func (s *databaseScratch) Close() error {
	s.database.dropWaiting(s.keys)
	*s = databaseScratch{database: s.database}
	return nil
}
