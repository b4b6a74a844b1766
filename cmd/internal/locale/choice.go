package locale

import (
	"os"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// Variable is the environment variable that names a locale.
const Variable = "MAZEJUDGE_LOCALE"

// A Choice has the locales of one command. The zero value speaks English.
type Choice struct {
	// Text is for screens and pages.
	Text Locale
	// Data is for the sentences in JSON and CSV. Scripts read those, so it never follows the system.
	Data Locale
}

var unknownLocale = message.Define("locale.unknown", "{where} must be en or zh, not {name:quoted}")

// Named returns the choice of a user who gave a name in a flag or a variable. With an error, it is the system's.
func Named(where, name string) (Choice, error) {
	l, isKnown := Parse(name)
	if !isKnown {
		return Choice{Text: system()}, unknownLocale.Text("where", where).Text("name", name).Err(message.BadInput)
	}
	return Choice{Text: l, Data: l}, nil
}

// FromEnvironment returns the choice of a user who gave no flag.
func FromEnvironment() (Choice, error) {
	name := os.Getenv(Variable)
	if name == "" {
		return Choice{Text: system()}, nil
	}
	return Named(Variable, name)
}

// Parse reads a name such as zh, zh-Hans or zh_CN.UTF-8. Only its language counts.
func Parse(name string) (l Locale, isKnown bool) {
	l = Locale(languageOf(name))
	if !slices.Contains(All(), l) {
		return English, false
	}
	return l, true
}

func languageOf(name string) string {
	end := strings.IndexAny(name, "_-.@")
	if end >= 0 {
		name = name[:end]
	}
	return strings.ToLower(strings.TrimSpace(name))
}

// FirstSpoken returns the first of a user's languages that mazejudge speaks, or else English.
func FirstSpoken(names []string) Locale {
	for _, name := range names {
		l, isKnown := Parse(name)
		if isKnown {
			return l
		}
	}
	return English
}

// Tag is the locale's name in a page. Browsers choose the shapes of Chinese characters by it.
func (l Locale) Tag() string {
	if l == Chinese {
		return "zh-CN"
	}
	return "en"
}
