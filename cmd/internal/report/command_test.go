package report

import "testing"

func TestAWordIsQuotedForBothShellsOfWindowsWhereThatCanBeDone(t *testing.T) {
	for word, want := range map[string]string{
		`C:\Users\ZHANG~1\a.in`: `C:\Users\ZHANG~1\a.in`,
		`迷宫.cpp`:                `迷宫.cpp`,
		`it's (1) & 2.c`:        `"it's (1) & 2.c"`,
		`a,b.c`:                 `"a,b.c"`,
		`my work\`:              `"my work"`,
		`$(it’s 'x').c`:         `'$(it’’s ''x'').c'`,
	} {
		if got := quotedForWindows(word); got != want {
			t.Errorf("%s is written %s, want %s", word, got, want)
		}
	}
}
