package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"picnic/model"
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
	if path == "-" {
		return problem.About(path, checkStream(ctx, path, term.in, term.out))
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return checkLibrary(ctx, path, term.out)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return problem.About(path, checkStream(ctx, path, file, term.out))
}

func checkLibrary(ctx context.Context, dir string, out io.Writer) error {
	levels, troubles := model.Check(ctx, dir)
	for i, trouble := range troubles {
		troubles[i] = problem.About(dir, trouble)
	}
	if len(levels) > 0 || len(troubles) == 0 {
		troubles = append(troubles, list(out, dir+": a library", levels))
	}
	return errors.Join(troubles...)
}

func checkStream(ctx context.Context, name string, r io.Reader, out io.Writer) error {
	buffered := bufio.NewReader(r)
	if head, _ := buffered.Peek(model.SniffSize); model.IsPack(head) { // a failed read fails again below
		return checkPack(ctx, name, sized(buffered, r), out)
	}
	level, err := model.ReadPreset(buffered)
	if err != nil {
		return err
	}
	return list(out, name+": a preset", []model.Preset{level})
}

// sized returns a file from its start, so that one past the size limit is
// refused unread, and for a pipe the buffer that holds its first bytes.
func sized(buffered *bufio.Reader, r io.Reader) io.Reader {
	if file, ok := r.(*os.File); ok {
		if _, err := file.Seek(0, io.SeekStart); err == nil {
			return file
		}
	}
	return buffered
}

func checkPack(ctx context.Context, name string, r io.Reader, out io.Writer) error {
	return withScratchLibrary(ctx, func(ctx context.Context, library *model.Library) error {
		pack, err := library.ReadPack(ctx, r, nil)
		if err != nil {
			return err
		}
		defer pack.Close()
		var lines []string
		for _, level := range pack.Levels {
			if level.Wrapped {
				lines = append(lines, fmt.Sprintf("%s: %s, a gift from %q", level.Name, level.Kind, level.From))
			} else {
				lines = append(lines, describe(*level.Preview))
			}
		}
		if pack.Backup {
			return listLines(out, name+": a backup", lines)
		}
		return listLines(out, name+": a pack", lines)
	})
}

func list(out io.Writer, heading string, levels []model.Preset) error {
	lines := make([]string, len(levels))
	for i, level := range levels {
		lines[i] = describe(level)
	}
	return listLines(out, heading, lines)
}

func listLines(out io.Writer, heading string, lines []string) error {
	heading += " with " + counted(len(lines), "level")
	_, err := fmt.Fprintln(out, strings.Join(append([]string{heading}, lines...), "\n  "))
	return err
}

func describe(p model.Preset) string {
	switch p.Kind() {
	case model.Memory:
		return fmt.Sprintf("%s: memory, %d cards from %s", p.Name, p.Memory.Cards, counted(len(p.Memory.Pairs), "pair"))
	case model.Puzzle:
		return fmt.Sprintf("%s: puzzle, %dx%d", p.Name, p.Puzzle.Columns, p.Puzzle.Rows)
	default:
		return fmt.Sprintf("%s: tiles, %d of %s in %s", p.Name, p.Tiles.Total(), counted(p.Tiles.Kinds, "kind"), counted(p.Tiles.Layers, "layer"))
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
