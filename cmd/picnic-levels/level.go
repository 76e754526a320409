package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/problem"
	"picnic/model/tiles"
)

const levelHelp = `LEVEL is easy, medium, hard, hell, sky, sheep, another built-in tile level,
or a preset file.`

// tileLevel finds the built-in level or preset file that is the only argument. It says
// when the heap is deeper than the file asks.
func tileLevel(args []string, term terminal) (tiles.Level, error) {
	if len(args) != 1 {
		return tiles.Level{}, usageError("name one level")
	}
	var names []string
	for _, preset := range model.BuiltIn() {
		if preset.Tiles == nil {
			continue
		}
		name := strings.TrimPrefix(preset.ID, "tiles-")
		if strings.EqualFold(name, args[0]) {
			return *preset.Tiles, nil
		}
		names = append(names, name)
	}
	file, err := os.Open(args[0])
	if errors.Is(err, fs.ErrNotExist) {
		return tiles.Level{}, fmt.Errorf("%q is neither a file nor a built-in level (%s)", args[0], strings.Join(names, ", "))
	} else if err != nil {
		return tiles.Level{}, err
	}
	defer func() { _ = file.Close() }()
	preset, err := library.ReadPreset(file)
	if err != nil {
		return tiles.Level{}, problem.About(args[0], err)
	}
	if preset.Tiles == nil {
		return tiles.Level{}, fmt.Errorf("%s is not a level of the tile game", args[0])
	}
	if notice := preset.Tiles.DepthNotice(); notice != nil {
		_, err = fmt.Fprintln(term.err, problem.About(args[0], notice))
	}
	return *preset.Tiles, err
}
