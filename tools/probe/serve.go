//go:build !js

package probe

import (
	"bufio"
	"os"

	"github.com/go-json-experiment/json/jsontext"
)

// Serve answers questions, one a line on standard input, until that ends.
func Serve() {
	var m meter
	out := jsontext.NewEncoder(os.Stdout, Encoding)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if m.answer(lines.Text(), out) != nil {
			return
		}
	}
}
