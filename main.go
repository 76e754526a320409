// Picnic is picture games that people make for their own family.
package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/storage"

	"picnic/editor"
	"picnic/model"
	"picnic/ui"
	"picnic/ui/look"
	"picnic/ui/shell"
	"picnic/ui/sound"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "picnic:", err)
		os.Exit(1)
	}
}

func run(paths []string) error {
	app.SetMetadata(fyne.AppMetadata{ID: "family.picnic.games", Name: "Picnic", Version: "1.0.0", Migrations: map[string]bool{"fyneDo": true}})
	fyneApp := app.New()
	if err := look.LoadTranslations(); err != nil {
		return err
	}
	var files []fyne.URI
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		files = append(files, storage.NewFileURI(absolute))
	}
	library, err := model.Open(cmp.Or(os.Getenv("PICNIC_HOME"), filepath.Join(fyneApp.Storage().RootURI().Path(), "library")))
	if err != nil {
		return err
	}
	picnic := shell.New(fyneApp.NewWindow("Picnic"), library, sound.New())
	return picnic.Run(func() { ui.Start(picnic, editor.For(picnic), files) })
}
