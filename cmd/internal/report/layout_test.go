package report

import (
	"strings"
	"testing"
)

func TestWrappedLinesFitAScreenInWideCharactersToo(t *testing.T) {
	got := Wrap(strings.Repeat("迷宫迷宫 ", 10)+"\x1b", "  ")
	want := "  " + strings.Repeat("迷宫迷宫 ", 7) + "迷宫迷宫\n  迷宫迷宫 迷宫迷宫 \\x1b\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAnExcerptNeverHidesJustOneLine(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb\nc\n":    " a\n b\n c\n",
		"a\nb\nc\nd\n": " a\n b\n … and more\n",
	} {
		if got := excerpt(text, " ", 2, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
