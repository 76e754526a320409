package main

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/pflag"

	"picnic/model/tiles"
)

var solveCommand = command{
	name:    "solve",
	summary: "Read deals on standard input, and say of each whether it can be won.",
	details: `Each line gets {"verdict":"win"|"lost"|"unknown","solution":[…]}, in order.
"lost" is proved; "unknown" means that the budget ran out.`,
	setup: func(flags *pflag.FlagSet) action {
		budget := flags.Duration("budget", tiles.DefaultBudget, "the most `time` for one deal, such as 500ms or 2s")
		return func(ctx context.Context, args []string, term terminal) error {
			if len(args) > 0 {
				return usageError("solve reads standard input: picnic-levels solve < FILE")
			}
			if *budget <= 0 {
				return usageError("--budget must be more than zero")
			}
			out := jsontext.NewEncoder(term.out)
			for deal, err := range tiles.ReadDeals(term.in) {
				if err != nil {
					return err
				}
				if err := json.MarshalEncode(out, solveWithin(ctx, deal, *budget)); err != nil {
					return err
				}
			}
			return nil
		}
	},
}

type solveAnswer struct {
	Verdict  tiles.Verdict `json:"verdict"`
	Solution []int         `json:"solution"`
}

func solveWithin(ctx context.Context, deal tiles.State, budget time.Duration) solveAnswer {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	answer := tiles.Solve(ctx, deal)
	picks := make([]int, len(answer.Moves))
	for i, move := range answer.Moves {
		picks[i] = deal.Notation(move.Tile)
	}
	return solveAnswer{answer.Verdict, picks}
}
