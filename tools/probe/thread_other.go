//go:build !linux

package probe

import "time"

// threadTime is measured only on Linux, where the benchmarks run.
func threadTime() time.Duration { return 0 }
