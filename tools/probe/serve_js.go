package probe

import (
	"strings"
	"syscall/js"

	"github.com/go-json-experiment/json/jsontext"
)

// Serve gives the page a function, askPicnic(question, answered).
func Serve() {
	var m meter
	js.Global().Set("askPicnic", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		go func() {
			var answer strings.Builder
			_ = m.answer(arguments[0].String(), jsontext.NewEncoder(&answer, Encoding)) // the test cannot read what is missing
			arguments[1].Invoke(answer.String())
		}()
		return nil
	}))
}
