// Package localetest checks the Chinese of the messages that a program links.
package localetest

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// IsServers reports whether a message is one that only mazejudge-server links.
func IsServers(id message.ID) bool {
	return strings.HasPrefix(string(id), "server.") || strings.HasPrefix(string(id), "site.")
}

// CheckChinese checks every message that the test links. Chinese whose id isOwn accepts must also have a message.
func CheckChinese(t *testing.T, isOwn func(message.ID) bool) {
	t.Run("every message has its arguments", checkArguments)
	t.Run("what must be typed is kept", checkTypedWords)
	t.Run("nothing is left over", func(t *testing.T) { checkLeftovers(t, isOwn) })
}

var argumentInTemplate = regexp.MustCompile(`\{([a-z_]+)(:[^{}]+)?\}`)

// argumentsOf returns a template's sorted arguments. A user's text that English quotes must be quoted in all.
func argumentsOf(template string) []string {
	names := map[string]bool{}
	for _, match := range argumentInTemplate.FindAllStringSubmatch(template, -1) {
		name := match[1]
		if match[2] == ":quoted" {
			name += match[2]
		}
		names[name] = true
	}
	return slices.Sorted(maps.Keys(names))
}

func checkArguments(t *testing.T) {
	english := message.English()
	chinese := locale.Chinese.Catalogue()
	for _, id := range slices.Sorted(maps.Keys(english)) {
		want := argumentsOf(english[id])
		got := argumentsOf(chinese[id])
		switch {
		case chinese[id] == "":
			t.Errorf("%s has no Chinese: %q", id, english[id])
		case !slices.Equal(got, want):
			t.Errorf("%s has the arguments %v in Chinese, and %v in English", id, got, want)
		}
	}
}

func checkLeftovers(t *testing.T, isOwn func(message.ID) bool) {
	english := message.English()
	for id := range locale.Chinese.Catalogue() {
		if isOwn(id) && english[id] == "" {
			t.Errorf("%s is in Chinese, and is no message", id)
		}
	}
}

func checkTypedWords(t *testing.T) {
	typed := regexp.MustCompile(`--[a-z][a-z-]+|\b[a-z]+(?:_[a-z]+)+\b|\b[a-z]+\.(?:toml|csv|md|zip|json|html)\b`)
	chinese := locale.Chinese.Catalogue()
	for id, template := range message.English() {
		for _, word := range typed.FindAllString(argumentInTemplate.ReplaceAllString(template, ""), -1) {
			if chinese[id] != "" && !strings.Contains(chinese[id], word) {
				t.Errorf("%s lacks %s in Chinese", id, word)
			}
		}
	}
}
