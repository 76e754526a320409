package device

import (
	"cmp"
	"context"
	"io"

	"picnic/ui/core"
)

// writeUntilCancelled writes an export. Cancel ends it at its next write, and makes it fail however far it has come.
func writeUntilCancelled(ctx context.Context, export core.Export, w io.Writer, progress func(done, total int)) error {
	err := export.Write(ctx, cancellable{w, ctx.Err}, progress)
	return cmp.Or(ctx.Err(), err)
}

type cancellable struct {
	w         io.Writer
	cancelled func() error
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.cancelled(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}
