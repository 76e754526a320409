package page

import (
	"sync"
	"syscall/js"
)

// Worker is a script on a thread of its own. It is sent a function's name, its arguments,
// and a port on which to answer with a value or an error.
type Worker struct {
	thread js.Value
	// failed is closed if the script cannot be run.
	failed chan struct{}
}

// NewWorker starts a script of the site.
func NewWorker(address string) *Worker {
	w := &Worker{New("Worker", address), make(chan struct{})}
	fail := sync.OnceFunc(func() { close(w.failed) })
	Listen(w.thread, "error", func(js.Value) { fail() })
	return w
}

// Call waits for one of the worker's functions. An Array among the arguments moves there.
func (w *Worker) Call(name string, arguments ...any) (js.Value, error) {
	channel := New("MessageChannel")
	port := channel.Get("port1")
	answers := make(chan js.Value, 1)
	stop := Listen(port, "message", func(event js.Value) { answers <- event.Get("data") })
	defer stop()
	port.Call("start")
	defer port.Call("close")

	moved := List{channel.Get("port2")}
	for _, argument := range arguments {
		if array, ok := argument.(js.Value); ok && array.InstanceOf(js.Global().Get("Uint8Array")) {
			moved = append(moved, array.Get("buffer"))
		}
	}
	w.thread.Call("postMessage", Object{"name": name, "args": arguments}, moved)
	select {
	case <-w.failed:
		return js.Undefined(), ErrOffline
	case answer := <-answers:
		if thrown := answer.Get("error"); thrown.Truthy() {
			return js.Undefined(), ErrorOf(thrown)
		}
		return answer.Get("value"), nil
	}
}
