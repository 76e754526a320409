package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/pflag"

	"picnic/model"
	"picnic/model/photo"
	"picnic/model/problem"
)

var makeCommand = command{
	name:     "make",
	operands: "puzzle|memory -o OUT.picnic PHOTO...",
	summary:  "Make a pack from photos: a puzzle of each, or one memory game of all.",
	details: `A PHOTO may be a folder of photos. If some cannot be read, the pack holds the
rest and the exit code is 1.`,
	setup: func(flags *pflag.FlagSet) action {
		m := maker{flags: flags}
		flags.StringVarP(&m.output, "output", "o", "", "write the pack to `FILE`")
		flags.StringVar(&m.name, "name", "", "call the level `NAME`")
		flags.StringVar(&m.grid, "grid", "", "cut a puzzle `CxR`, such as 4x4 (default: by the photo's shape)")
		flags.IntVar(&m.cards, "cards", 0, "deal `N` memory cards (default: two for each photo)")
		flags.StringVar(&m.gift.From, "from", "", "wrap it as a gift from `SENDER`")
		flags.StringVar(&m.gift.Message, "message", "", "wrap it as a gift that reveals `TEXT` when won")
		return m.run
	},
}

type maker struct {
	flags              *pflag.FlagSet
	output, name, grid string
	cards              int
	columns, rows      int
	gift               model.Gift
}

func (m *maker) run(ctx context.Context, args []string, term terminal) error {
	if len(args) < 2 {
		return usageError("name a game, puzzle or memory, and at least one photo")
	}
	kind := model.Kind(args[0])
	if err := m.checkFlags(kind); err != nil {
		return err
	}
	return withScratchLibrary(ctx, func(ctx context.Context, library *model.Library) error {
		ids, unread := addPhotos(ctx, library, args[1:])
		if len(ids) == 0 || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), unread)
		}
		levels, err := m.levels(library, kind, ids)
		if err == nil {
			err = m.write(ctx, library, levels)
		}
		if err == nil {
			err = list(term.out, m.output+": a pack", levels)
		}
		return errors.Join(unread, err)
	})
}

// checkFlags finds mistakes before any photo is read.
func (m *maker) checkFlags(kind model.Kind) error {
	switch {
	case kind != model.Puzzle && kind != model.Memory:
		return usageError(fmt.Sprintf("the game is puzzle or memory, not %q", kind))
	case m.output == "":
		return usageError("name the pack to write with -o")
	case kind == model.Memory && m.flags.Changed("grid"):
		return usageError("--grid is for a puzzle; memory takes --cards")
	case kind == model.Puzzle && m.flags.Changed("cards"):
		return usageError("--cards is for memory; a puzzle takes --grid")
	}
	if m.flags.Changed("grid") {
		sides := regexp.MustCompile(`^\s*([1-9]\d{0,3})\s*[xX×]\s*([1-9]\d{0,3})\s*$`).FindStringSubmatch(m.grid)
		if sides == nil {
			return usageError(fmt.Sprintf("--grid is columns by rows, such as 4x4, not %q", m.grid))
		}
		m.columns, _ = strconv.Atoi(sides[1]) // the pattern lets only numbers through
		m.rows, _ = strconv.Atoi(sides[2])
	}
	return cmp.Or(m.gift.Validate(), checkOutput(m.output))
}

// checkOutput spares the photo that "-o *.jpg" would take for the output.
func checkOutput(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
		return err
	}
	if err == nil && info.Mode().IsRegular() {
		var head []byte
		if head, err = readHead(path); err == nil && (len(head) == 0 || model.IsPack(head)) {
			return nil
		}
	}
	return cmp.Or(err, fmt.Errorf("%s is there already and is not a pack; choose another name for -o", path))
}

func readHead(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, model.SniffSize))
}

func (m *maker) levels(library *model.Library, kind model.Kind, ids []photo.ID) ([]model.Preset, error) {
	if kind == model.Memory {
		level, err := library.NewMemory(cmp.Or(m.name, "Photo pairs"), ids)
		if err == nil && m.flags.Changed("cards") {
			level.Memory.Cards = m.cards
			err = level.Validate()
		}
		return []model.Preset{level}, err
	}
	levels := make([]model.Preset, len(ids))
	for i, id := range ids {
		name := cmp.Or(m.name, "Photo puzzle")
		if len(ids) > 1 {
			name += " " + strconv.Itoa(i+1)
		}
		var err error
		if levels[i], err = library.NewPuzzle(name, id, m.columns, m.rows); err != nil {
			return nil, err
		}
	}
	return levels, nil
}

func (m *maker) write(ctx context.Context, library *model.Library, levels []model.Preset) error {
	var gift *model.Gift
	if m.gift != (model.Gift{}) {
		gift = &m.gift
	}
	r, w := io.Pipe()
	sent := make(chan error, 1)
	go func() {
		err := library.Send(ctx, w, levels, gift, nil)
		w.CloseWithError(err)
		sent <- err
	}()
	err := atomic.WriteFile(m.output, r)
	_ = r.Close() // ends Send if the file could not be written
	if sendErr := <-sent; sendErr != nil && !errors.Is(sendErr, io.ErrClosedPipe) {
		return sendErr
	}
	return problem.About(m.output, err)
}

// addPhotos imports files and folders, and returns each photo once.
func addPhotos(ctx context.Context, library *model.Library, paths []string) (ids []photo.ID, unread error) {
	seen := map[photo.ID]bool{}
	for _, path := range paths {
		files, err := filesAt(path)
		unread = errors.Join(unread, err)
		for _, name := range files {
			id, err := addPhoto(ctx, library, name)
			if unread = errors.Join(unread, err); err == nil && !seen[id] {
				seen[id], ids = true, append(ids, id)
			}
		}
	}
	return ids, unread
}

// filesAt returns a folder's files, without those that systems hide there, or
// else the path itself.
func filesAt(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	var files []string
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && name != "thumbs.db" && name != "desktop.ini" {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s is a folder with no pictures", path)
	}
	return files, err
}

func addPhoto(ctx context.Context, library *model.Library, path string) (photo.ID, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	id, err := library.AddPhoto(ctx, file)
	return id, problem.About(path, err)
}

// withScratchLibrary lends an empty library, which is removed afterwards, also
// on Ctrl-C.
func withScratchLibrary(ctx context.Context, use func(context.Context, *model.Library) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	dir, err := os.MkdirTemp("", "picnic-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	library, err := model.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(use(ctx, library), library.Close())
}
