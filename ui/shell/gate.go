package shell

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"picnic/ui/i18n"
	"picnic/ui/look"
)

// Gate does something for grown-ups. With the child lock on, it first asks for
// four digits that are written as words: a toddler cannot read them, and has
// one chance in thousands of hitting them. It is a convenience, not security.
func (a *App) Gate(do func()) {
	if !a.Settings().ChildLock {
		do()
		return
	}
	names := strings.Fields(i18n.T("one two three four five six seven eight nine")) // go-i18n reserves "one" and "two" as keys
	code := rand.Perm(len(names))[:4]
	var words []string
	for _, digit := range code {
		words = append(words, names[digit])
	}
	dots := look.Title(" ").Centred().In(look.Teal)
	var sheet *Sheet
	var keys []fyne.CanvasObject
	typed, right := 0, true
	for digit := range names {
		keys = append(keys, look.NewButton(strconv.Itoa(digit+1), "", func() {
			right, typed = right && code[typed] == digit, typed+1
			dots.SetText(strings.Repeat("•", typed))
			if typed < len(code) {
				return
			}
			sheet.Close()
			if right {
				do()
			} else {
				a.Say(i18n.T("Those were not the numbers."))
			}
		}))
	}
	question := look.Heading(strings.Join(words, " · ")).Centred()
	pad := look.Narrow(280, look.Grid(80, keys...))
	sheet = a.Sheet(i18n.T("Grown-ups: tap these numbers"), look.Column(4, question, dots, pad))
}

// Gated returns a func that does something for grown-ups.
func (a *App) Gated(do func()) func() { return func() { a.Gate(do) } }
