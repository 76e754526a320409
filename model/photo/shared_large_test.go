//go:build !race

package photo

import "testing"

func TestLargeSharedPhotosLookRight(t *testing.T) {
	if testing.Short() {
		t.Skip("large photos are slow")
	}
	sharedPhotosLookRight(t, func(pixels int) bool { return pixels > largePhoto })
}
