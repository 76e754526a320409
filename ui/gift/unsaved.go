package gift

import (
	"context"
	"strings"

	"picnic/model"
	"picnic/model/library"
	"picnic/model/problem"
	"picnic/ui/core"
	"picnic/ui/i18n"
	"picnic/ui/paint"
	"picnic/ui/shelf"
	"picnic/ui/shell"
)

// draftAnswers are the labels for going on with a level's unsaved changes, and without them.
type draftAnswers struct{ with, without string }

func toSend() draftAnswers {
	return draftAnswers{i18n.T("Save them, and send it"), i18n.T("Send it without the changes")}
}

func toSee() draftAnswers {
	return draftAnswers{i18n.T("Save them, and see it"), i18n.T("See it without the changes")}
}

func draftsOf(lib *library.Library, levels []string) (drafts []model.Draft) {
	for _, level := range shelf.Read(lib).Find(levels...) {
		if level.Draft != nil {
			drafts = append(drafts, *level.Draft)
		}
	}
	return drafts
}

// saveDraft waits for the disk.
func saveDraft(lib *library.Library, draft model.Draft) error {
	before, _ := lib.Levels.Find(draft.Level.ID)
	saved, err := lib.Levels.Save(draft.Level, draft.ID)
	if err != nil {
		return err
	}
	return lib.Portraits.Learn(before, saved)
}

// askAboutDrafts goes on with some levels. If any have unsaved changes, it first asks whether to save those.
func askAboutDrafts(app *core.App, levels []string, answers draftAnswers, goOn func()) {
	var names []string
	for _, draft := range draftsOf(app.Library, levels) {
		names = append(names, draft.Level.Name)
	}
	if len(names) == 0 {
		goOn()
		return
	}
	saveDrafts := func(ctx context.Context, _ func(int, int)) (func(), error) {
		for _, draft := range draftsOf(app.Library, levels) {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			if err := saveDraft(app.Library, draft); err != nil {
				return nil, problem.About(draft.Level.Name, err)
			}
		}
		return goOn, nil
	}
	title := i18n.T("This level has unsaved changes")
	if len(levels) > 1 {
		title = i18n.T("Unsaved changes in: %s", strings.Join(names, ", "))
	}
	app.Sheets.Menu(title,
		shell.Item{Label: answers.with, Icon: paint.IconCheck, Do: func() { app.Tasks.Run(i18n.T("Saving"), saveDrafts) }},
		shell.Item{Label: answers.without, Icon: paint.IconNext, Do: goOn},
	)
}
