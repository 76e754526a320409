package work_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"picnic/tools/uitest"
	"picnic/ui/work"
)

func TestAJobShowsOnlyWhatStillMatters(t *testing.T) {
	uitest.Run(t, uitest.Options{}, func(w *uitest.Window) {
		var job work.Job
		var shown []int
		showing := func(n int) work.Func {
			return func(context.Context) func() {
				time.Sleep(time.Millisecond)
				return func() { shown = append(shown, n) }
			}
		}
		job.Start(showing(1))
		job.Start(showing(2))
		w.Wait(time.Second)
		job.Follow(showing(3))
		job.Follow(showing(4))
		job.Follow(showing(5))
		w.Wait(time.Second)
		job.Start(showing(6))
		job.Cancel()
		w.Wait(time.Second)
		if !slices.Equal(shown, []int{2, 3, 5}) {
			t.Errorf("it showed %v", shown)
		}
	})
}
