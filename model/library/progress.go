package library

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Progress is told how many photos of a long job are done. It is called on
// other goroutines, one call at a time. It may be nil.
type Progress func(done, total int)

// inParallel works through so many items on a few cores, and stops at the first error.
func inParallel(ctx context.Context, count int, progress Progress, work func(i int) error) error {
	const mostWorkers = 4 // each may hold a decoded photo
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostWorkers))
	var mu sync.Mutex
	done := 0
	for i := 0; i < count && stopped.Err() == nil; i++ {
		group.Go(func() error {
			err := work(i)
			if err != nil || progress == nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, count)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
