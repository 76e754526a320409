// Package i18n puts texts into the person's language. English is written in the code.
package i18n

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	locale "github.com/jeandeaual/go-locale"

	"picnic/model"
	"picnic/model/problem"
	"picnic/resources"
)

// texts has the translation of each English text. It is nil for English.
var texts atomic.Pointer[map[string]string]

var chinese = sync.OnceValue(func() (all map[string]string) {
	_ = json.Unmarshal(resources.Chinese, &all) // it is compiled in, and tested
	return all
})

// Use sets the language of all texts from now on.
func Use(language model.Language) {
	if language == model.Chinese || language == model.SystemLanguage && prefersChinese() {
		texts.Store(new(chinese()))
	} else {
		texts.Store(nil)
	}
}

// T translates a text and fills in its values as Sprintf does. The format must
// be a literal, for translators to find.
func T(format string, args ...any) string { return fmt.Sprintf(Named(format), args...) }

// Count translates a number of things. Both formats take the number.
func Count(n int, one, many string) string {
	if n == 1 {
		return fmt.Sprintf(Named(one), n)
	}
	return fmt.Sprintf(Named(many), n)
}

// Named translates the name of something built in, such as a level or an emoji set.
func Named(name string) string {
	if all := texts.Load(); all != nil {
		return cmp.Or((*all)[name], name)
	}
	return name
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
	text := fmt.Sprintf(Named(p.Format), p.Args...)
	if p.Subject != "" {
		text = p.Subject + ": " + text
	}
	return text
}

// prefersChinese reports whether Chinese comes before English among the system's languages.
func prefersChinese() bool {
	preferred, _ := locale.GetLocales() // with none it is English
	for _, name := range preferred {
		switch language, _, _ := strings.Cut(strings.ToLower(name), "-"); language {
		case "zh":
			return true
		case "en":
			return false
		}
	}
	return false
}
