package page

import "syscall/js"

// Lock is a Web Lock that this tab holds. All tabs share one of each name, and it ends with its tab.
type Lock struct {
	release js.Value
	ended   chan error
}

// TakeLock waits for a lock, with the options of navigator.locks.request.
func TakeLock(name string, options Object) (*Lock, error) {
	lock := &Lock{ended: make(chan error, 1)}
	keepRelease := Callback(func(resolve js.Value) { lock.release = resolve })
	defer keepRelease.Release()
	untilReleased := New("Promise", keepRelease)

	granted := make(chan struct{})
	hold := js.FuncOf(func(js.Value, []js.Value) any {
		close(granted)
		return untilReleased
	})
	defer hold.Release()
	go func() {
		_, err := Await(Navigator().Get("locks").Call("request", name, options, hold))
		lock.ended <- err
	}()
	select {
	case <-granted:
		return lock, nil
	case err := <-lock.ended:
		return nil, err
	}
}

// Release lets the next tab have the lock.
func (l *Lock) Release() { l.release.Invoke() }

// AwaitEnd waits until the lock is released. It returns an error if another tab has stolen it.
func (l *Lock) AwaitEnd() error { return <-l.ended }
