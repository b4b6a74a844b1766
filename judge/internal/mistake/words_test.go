package mistake_test

import (
	"os"
	"regexp"
	"testing"

	"example.com/mazejudge/judge"
)

func TestEveryCodeHasAPhraseOfItsOwn(t *testing.T) {
	catalogue, err := os.ReadFile("code.go")
	if err != nil {
		t.Fatal(err)
	}
	codes := []string{judge.NeedsEncoding}
	for _, match := range regexp.MustCompile(`\bCode += "(.+?)"`).FindAllSubmatch(catalogue, -1) {
		codes = append(codes, string(match[1]))
	}
	if len(codes) < 40 {
		t.Fatalf("only %d codes were found", len(codes))
	}
	for _, code := range codes {
		id := judge.MistakeWords(code).ID()
		if string(id) != "mistake."+code {
			t.Errorf("the phrase of %s has the id %q", code, id)
		}
	}
}

func TestTheCodeOfALaterReleaseStandsForItself(t *testing.T) {
	got := judge.MistakeWords("not-yet-known").String()
	if got != "not-yet-known" {
		t.Errorf("got %q", got)
	}
}
