package look

// Input is a system's own text field, which is laid over an Entry while that has the focus.
type Input interface {
	Begin(entry *Entry)
	End(entry *Entry)
}

// SystemInput is nil wherever Fyne can take all typing itself.
var SystemInput Input
