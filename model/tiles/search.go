package tiles

import "context"

func search(_ context.Context, _ State, _ [][]int) ([]int, Verdict) { return nil, Unknown }
