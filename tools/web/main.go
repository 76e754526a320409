// Command web writes the site that runs Picnic in a browser, and can serve it on this
// machine. Gifts that lie in the folder already are kept.
package main

import (
	"fmt"
	"net/http"
	"os"

	"github.com/spf13/pflag"
)

func main() {
	folder := pflag.String("out", "build/web", "the `DIR` to write")
	tags := pflag.String("tags", "", "more build `TAGS`")
	program := pflag.String("program", "picnic", "the Go `PACKAGE` to run")
	port := pflag.String("serve", "", "then serve it at localhost on a `PORT`")
	pflag.Parse()

	err := build(*folder, *program, *tags)
	if err == nil && *port != "" {
		fmt.Printf("Picnic is at http://localhost:%s/. Ctrl-C stops serving it.\n", *port)
		err = http.ListenAndServe("localhost:"+*port, http.FileServer(http.Dir(*folder)))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func build(folder, program, tags string) error {
	app, err := appFiles(program, tags)
	if err != nil {
		return err
	}
	art, err := artFiles()
	if err != nil {
		return err
	}
	site, err := assemble(app, art)
	if err != nil {
		return err
	}
	return site.replace(folder)
}
