package editor

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"picnic/model/memory"
	"picnic/model/problem"
	"picnic/ui/i18n"
	"picnic/ui/shell"
)

func isListFile(file shell.File) bool {
	return slices.Contains([]string{".csv", ".tsv", ".txt", ".md"}, strings.ToLower(path.Ext(file.Name)))
}

// readLists passes on the files' lines as one list. One that fails is named afterwards.
func (e editor) readLists(files []shell.File, use func(text string)) {
	e.app.Tasks.Run(i18n.T("Opening"), func(ctx context.Context, _ func(int, int)) (func(), error) {
		var texts []string
		var failures []error
		for _, file := range files {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			failures = append(failures, file.Read(func(r io.Reader) error {
				text, err := memory.ListText(r)
				switch {
				case err != nil:
					return err
				case strings.TrimSpace(text) == "":
					return problem.New("This file has no words in it.")
				}
				texts = append(texts, strings.TrimRight(text, "\n"))
				return nil
			}))
		}
		if len(texts) == 0 || ctx.Err() != nil {
			return nil, cmp.Or(ctx.Err(), errors.Join(failures...))
		}
		return func() {
			use(strings.Join(texts, "\n"))
			e.app.FailAs(i18n.T("Not all could be added"), errors.Join(failures...))
		}, nil
	})
}
