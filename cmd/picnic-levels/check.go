package main

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/pflag"

	"picnic/model"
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
				if errors.Is(wrong, errStopped) {
					break
				}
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
	return errors.Join(printLevels(out, dir+": a library", levels), eachAbout(dir, troubles))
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
	return printLevels(out, name+": a preset", []model.Preset{level})
}

func checkPack(ctx context.Context, name string, r io.Reader, out io.Writer) error {
	return withScratchLibrary(ctx, func(ctx context.Context, lib *library.Library) error {
		opened, err := lib.Packs.Read(ctx, r, nil)
		if err != nil {
			return problem.About(name, err)
		}
		defer opened.Close()
		return printPack(out, name, opened, nil)
	})
}
