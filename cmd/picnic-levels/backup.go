package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"picnic/model/game"
	"picnic/model/library"
)

var backupCommand = command{
	name:     "backup",
	operands: "DIR -o FILE",
	summary:  "Write everything in a library, but its settings, to one file.",
	details: `It changes nothing in DIR. If something cannot be read, the backup holds the rest
and the exit code is 1. Such a backup never replaces an earlier FILE: that is
kept beside it, under another name.`,
	setup: func(flags *pflag.FlagSet) action {
		output := flags.StringP("output", "o", "", "write the backup to `FILE`")
		return func(ctx context.Context, args []string, term terminal) error {
			if len(args) != 1 {
				return usageError("name one library's folder")
			}
			if err := checkOutput(*output); err != nil {
				return err
			}
			if err := library.CheckIsLibrary(args[0]); err != nil {
				return err
			}
			return withLibrary(ctx, args[0], func(ctx context.Context, lib *library.Library) error {
				return backUp(ctx, lib, *output, term.out)
			})
		}
	},
}

func backUp(ctx context.Context, lib *library.Library, output string, out io.Writer) error {
	var lacks []error
	var earlier string
	err := library.ExportFile(output, func(w io.Writer) (err error) {
		lacks, err = lib.Backup(ctx, w, nil)
		if err == nil && len(lacks) > 0 {
			earlier, err = moveAside(output)
		}
		return err
	})
	if err == nil {
		_, err = fmt.Fprintf(out, "%s: a backup with %s and %s\n", output, game.Counted(len(lib.Levels()), "level"), game.Counted(len(lib.Album()), "photo"))
	}
	if len(lacks) > 0 {
		err = errors.Join(err, errors.New("the backup is not complete, and lacks what follows"), errors.Join(lacks...))
	}
	if earlier != "" {
		err = errors.Join(err, fmt.Errorf("the earlier backup is kept as %s", earlier))
	}
	return err
}

// moveAside gives a file, if there is one, a free name, and returns that.
func moveAside(path string) (string, error) {
	free := library.FreePath(path)
	if free == path {
		return "", nil
	}
	return free, os.Rename(path, free)
}
