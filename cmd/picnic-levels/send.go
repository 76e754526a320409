package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/unicode/norm"

	"picnic/model"
	"picnic/model/library"
)

var sendCommand = command{
	name:     "send",
	operands: "DIR -o FILE LEVEL...",
	summary:  "Write levels of a library as a pack, with only what their games show.",
	details: `A LEVEL is the id or the name of one of the library's own. If some cannot be
sent, the pack holds the rest and the exit code is 1.`,
	setup: func(flags *pflag.FlagSet) action {
		var p packFlags
		p.declare(flags)
		return func(ctx context.Context, args []string, term terminal) error {
			if len(args) < 2 {
				return usageError("name a library's folder, and at least one level")
			}
			if err := cmp.Or(p.check(ctx), library.CheckIsLibrary(args[0])); err != nil {
				return err
			}
			return withLibrary(ctx, args[0], func(ctx context.Context, lib *library.Library) error {
				troubles := lib.LoadUnchanged()
				levels, leftOut := sendable(lib, args[1:])
				if leftOut != nil { // a damaged file may be why
					leftOut = errors.Join(leftOut, eachAbout(args[0], troubles))
				}
				if len(levels) == 0 {
					return leftOut
				}
				return errors.Join(p.write(ctx, lib, levels, term.out), leftOut)
			})
		}
	},
}

// sendable returns each wanted level once, and names those that cannot be sent.
func sendable(lib *library.Library, wanted []string) (levels []model.Preset, leftOut error) {
	own := lib.Levels.All()
	for _, idOrName := range wanted {
		level, err := findLevel(own, idOrName)
		if err == nil && lib.Gifts.IsWrapped(level.ID) {
			err = fmt.Errorf("%q is a gift that has not been opened yet", level.Name)
		}
		if err == nil {
			err = lib.Packs.CheckSendable(level)
		}
		if err == nil && !slices.ContainsFunc(levels, func(p model.Preset) bool { return p.ID == level.ID }) {
			levels = append(levels, level)
		}
		leftOut = errors.Join(leftOut, err)
	}
	return levels, leftOut
}

// findLevel takes an id, else a name as it is written, else one in other capitals or spacing.
func findLevel(levels []model.Preset, idOrName string) (model.Preset, error) {
	for _, matches := range []func(model.Preset) bool{
		func(p model.Preset) bool { return p.ID == idOrName },
		func(p model.Preset) bool { return p.Name == idOrName },
		func(p model.Preset) bool { return strings.EqualFold(plainName(p.Name), plainName(idOrName)) },
	} {
		found := slices.DeleteFunc(slices.Clone(levels), func(p model.Preset) bool { return !matches(p) })
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return model.Preset{}, ambiguous(idOrName, found)
		}
	}
	return model.Preset{}, fmt.Errorf("no level has the id or name %q; picnic-levels check DIR lists them", idOrName)
}

func plainName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

func ambiguous(name string, levels []model.Preset) error {
	lines := []string{fmt.Sprintf("%d levels are called %q; choose by id:", len(levels), name)}
	for _, level := range levels {
		lines = append(lines, level.ID+"  "+describe(level))
	}
	return errors.New(strings.Join(lines, "\n  "))
}
