package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"picnic/model"
	"picnic/model/game"
	"picnic/model/library"
	"picnic/model/problem"
)

var checkCommand = command{
	name:     "check",
	operands: "FILE|DIR...",
	summary:  "List the levels of a pack, a preset or a library, or say what is wrong.",
	details:  "It changes nothing. A FILE of - is standard input.",
	setup: func(*pflag.FlagSet) action {
		return func(ctx context.Context, args []string, term terminal) (wrong error) {
			if len(args) == 0 {
				return usageError("name a pack, a preset or a library's folder")
			}
			for _, path := range args {
				wrong = errors.Join(wrong, checkPath(ctx, path, term))
			}
			return wrong
		}
	},
}

func checkPath(ctx context.Context, path string, term terminal) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return checkLibrary(ctx, path, term.out)
	}
	return term.read(path, func(r io.Reader) error { return checkStream(ctx, path, r, term.out) })
}

func checkLibrary(ctx context.Context, dir string, out io.Writer) error {
	if err := library.CheckIsLibrary(dir); err != nil {
		return err
	}
	levels, troubles := library.Check(ctx, dir)
	if len(levels) == 0 && len(troubles) > 0 {
		return eachAbout(dir, troubles)
	}
	return errors.Join(list(out, dir+": a library", levels), eachAbout(dir, troubles))
}

func checkStream(ctx context.Context, name string, r io.Reader, out io.Writer) error {
	r, isPack := sniff(r)
	if isPack {
		return checkPack(ctx, name, r, out)
	}
	level, err := library.ReadPreset(r)
	if err != nil {
		return problem.About(name, err)
	}
	return list(out, name+": a preset", []model.Preset{level})
}

func checkPack(ctx context.Context, name string, r io.Reader, out io.Writer) error {
	return withScratchLibrary(ctx, func(ctx context.Context, lib *library.Library) error {
		pack, err := lib.ReadPack(ctx, r, nil)
		if err != nil {
			return problem.About(name, err)
		}
		defer pack.Close()
		var lines []string
		for _, level := range pack.Levels {
			lines = append(lines, describePacked(level))
		}
		return errors.Join(listLines(out, packHeading(name, pack), lines), eachAbout(name, pack.Lost))
	})
}

func packHeading(name string, pack *library.Pack) string {
	if pack.Backup {
		return name + ": a backup"
	}
	return name + ": a pack"
}

// eachAbout joins errors, with the file or folder that they are in before each.
func eachAbout(name string, errs []error) (joined error) {
	for _, err := range errs {
		joined = errors.Join(joined, problem.About(name, err))
	}
	return joined
}

func describePacked(level library.PackLevel) string {
	if level.Wrapped {
		return fmt.Sprintf("%s: %s, a gift from %q", level.Name, level.Kind, level.From)
	}
	return describe(*level.Preview)
}

func list(out io.Writer, heading string, levels []model.Preset) error {
	lines := make([]string, len(levels))
	for i, level := range levels {
		lines[i] = describe(level)
	}
	return listLines(out, heading, lines)
}

func listLines(out io.Writer, heading string, lines []string) error {
	heading += " with " + game.Counted(len(lines), "level")
	_, err := fmt.Fprintln(out, strings.Join(append([]string{heading}, lines...), "\n  "))
	return err
}

func describe(p model.Preset) string {
	return fmt.Sprintf("%s: %s, %s", p.Name, p.Kind(), p.Game().Summary())
}
