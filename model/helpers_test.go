package model

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"picnic/model/game"
	"picnic/model/memory"
	"picnic/model/photo"
	"picnic/model/puzzle"
	"picnic/model/tiles"
)

// must returns a value, and fails the test by panic if there is an error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func refused(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got error %v, want one with %q", err, word)
		}
	}
}

// openAt opens a library without loading it.
func openAt(t testing.TB, dir string) *Library {
	t.Helper()
	l := must(Open(dir))
	t.Cleanup(func() { _ = l.Close() })
	return l
}

// loadAt opens a library that must have no troubles.
func loadAt(t testing.TB, dir string) *Library {
	t.Helper()
	l := openAt(t, dir)
	if troubles := l.Load(); len(troubles) > 0 {
		t.Fatal(troubles)
	}
	return l
}

func fresh(t testing.TB) *Library { return loadAt(t, t.TempDir()) }

func restart(t testing.TB, l *Library) *Library {
	t.Helper()
	ok(t, l.Close())
	return loadAt(t, l.dir)
}

// painting returns a PNG of coloured blocks, different for each seed.
func painting(seed, width, height int) []byte {
	random := game.Rand(uint64(seed))
	var colours [16]color.RGBA
	for i := range colours {
		colours[i] = color.RGBA{uint8(random.IntN(256)), uint8(random.IntN(256)), uint8(random.IntN(256)), 255}
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, colours[4*(4*y/height)+4*x/width])
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func addPhoto(t testing.TB, l *Library, seed int) photo.ID {
	return must(l.AddPhoto(t.Context(), bytes.NewReader(painting(seed, 96, 64))))
}

func savePuzzle(t testing.TB, l *Library, name string, seed int) Preset {
	return must(l.SaveLevel(must(l.NewPuzzle(name, addPhoto(t, l, seed), 3, 3))))
}

func wordLevel(name string) Preset {
	return Preset{Name: name, Memory: &memory.Level{Cards: 4, Pairs: []memory.Pair{{Face: game.Face{Word: "cat"}}, {Face: game.Face{Word: "dog"}}}}}
}

func firstBuiltIn(kind Kind) Preset {
	for _, p := range BuiltIn() {
		if p.Kind() == kind {
			return p
		}
	}
	panic("no built-in " + kind)
}

// played returns a save after two moves and an undo.
func played(player string, p Preset) Save {
	save := Save{Player: player, Level: p}
	switch p.Kind() {
	case Memory:
		save.Memory = twoMoves(must(p.Memory.Deal(1)), func(s memory.State) memory.Move { return memory.TurnUp(len(s.Up())) })
	case Puzzle:
		save.Puzzle = twoMoves(must(p.Puzzle.Deal(1, nil)), func(puzzle.State) puzzle.Move { return puzzle.Move{A: 0, B: 1} })
	case Tiles:
		save.Tiles = twoMoves(must(p.Tiles.Deal(1)), func(s tiles.State) tiles.Move {
			id := 0
			for !s.CanPick(id) {
				id++
			}
			return tiles.Pick(id)
		})
	}
	return save
}

func twoMoves[S game.State[S, M], M any](start S, choose func(S) M) *game.Record[S, M] {
	round := game.NewRound[S, M](start)
	for range 2 {
		if err := round.Play(choose(round.State())); err != nil {
			panic(err)
		}
	}
	round.Undo()
	round.Millis = 12345
	return new(round.Record())
}

func names(levels []Preset) []string {
	var all []string
	for _, p := range levels {
		all = append(all, p.Name)
	}
	return all
}

// onDisk returns the content of each of a library's lasting files.
func onDisk(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	ok(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == scratchFolder {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() && name != lockFile {
			files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return files
}

func overwrite(t testing.TB, l *Library, name, content string) {
	t.Helper()
	ok(t, os.MkdirAll(filepath.Dir(l.path(name)), 0o700))
	ok(t, os.WriteFile(l.path(name), []byte(content), 0o600))
}

// stream hides all but Read, as a phone's file picker does.
func stream(data []byte) io.Reader { return struct{ io.Reader }{bytes.NewReader(data)} }

func send(t testing.TB, l *Library, gift *Gift, levels ...Preset) []byte {
	t.Helper()
	var pack bytes.Buffer
	ok(t, l.Send(t.Context(), &pack, levels, gift, nil))
	return pack.Bytes()
}

func backUp(t testing.TB, l *Library) []byte {
	t.Helper()
	var pack bytes.Buffer
	must(l.Backup(t.Context(), &pack, nil))
	return pack.Bytes()
}

// receive adds a pack, and returns how its levels stood.
func receive(t testing.TB, l *Library, data []byte) []Status {
	t.Helper()
	pack, err := l.ReadPack(t.Context(), stream(data), nil)
	ok(t, err)
	var statuses []Status
	for _, level := range pack.Levels {
		statuses = append(statuses, level.Status)
	}
	ids, err := pack.Add(t.Context())
	ok(t, err)
	same(t, "ids", len(ids), len(statuses))
	return statuses
}

// furnish gives a library one of everything.
func furnish(t testing.TB, l *Library) {
	t.Helper()
	beach := savePuzzle(t, l, "Beach", 1)
	cousins := must(l.SaveLevel(must(l.NewMemory("Cousins", []photo.ID{addPhoto(t, l, 2), addPhoto(t, l, 3)}))))
	heap := must(l.Duplicate(firstBuiltIn(Tiles).ID, "Heap"))
	ok(t, l.Delete(savePuzzle(t, l, "Binned", 4).ID))
	giver := fresh(t)
	receive(t, l, send(t, giver, &Gift{From: "Gran", Message: "Happy birthday!"}, savePuzzle(t, giver, "Surprise", 5)))
	ok(t, l.SaveDraft(Preset{Name: "Half done", Memory: &memory.Level{Cards: 7}}))
	ok(t, l.SaveEmojiSet(EmojiSet{Name: "Pets", Pictures: []string{"🐶", "🐱"}}))
	child := must(l.SavePlayer(Player{Name: "Child", Face: game.Face{Emoji: "🦊"}}))
	for _, p := range []Preset{beach, cousins, heap} {
		l.KeepGame(played(child.ID, p))
	}
	must(l.RecordWin(child.ID, beach.ID, game.Result{Spent: 7, Par: 6, Tally: game.Tally{Millis: 9000}}))
	ok(t, l.UpdateSettings(func(s *Settings) { s.Theme, s.Player = DarkTheme, child.ID }))
	ok(t, l.Flush())
}

// failingWriter is a disk with little room.
type failingWriter struct{ room int }

func (w *failingWriter) Write(p []byte) (int, error) {
	if w.room -= len(p); w.room < 0 {
		return 0, &fs.PathError{Op: "write", Path: "pack", Err: syscall.ENOSPC}
	}
	return len(p), nil
}

func blank(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }
