//go:build !js

package device

import (
	"context"
	"errors"
	"io"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"picnic/model/problem"
	"picnic/ui/i18n"
	"picnic/ui/shell"
)

// phone uses the pickers of Android and iOS, which give streams.
type phone struct {
	installed
	app *shell.App
}

// Watch also writes what is waiting, as leaving is the last sure chance.
func (p phone) Watch(left, entered func()) {
	p.installed.Watch(func() {
		left()
		_ = p.app.Library.Flush() // a failure shows in the banner
	}, entered)
}

func (phone) Traits() shell.Traits {
	traits := shell.Traits{
		Handheld: true, OnePhotoAtATime: true, GivesClipboard: true,
		PhotoAdvice:    i18n.T("Photos stay on this device."),
		StorageWarning: i18n.T("Uninstalling Picnic erases all its levels and photos."),
	}
	if runtime.GOOS == "ios" {
		traits.PhotoAdvice = i18n.T("Picnic reads photos from Files. In Photos, tap Share and then Save to Files first.")
	}
	return traits
}

// ChoosePack has no filter, since iOS drops the ending of an exported file.
func (p phone) ChoosePack(chosen func(shell.File)) {
	dialog.ShowFileOpen(func(stream fyne.URIReadCloser, err error) {
		p.app.Fail(err)
		if stream != nil && err == nil {
			chosen(shell.File{Name: stream.URI().Name(), OpensOnce: true, Open: func() (io.ReadCloser, error) { return stream, nil }})
		}
	}, p.app.Window)
}

func (p phone) ChoosePhotos(chosen func([]shell.File)) {
	p.ChoosePack(func(file shell.File) { chosen([]shell.File{file}) })
}

func (p phone) Save(pack shell.Export) {
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		p.app.Fail(err)
		if stream != nil && err == nil {
			SaveTo(p.app, stream, pack)
		}
	}, p.app.Window)
	picker.SetFileName(fileStem(pack.Name) + endingOf(pack))
	picker.Show()
}

// SaveTo fills and closes a stream, as a phone gives. It leaves no half-written file.
func SaveTo(app *shell.App, stream fyne.URIWriteCloser, pack shell.Export) {
	app.Task(pack.Title, func(ctx context.Context, progress func(done, total int)) (func(), error) {
		name := stream.URI().Name()
		err := app.Library.ExportStream(ctx, stream, func(w io.Writer) error { return pack.Write(ctx, w, progress) })
		if err := errors.Join(err, stream.Close()); err != nil {
			_ = storage.Delete(stream.URI()) // a phone may not allow it; the message stands either way
			return nil, problem.About(name, err)
		}
		return func() { pack.Done(name) }, nil
	})
}
