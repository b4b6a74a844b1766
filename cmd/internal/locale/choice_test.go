package locale

import (
	"runtime"
	"strings"
	"testing"

	"example.com/mazejudge/judge/message"
)

func TestOnlyTheLanguageOfANameCounts(t *testing.T) {
	for name, want := range map[string]Locale{
		"zh": Chinese, "ZH": Chinese, "zh_CN": Chinese, "zh-CN": Chinese, "zh-Hans": Chinese, "zh_CN.UTF-8": Chinese,
		"en": English, "en_US": English, "en.UTF-8": English,
	} {
		got, err := Named("the flag", name)
		if err != nil || got != (Choice{Text: want, Data: want}) {
			t.Errorf("%s gives %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "fr", "zhx", "_zh"} {
		if _, err := Named("the flag", name); message.KindOf(err) != message.BadInput {
			t.Errorf("%q gives %v", name, err)
		}
	}
}

func TestTheSystemIsReadAsGettextDoesAndLeavesDataEnglish(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such variables")
	}
	for settings, want := range map[string]Choice{
		"":                                    {Text: English},
		"LANG=zh_CN.UTF-8":                    {Text: Chinese},
		"LANG=zh_CN.GBK":                      {Text: English},
		"LANG=fr_FR.UTF-8":                    {Text: English},
		"LANG=zh_CN LC_MESSAGES=en_US":        {Text: English},
		"LC_MESSAGES=en_US LC_ALL=zh_CN.utf8": {Text: Chinese},
		"LANG=en_US LANGUAGE=fr:zh_CN:en":     {Text: Chinese},
		"LANG=zh_CN LANGUAGE=en:zh":           {Text: English},
		"LC_ALL=C.UTF-8 LANGUAGE=zh":          {Text: English},
		"LANGUAGE=zh":                         {Text: English},
		"LANG=zh_CN MAZEJUDGE_LOCALE=en":      {Text: English, Data: English},
		"LC_ALL=C MAZEJUDGE_LOCALE=zh":        {Text: Chinese, Data: Chinese},
	} {
		for _, name := range []string{Variable, "LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		got, err := FromEnvironment()
		if err != nil || got != want {
			t.Errorf("%s gives %v, %v", settings, got, err)
		}
	}
}
