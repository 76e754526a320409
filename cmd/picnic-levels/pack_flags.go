package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"picnic/model"
	"picnic/model/library"
)

// packFlags is the flags of a command that writes levels as a pack.
type packFlags struct {
	output string
	gift   model.Gift
}

func (p *packFlags) declare(flags *pflag.FlagSet) {
	flags.StringVarP(&p.output, "output", "o", "", "write the pack to `FILE`")
	flags.StringVar(&p.gift.From, "from", "", "wrap it as a gift from `SENDER`")
	flags.StringVar(&p.gift.Message, "message", "", "wrap it as a gift that reveals `TEXT` when won")
}

func (p *packFlags) check(ctx context.Context) error {
	if err := cmp.Or(p.gift.Validate(), checkOutput(p.output)); err != nil {
		return err
	}
	if earlier, _ := listPack(ctx, p.output); earlier.Backup { // what cannot be listed is none
		return fmt.Errorf("%s is a backup; choose another name for -o", p.output)
	}
	return nil
}

// write writes the pack, and lists it.
func (p *packFlags) write(ctx context.Context, lib *library.Library, levels []model.Preset, out io.Writer) error {
	var gift *model.Gift
	if p.gift != (model.Gift{}) {
		gift = &p.gift
	}
	err := library.ExportFile(p.output, func(w io.Writer) error { return lib.Packs.Send(ctx, w, levels, gift.Collection(), nil) })
	if err != nil {
		return err
	}
	return printLevels(out, p.output+": a pack", levels)
}
