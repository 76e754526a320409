package main

import (
	"context"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/pflag"
)

var dealCommand = command{
	name:     "deal",
	operands: "LEVEL",
	summary:  "Print deals of a tile level with their solutions, one a line.",
	details:  levelHelp,
	setup: func(flags *pflag.FlagSet) action {
		seed := flags.Uint64("seed", 1, "the first deal's seed is `N`, the next one's N+1")
		count := flags.Int("count", 1, "print `N` deals")
		return func(_ context.Context, args []string, term terminal) error {
			if *count < 1 {
				return usageError("--count must be 1 or more")
			}
			level, err := tileLevel(args, term)
			if err != nil {
				return err
			}
			out := jsontext.NewEncoder(term.out)
			for i := range uint64(*count) {
				deal, err := level.Deal(*seed + i)
				if err != nil {
					return err
				}
				if err := json.MarshalEncode(out, deal); err != nil {
					return err
				}
			}
			return nil
		}
	},
}
