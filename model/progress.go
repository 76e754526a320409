package model

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Progress is told how many photos of a long job are done. It is called on
// other goroutines, one call at a time. It may be nil.
type Progress func(done, total int)

// inParallel works through items on a few cores, and stops at the first error.
func inParallel[T any](ctx context.Context, items []T, progress Progress, work func(T) error) error {
	const mostWorkers = 4 // each holds a decoded photo
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostWorkers))
	var mu sync.Mutex
	done := 0
	for _, item := range items {
		if stopped.Err() != nil {
			break
		}
		group.Go(func() error {
			if err := work(item); err != nil || progress == nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, len(items))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
