//go:build !js

package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"picnic/ui/device/internal/files"
)

// start is one start of Picnic. Its results are there once it has stopped waiting.
type start struct {
	*Mailbox
	isFirst, hasEnded bool
	err               error
}

func startOn(t *testing.T, local, library string, paths ...string) *start {
	box, err := openMailbox(local, library)
	mustDo(t, err)
	t.Cleanup(func() { mustDo(t, box.lock.Close()) })
	s := &start{Mailbox: box}
	go func() {
		s.isFirst, s.err = box.takeOrHandOver(paths)
		s.hasEnded = !s.isFirst
	}()
	synctest.Wait()
	return s
}

func letPass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// collected returns what each call of take was given.
func (s *start) collected() (taken [][]string) {
	s.collect(func(paths []string) { taken = append(taken, slices.Sorted(slices.Values(paths))) })
	letPass(time.Second)
	return taken
}

func TestLaterStartsHandTheirFilesToTheFirstOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, library := t.TempDir(), filepath.Join(t.TempDir(), "library")
		first := startOn(t, local, library, "/its own")
		later := []*start{startOn(t, local, library, "/a\nb", "/\xff"), startOn(t, local, library), startOn(t, local, library, "/外婆")}
		if taken := first.collected(); len(taken) != 1 || !slices.Equal(taken[0], []string{"/a\nb", "/外婆", "/\xff"}) {
			t.Errorf("the first took %q", taken)
		}
		for _, s := range later {
			if !s.hasEnded || s.err != nil {
				t.Errorf("a later start is %+v", s)
			}
		}
		if again := first.collected(); again != nil {
			t.Errorf("the first took %q again", again)
		}
		if files.IsFolder(library) {
			t.Error("starting made the library's folder")
		}
	})
}

func TestAStartKeepsItsFilesIfTheFirstEndsWithoutThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, library := t.TempDir(), t.TempDir()
		first := startOn(t, local, library)
		second := startOn(t, local, library, "/gift")
		mustDo(t, first.lock.Close())
		letPass(time.Second)
		if taken := second.collected(); !second.isFirst || taken != nil {
			t.Errorf("the second is %+v, and is handed %q", second, taken)
		}
	})
}

func TestAStartGivesUpOnAFirstThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, library := t.TempDir(), t.TempDir()
		first := startOn(t, local, library)
		second := startOn(t, local, library, "/gift")
		letPass(patience + time.Second)
		if taken := first.collected(); !errors.Is(second.err, errNoAnswer) || taken != nil {
			t.Errorf("the second is %+v, and has left %q", second, taken)
		}
	})
}

func TestStartsMeetOnlyOnOneLibraryOfOneComputer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		local, home := t.TempDir(), t.TempDir()
		library, link := filepath.Join(home, "library"), filepath.Join(t.TempDir(), "link")
		first := startOn(t, local, library)
		if !startOn(t, local, filepath.Join(home, "other")).isFirst || !startOn(t, t.TempDir(), library).isFirst {
			t.Error("another library, or another computer, has to wait")
		}
		if err := os.Symlink(home, link); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		startOn(t, local, filepath.Join(link, "library"))
		if first.collected() == nil {
			t.Error("a link to the library passes for another one")
		}
	})
}
