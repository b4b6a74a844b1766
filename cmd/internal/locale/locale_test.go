package locale

import (
	"regexp"
	"strings"
	"testing"

	_ "example.com/mazejudge/judge" // for its messages
	"example.com/mazejudge/judge/message"
)

var argument = regexp.MustCompile(`\{[a-z_]+`)

func TestEachHintEndsAMessageThatExists(t *testing.T) {
	for id, worded := range English.ForOneSource() {
		template := message.English()[id]
		if template == "" || !strings.HasPrefix(worded, strings.TrimSuffix(template, ".")) {
			t.Errorf("%s is %q, and was %q", id, worded, template)
		}
		for _, name := range argument.FindAllString(worded, -1) {
			if !strings.Contains(template, name) {
				t.Errorf("%s has no argument %s}", id, name)
			}
		}
	}
	if got := English.Wording()["advice.encoding"]; !strings.HasSuffix(got, "name the encoding, as in --encoding gbk.") {
		t.Error(got)
	}
	if got := English.Wording()["source.unknown-ending"]; got != "" {
		t.Errorf("grade has no --lang, but says %q", got)
	}
}

func TestTheLibraryNamesNoFlagAndNoCommand(t *testing.T) {
	flagOrCommand := regexp.MustCompile(` --[a-z]|: mazejudge [a-z]`)
	for id, template := range message.English() {
		if flagOrCommand.MatchString(template) && !strings.HasPrefix(string(id), "hint.") {
			t.Errorf("%s: %s", id, template)
		}
	}
}
