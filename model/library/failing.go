package library

// FailsToSave reports whether the last try to write a change has failed.
func (l *Library) FailsToSave() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.queue.failure != nil
}
