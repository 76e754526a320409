// Package i18n puts texts into the person's language. English is written in the code.
package i18n

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/go-json-experiment/json"

	"picnic/model/problem"
	"picnic/resources"
)

// Load gives Fyne Picnic's text in the system's language.
func Load() error {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	switch language {
	case "en": // the keys themselves
		return nil
	case "zh":
		return lang.AddTranslationsForLocale(resources.Chinese, "zh-Hans")
	}
	// Fyne logs each text that a language lacks, so the others get English as theirs.
	var texts map[string]string
	if err := json.Unmarshal(resources.Chinese, &texts); err != nil {
		return err
	}
	for key := range texts {
		texts[key] = key
	}
	english, err := json.Marshal(texts)
	if err != nil {
		return err
	}
	return lang.AddTranslationsForLocale(english, fyne.Locale(language))
}

// T translates a text and fills in its values as Sprintf does. The format must
// be a literal, for translators to find.
func T(format string, args ...any) string { return fmt.Sprintf(lang.L(format), args...) }

// Count translates a number of things. Both formats take the number.
func Count(n int, one, many string) string {
	if n == 1 {
		many = one
	}
	return fmt.Sprintf(lang.L(many), n)
}

// Named translates the name of something built in, such as a level or an emoji set.
func Named(name string) string {
	if strings.Contains(name, "{{") { // lang would run it as a template
		return name
	}
	return lang.L(name)
}

// Explain puts an error into the person's language.
func Explain(err error) string {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		const most = 20
		all := several.Unwrap()
		var lines []string
		for _, one := range all[:min(most, len(all))] {
			lines = append(lines, Explain(one))
		}
		if len(all) > most {
			lines = append(lines, T("…and %d more.", len(all)-most))
		}
		return strings.Join(lines, "\n")
	}
	p := problem.From(err)
	text := fmt.Sprintf(lang.L(p.Format), p.Args...)
	if p.Subject != "" {
		text = p.Subject + ": " + text
	}
	return text
}
