package pace

import (
	"bytes"
	"runtime"
	"sync"
	"syscall/js"
	"time"

	"picnic/resources/page"
)

const slice = 8 * time.Millisecond

// The browser gets its thread back only when every goroutine waits, so all that
// yield wait for the same message. Nothing else runs while one of them does.
var (
	sliceEnd time.Time
	nextTurn chan struct{}
)

var messages = sync.OnceValue(func() js.Value {
	channel := page.New("MessageChannel")
	channel.Get("port1").Set("onmessage", page.Callback(func(js.Value) {
		sliceEnd = time.Now().Add(slice)
		close(nextTurn)
		nextTurn = nil
	}))
	return channel.Get("port2")
})

// Yield is for a loop to call every millisecond or so. It lets the browser, and the
// UI thread, have a turn once the work has run for a while.
func Yield() {
	if time.Now().Before(sliceEnd) {
		return
	}
	if isUIThread() { // whose work must not be seen half done
		sliceEnd = time.Now().Add(slice)
		return
	}
	if nextTurn == nil {
		nextTurn = make(chan struct{})
		messages().Call("postMessage", nil)
	}
	<-nextTurn
}

func isUIThread() bool {
	const main = "goroutine 1 "
	var stack [len(main)]byte
	runtime.Stack(stack[:], false)
	return bytes.Equal(stack[:], []byte(main))
}
