package natural

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property test. -rapid.seed=0 draws other cases each time.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestTheSmallerNumberComesFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stem := rapid.StringMatching(`[a-zé天 ._-]{0,6}`).Draw(t, "stem")
		a, b := rapid.Uint64().Draw(t, "a"), rapid.Uint64().Draw(t, "b")
		nameOf := func(n uint64) string { return fmt.Sprint(stem, n, ".jpg") }
		if isBefore := sortKey(nameOf(a)) < sortKey(nameOf(b)); isBefore != (a < b) {
			t.Errorf("%q and %q are in the wrong order", nameOf(a), nameOf(b))
		}
	})
}
