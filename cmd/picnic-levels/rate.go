package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"picnic/model/tiles"
)

var rateCommand = command{
	name:     "rate",
	operands: "LEVEL",
	summary:  "Print how often a casual player wins a tile level.",
	details:  levelHelp + " The player uses no props, and losing is on.",
	setup: func(flags *pflag.FlagSet) action {
		deals := flags.Int("deals", tiles.FullRating, "average over the seeds 1 to `N`")
		return func(ctx context.Context, args []string, term terminal) error {
			if *deals < 1 {
				return usageError("--deals must be 1 or more")
			}
			level, err := tileLevel(args, term)
			if err != nil {
				return err
			}
			rating, err := level.Rate(ctx, *deals, nil)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(term.out, "%.1f%% casual wins (%d of %d games on %d deals)\n",
				100*rating.Share(), rating.Wins, rating.Games, rating.Deals)
			return err
		}
	},
}
