package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestAFoldersPhotosComeInNaturalOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	want := []string{"day 1.jpg", "Day 2.jpg", "Day 10.jpg"}
	for _, name := range want {
		putFile(t, name, "")
	}
	if got, err := filesAt("."); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestACommandThatIsInterruptedSaysSoOnceAndWritesNothing(t *testing.T) {
	amongPhotos(t)
	expectRun(t, 0, "make puzzle -o gift.picnic family")
	expectRun(t, 0, "add library gift.picnic")
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for line, c := range map[string]command{
		"puzzle -o out.picnic family": makeCommand,
		"library -o out.picnic":       backupCommand,
		"other gift.picnic":           addCommand,
		"gift.picnic gift.picnic":     checkCommand,
	} {
		flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
		act := c.setup(flags)
		if err := flags.Parse(strings.Fields(line)); err != nil {
			t.Fatal(err)
		}
		err := act(interrupted, flags.Args(), terminal{out: io.Discard, err: io.Discard})
		if err == nil || err.Error() != errStopped.Error() {
			t.Errorf("%s says %v", c.name, err)
		}
	}
	for _, name := range []string{"out.picnic", filepath.Join("other", "levels")} {
		if _, err := os.Stat(name); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s was written", name)
		}
	}
}
