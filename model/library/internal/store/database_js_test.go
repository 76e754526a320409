package store

import (
	"strings"
	"syscall/js"
	"testing"
)

// These run in a browser, by way of ui/e2e.

func TestDatabase(t *testing.T) {
	testStore(t, func(*testing.T) func() Store {
		name := newOwner()
		return func() Store { return newDatabase(name) }
	})
}

func countWaiting(t *testing.T, d *Database) (count int) {
	check(t, d.transact("readonly", func(_, waiting js.Value) error {
		counted, err := awaitResult(waiting.Call("count"))
		count = counted.Int()
		return err
	}))
	return count
}

func TestOnlyAClosedTabsLeftoversAreFreed(t *testing.T) {
	name := newOwner()
	tab, other := newDatabase(name), newDatabase(name)
	batch, _ := tab.Begin()
	check(t, batch.Put("large", make([]byte, mostHeld+1)))
	other.removeAbandoned()
	if countWaiting(t, other) != 1 {
		t.Error("an open tab's batch is not waiting in the database")
	}
	tab.Close()
	unlock, err := webLock(tab.owner) // which shows that it has been let go
	check(t, err)
	unlock()
	for tries := 0; countWaiting(t, other) > 0; tries++ {
		other.removeAbandoned()
		if tries == 100 {
			t.Fatal("a closed tab's batch stays")
		}
	}
}

func TestCommitThatFailsHalfwayChangesNothing(t *testing.T) {
	d := newDatabase(newOwner())
	check(t, commit(d, map[string]string{"kept": "1"}))
	batch, _ := d.Begin()
	for _, name := range strings.Fields("a b c d e f g h") {
		check(t, batch.Put(name, []byte("2")))
	}
	batch.Remove("kept")
	check(t, batch.Put("large", make([]byte, mostHeld+1)))
	d.dropWaiting(batch.(*databaseBatch).keys)
	if batch.Commit() == nil {
		t.Error("a commit that lacks a file succeeded")
	}
	expect(t, d, map[string]string{"kept": "1", "a": "", "h": "", "large": ""})
}
