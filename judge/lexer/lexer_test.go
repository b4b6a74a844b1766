package lexer_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/mazejudge/judge/lexer"
)

func ExampleTokens() {
	for token := range lexer.Tokens("python", "n //= 2  # half\nprint(n)") {
		fmt.Printf("%d:%s|", token.Line, token.Text)
	}
	// Output: 1:n|1://=|1:2|1:# half|2:print|2:(|2:n|2:)|
}

var letters = map[lexer.Kind]string{
	lexer.Word: "w", lexer.Number: "n", lexer.Quoted: "q", lexer.Mark: "m", lexer.Comment: "c",
}

func TestEachSyntaxKeepsItsCommentsAndStringsWhole(t *testing.T) {
	for _, test := range []struct{ syntax, text, kinds string }{
		{"c", `a[i]<=1'000 /* " */ '"' "\"//" // b`, "wmwmmncqqc"},
		{"c", "x = 0x3f+2.5e3; 迷宫++", "wmnmnmwm"},
		{"c", "\"open\nnext /* never closed", "qwc"},
		{"c", "\"\x81\\\" x", "qw"}, // one character of GBK
		{"go", "`a\\` b", "qw"},
		{"java", `""" " """ 'x'`, "qq"},
		{"javascript", "'a b' `c\nd` e===f", "qqwmw"},
		{"php", "$n # one\n// two", "wcc"},
		{"python", "f'{a}' '''x\n'y''' 7//2", "wqqnmn"},
		{"rust", "&'a str, 0..n, 'b'", "mmwwmnmmwmq"},
		{"unknown", `"a" // b`, "mwmmw"},
	} {
		var kinds string
		for token := range lexer.Tokens(test.syntax, test.text) {
			kinds += letters[token.Kind]
		}
		if kinds != test.kinds {
			t.Errorf("%s %q: got %s, want %s", test.syntax, test.text, kinds, test.kinds)
		}
	}
}

func FuzzTokensCoverAllButWhiteSpace(f *testing.F) {
	for _, text := range []string{"", "a\n/* b\n*/ 'c' \"d\\", "1'2'", "'''", "\"\x81"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, syntax := range []string{"c", "python", "go"} {
			end := 0
			for token := range lexer.Tokens(syntax, text+" ") {
				before := (text + " ")[:token.Offset]
				skipsText := strings.ContainsFunc(before[end:], func(r rune) bool { return r > ' ' })
				if skipsText || token.Text == "" || token.Line != 1+strings.Count(before, "\n") {
					t.Fatalf("%s: %+v after %q", syntax, token, before)
				}
				end = token.End()
			}
		}
	})
}
