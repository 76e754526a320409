package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/memory"
	"picnic/model/problem"
)

// runOnList makes a memory game of a list of pairs.
func (m *maker) runOnList(ctx context.Context, args []string, term terminal) error {
	if !slices.Equal(args, []string{string(memory.Kind)}) {
		return usageError("--pairs is for memory, in place of photos")
	}
	if err := m.checkFlags(ctx, memory.Kind); err != nil {
		return err
	}
	var text []byte
	err := term.read(m.pairs, func(r io.Reader) (err error) {
		decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop)) // a spreadsheet may write UTF-16
		text, err = io.ReadAll(io.LimitReader(decoded, memory.MaxListBytes+1))
		return err
	})
	if err != nil {
		return err
	}
	if bytes.ContainsRune(text, 0) {
		return fmt.Errorf("%s is not text; save the list as CSV, in UTF-8", m.pairs)
	}
	pairs, bad, err := memory.ReadList(string(text))
	if err != nil {
		return problem.About(m.pairs, err)
	}
	var unread error
	for _, line := range bad {
		unread = errors.Join(unread, problem.About(fmt.Sprintf("%s, line %d, %.60q", m.pairs, line.Number, line.Text), line.Reason))
	}
	if len(pairs) == 0 {
		return errors.Join(unread, fmt.Errorf("%s has no pairs", m.pairs))
	}
	level := model.Preset{Name: cmp.Or(m.name, "Word pairs"), Memory: &memory.Level{Pairs: pairs, Cards: memory.CardsFor(len(pairs)), TwoBacks: true}}
	if m.flags.Changed("cards") {
		level.Memory.Cards = m.cards
	}
	err = withScratchLibrary(ctx, func(ctx context.Context, lib *library.Library) error {
		return m.pack.write(ctx, lib, []model.Preset{level}, term.out)
	})
	return errors.Join(unread, err)
}
