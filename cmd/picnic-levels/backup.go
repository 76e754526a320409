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
	"picnic/model/library/pack"
)

var backupCommand = command{
	name:     "backup",
	operands: "DIR -o FILE",
	summary:  "Write everything in a library, but its settings, to one file.",
	details: `It changes nothing in DIR. If something cannot be read, the backup holds the rest
and the exit code is 1. An earlier FILE is replaced only by a backup that has all
its levels and photos; otherwise it is kept, with a number in its name.`,
	setup: func(flags *pflag.FlagSet) action {
		output := flags.StringP("output", "o", "", "write the backup to `FILE`")
		return func(ctx context.Context, args []string, term terminal) error {
			if err := checkOutput(*output); err != nil {
				return err
			}
			if len(args) != 1 {
				return usageError("name one library's folder")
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
	err := pack.ExportFile(output, func(w io.Writer) (err error) {
		lacks, err = lib.Packs.Backup(ctx, w, nil)
		if err == nil && (len(lacks) > 0 || !canReplace(ctx, lib, output)) {
			earlier, err = moveAside(output)
		}
		return err
	})
	if err != nil {
		return err
	}
	report := fmt.Sprintf("%s: a backup with %s\n", output, game.Counted(len(lib.Levels.All()), "level"))
	if earlier != "" {
		report += fmt.Sprintf("The earlier file may hold more, and is kept as %s\n", earlier)
	}
	_, err = io.WriteString(out, report)
	if len(lacks) > 0 {
		return errors.Join(err, errors.New("the backup is not complete, and lacks what follows"), errors.Join(lacks...))
	}
	return err
}

// canReplace reports whether a backup of a library makes the file at a path needless.
func canReplace(ctx context.Context, lib *library.Library, path string) bool {
	earlier, err := listPack(ctx, path)
	return err == nil && earlier.Backup && lib.Packs.HasAllOf(earlier)
}

// moveAside gives a file, if there is one, a free name, and returns that.
func moveAside(path string) (string, error) {
	free := pack.FreePath(path)
	if free == path {
		return "", nil
	}
	return free, os.Rename(path, free)
}
