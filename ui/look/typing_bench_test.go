package look_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"picnic/ui/look"
)

// script is how the words of a language are made, as far as breaking lines goes.
type script struct {
	name        string
	first, last rune
	longest     int
	between     string
}

var scripts = []script{
	{"English", 'a', 'z', 9, " "},
	{"Chinese", '一', '一' + 1500, 2, ""},
	{"Hebrew", 'א', 'ת', 7, " "},
}

// letter returns one paragraph of so many characters, from a vocabulary of a thousand words.
func (s script) letter(length int) string {
	random := rand.New(rand.NewPCG(1, 2))
	words := make([]string, 1000)
	for i := range words {
		for range 1 + random.IntN(s.longest) {
			words[i] += string(s.first + random.Int32N(s.last-s.first))
		}
	}
	var text strings.Builder
	for count := 0; count < length; {
		word := words[random.IntN(len(words))] + s.between
		text.WriteString(word)
		count += utf8.RuneCountInString(word)
	}
	return string([]rune(text.String())[:length])
}

// forEachLetter runs a benchmark at two lengths, whose times should differ by about four.
func forEachLetter(b *testing.B, run func(b *testing.B, window fyne.Window, letter string)) {
	for _, s := range scripts {
		for _, size := range []struct {
			name   string
			length int
		}{{"2475", 2475}, {"9900", 9900}} {
			b.Run(s.name+"/"+size.name, func(b *testing.B) {
				app := test.NewTempApp(b)
				app.Settings().SetTheme(look.Theme{})
				fyne.MeasureText(s.letter(9), 15, fyne.TextStyle{}) // reads the fonts
				run(b, app.NewWindow(""), s.letter(size.length))
			})
		}
	}
}

func BenchmarkTypeInALetter(b *testing.B) {
	forEachLetter(b, func(b *testing.B, window fyne.Window, letter string) {
		field := look.NewEntry("", letter, nil).Tall(5)
		window.SetContent(field)
		window.Resize(fyne.NewSize(320, 140))
		window.Canvas().Focus(field)
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
		keys := []rune(letter)
		for i := 0; b.Loop(); i++ {
			field.TypedRune(keys[i%len(keys)])
			if i%20 == 19 {
				field.SetText(letter)
			}
		}
	})
}

func BenchmarkShowALetter(b *testing.B) {
	forEachLetter(b, func(b *testing.B, _ fyne.Window, letter string) {
		for i := 0; b.Loop(); i++ {
			text := look.Body(letter)
			text.Scale += float32(i+1) / 10_000 // a size of which Fyne remembers no measures
			text.Resize(fyne.NewSize(300, text.HeightFor(300)))
		}
	})
}
