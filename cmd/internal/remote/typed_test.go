package remote

import (
	"strings"
	"testing"

	"example.com/mazejudge/judge/message"
)

func TestAnAddressIsReadAsPeoplePasteIt(t *testing.T) {
	for want, spellings := range map[string][]string{
		"https://judge.example/cs101/hw3": {
			"https://judge.example/cs101/hw3/", "judge.example/cs101/hw3?locale=zh#top", " <judge.example//cs101/hw3> ",
			"HTTPS://Judge.Example:443/cs101/hw3/submissions/7", "“https://judge.example/cs101/hw3”。",
		},
		"http://judge.example/a/b":       {"http://judge.example:80/a/b"},
		"https://judge.example:8443/a/b": {"judge.example:8443/a/b"},
		"http://localhost:8080/a/b":      {"localhost:8080/a/b"},
		"http://127.0.0.1:8080/a/b":      {"127.0.0.1:8080/a/b"},
		"http://[::1]:8080/a/b":          {"[::1]:8080/a/b"},
	} {
		for _, text := range spellings {
			got, err := ParseAssignment(text)
			if err != nil || got.Page() != want {
				t.Errorf("%q gives %q, %v", text, got.Page(), err)
			}
		}
	}
	for _, text := range []string{"", "ftp://h/a/b", "/a/b/c", "https://judge.example@other.example/a/b", "a b/c/d"} {
		_, err := ParseAssignment(text)
		wantsError(t, err, message.BadInput, "is not a server's address")
	}
	for _, text := range []string{"maze", "https://judge.example/cs101/"} {
		_, err := ParseAssignment(text)
		wantsError(t, err, message.BadInput, "names no assignment")
	}
}

func TestOnlyPlainHTTPOffThisMachineIsExposed(t *testing.T) {
	for server, want := range map[Server]bool{
		"http://judge.example": true, "http://localhost.example": true,
		"https://judge.example": false, "http://localhost:8080": false, "http://[::1]:8080": false,
	} {
		if server.IsExposed() != want {
			t.Errorf("%s: want %v", server, want)
		}
	}
}

func TestACodeIsReadAsPeoplePasteIt(t *testing.T) {
	for _, text := range []string{"abcde-fgh23\r\n", "\ufeffABCDE – FGH23", "ＡＢＣＤＥ－ＦＧＨ２３", "'ABCDE\u200bFGH23'"} {
		got, err := ParseCode(text)
		if err != nil || got != "ABCDEFGH23" {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		" \n": "no access code", "访问码 ABCDE": `no "访"`, "\x16ABCDE": `no "\x16"`, strings.Repeat("A", 999): "too long",
	} {
		_, err := ParseCode(text)
		wantsError(t, err, message.BadInput, want)
	}
}
