package store

import (
	"syscall/js"

	"picnic/model/problem"
)

// writerKey is where waitingTable names the one tab that may write.
const writerKey = "writer"

// claim makes this tab the one that may write, and frees what earlier tabs had waiting.
// Once that has worked it does nothing, so no tab takes the library back from a newer one.
func (d *Database) claim() error {
	d.claiming.Lock()
	defer d.claiming.Unlock()
	if d.claimed {
		return nil
	}
	err := d.transact("readwrite", func(_, waiting js.Value) error {
		waiting.Call("clear")
		waiting.Call("put", d.owner, writerKey)
		return nil
	})
	d.claimed = err == nil
	return err
}

// write runs requests as one transaction, unless a newer tab has the library. It looks within
// that transaction, as a tab that was frozen may get this far before it hears of the newer one.
func (d *Database) write(requests func(files, waiting js.Value) error) error {
	if err := d.claim(); err != nil {
		return err
	}
	return d.transact("readwrite", func(files, waiting js.Value) error {
		writer, err := awaitResult(waiting.Call("get", writerKey))
		if err != nil {
			return err
		}
		if writer.Truthy() && writer.String() != d.owner { // there is none after the browser's data is cleared
			return problem.New("Picnic is open in another tab, so this one cannot save.")
		}
		return requests(files, waiting)
	})
}
