package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"picnic/model/library/internal/store"
)

// edit changes a library's contents, or says why it may not. It is made to memory
// at once and to the store later, so it uses only values of its own, and picks
// any new id or time beforehand. If it returns an error, its changes are dropped.
type edit func(c *contents) error

// applyTo returns c after the edit, and the files that it changed.
func (e edit) applyTo(c contents) (contents, []file, error) {
	err := e(&c)
	changed := c.takeChanges()
	return c, changed, err
}

// waitingEdit is an edit that is not in the store yet.
type waitingEdit struct {
	edit edit
	// subject is set if a later edit of the same subject makes this one needless.
	subject string
}

// queue holds the edits that wait, in order.
type queue struct {
	waiting []*waitingEdit
	// flushSoon is set while a goroutine is about to flush.
	flushSoon bool
	closed    bool

	failure   error
	onUnsaved func(error)
	retry     *time.Timer
	pause     time.Duration
}

// The pause before a failed write is tried again doubles each time, within these bounds.
const (
	shortestPause = time.Second
	longestPause  = 8 * time.Second
)

func (q *queue) stopRetrying() {
	if q.retry != nil {
		q.retry.Stop()
	}
}

// change makes an edit to memory, and has it written in the background.
func (l *Library) change(e edit) error { return l.changeLatest("", e) }

// changeLatest is change for an edit that replaces any waiting one of its subject.
func (l *Library) changeLatest(subject string, e edit) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	next, changed, err := e.applyTo(l.view)
	if err != nil || len(changed) == 0 {
		return err
	}
	l.setView(next)
	q := &l.queue
	q.waiting = slices.DeleteFunc(q.waiting, func(w *waitingEdit) bool { return subject != "" && w.subject == subject })
	q.waiting = append(q.waiting, &waitingEdit{e, subject})
	if !q.flushSoon {
		q.flushSoon = true
		go l.flushInBackground()
	}
	return nil
}

// changeWithPhotos waits for the disk. It commits an edit together with a batch of
// photos, which are too large to wait in the queue: after an error nothing has changed.
func (l *Library) changeWithPhotos(ctx context.Context, photos store.Batch, e edit) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	_ = l.flush() // what fails there stays in the queue
	return l.withStoreLocked(func() error {
		next, changed, err := l.keeper.prepare(e)
		if err != nil {
			return err
		}
		return l.keeper.commit(ctx, photos, next, changed, nil)
	})
}

// updateView makes the view what the store holds, plus the waiting edits. It needs l.writing.
func (l *Library) updateView() {
	l.mu.Lock()
	defer l.mu.Unlock()
	view := l.keeper.stored.contents
	for _, w := range l.queue.waiting {
		if next, _, err := w.edit.applyTo(view); err == nil {
			view = next
		}
	}
	l.setView(view)
}

// OnUnsaved sets what is called, on any goroutine, when changes cannot be written,
// and with nil once all of them are. It must not wait for the library.
func (l *Library) OnUnsaved(report func(error)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queue.onUnsaved = report
}

// Flush waits for the disk. It returns nil once every change so far is written.
func (l *Library) Flush() error {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.flush()
}

// HasUnsaved reports whether a change is still waiting to be written.
func (l *Library) HasUnsaved() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.queue.waiting) > 0
}

func (l *Library) flushInBackground() {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.mu.Lock()
	l.queue.flushSoon = false
	closed := l.queue.closed
	l.mu.Unlock()
	if !closed {
		_ = l.flush() // which reports it
	}
}

func (l *Library) flush() error {
	l.mu.Lock()
	waiting := slices.Clone(l.queue.waiting)
	l.mu.Unlock()
	var err error
	if len(waiting) > 0 {
		err = l.withStoreLocked(func() error { return l.writeAll(waiting) })
	}
	l.noteOutcome(err)
	return err
}

// writeAll commits each edit on its own, so that a file which cannot be written
// holds up only the edits of that file. It needs the lock.
func (l *Library) writeAll(waiting []*waitingEdit) (failure error) {
	heldUp := map[file]bool{}
	for _, w := range waiting {
		next, changed, err := l.keeper.prepare(w.edit)
		switch {
		case errors.Is(err, errRefused) && failure == nil: // another running copy came first
			l.forget(w)
			continue
		case errors.Is(err, errRefused): // it may build on one that failed
			continue
		case err != nil:
			return cmp.Or(failure, err)
		case slices.ContainsFunc(changed, func(f file) bool { return heldUp[f] }):
			err = failure
		default:
			err = l.keeper.commit(context.Background(), nil, next, changed, nil)
		}
		if err == nil {
			l.forget(w)
			continue
		}
		failure = cmp.Or(failure, err)
		for _, f := range changed {
			heldUp[f] = true
		}
	}
	return failure
}

func (l *Library) forget(w *waitingEdit) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queue.waiting = slices.DeleteFunc(l.queue.waiting, func(other *waitingEdit) bool { return other == w })
}

// noteOutcome schedules a retry after a failure. It calls onUnsaved when writing
// starts to fail, and when it works again.
func (l *Library) noteOutcome(failure error) {
	l.mu.Lock()
	q := &l.queue
	report, isNews := q.onUnsaved, (failure == nil) != (q.failure == nil)
	q.failure = failure
	q.stopRetrying()
	if failure == nil {
		q.pause = 0
	} else if !q.closed {
		q.pause = min(max(2*q.pause, shortestPause), longestPause)
		q.retry = time.AfterFunc(q.pause, l.flushInBackground)
	}
	l.mu.Unlock()
	if isNews && report != nil {
		report(failure)
	}
}
