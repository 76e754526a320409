package i18n

import (
	"bytes"
	"log"
	"os"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"picnic/model"
)

// speaking has the system list some languages, as LANGUAGE does on Linux.
func speaking(t *testing.T, languages string) (play string) {
	t.Setenv("LC_ALL", "fr_FR.UTF-8")
	t.Setenv("LANGUAGE", languages)
	Use(model.SystemLanguage)
	return T("Play")
}

func TestEveryLanguageGetsOneOfPicnicsAndLogsNothing(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	chinese, _ := language.Chinese.Base()
	all := display.Values.Tags()
	for _, tag := range all {
		base, _, _ := tag.Raw()
		if got := speaking(t, tag.String()); (got != "Play") != (base == chinese) {
			t.Errorf("%v gets %q", tag, got)
		}
	}
	if len(all) < 500 || logged.Len() > 0 {
		t.Errorf("%d languages logged %q", len(all), &logged)
	}
}

func TestTheFirstLanguageThatPicnicHasIsTaken(t *testing.T) {
	for languages, isChinese := range map[string]bool{
		"zh_Hant_TW:en": true, "zh_TW.UTF-8:en_US": true, "mi:zh_CN:en": true, "en_GB:zh_CN": false, "pt_BR": false, "C": false, "": false, "-:_": false,
	} {
		if got := speaking(t, languages); (got != "Play") != isChinese {
			t.Errorf("%q gets %q", languages, got)
		}
	}
}
