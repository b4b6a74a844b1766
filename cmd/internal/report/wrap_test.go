package report

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestChineseBreaksBetweenCharactersButNotBeforePunctuation(t *testing.T) {
	wall := func(count int) string { return strings.Repeat("墙", count) }
	long := "mazejudge run " + strings.Repeat("a ", 40) + "b"
	for text, want := range map[string]string{
		wall(45):                           wall(39) + "\n" + wall(6),
		wall(45) + "。":                     wall(39) + "\n" + wall(6) + "。",
		wall(39) + "，墙":                    wall(38) + "\n墙，墙",
		wall(38) + "（墙）。":                  wall(38) + "\n（墙）。",
		wall(36) + " visited 墙。":           wall(36) + "\nvisited 墙。",
		wall(35) + " --file NAME。":         wall(35) + "\n--file NAME。",
		wall(36) + " 作业/a.c。":              wall(36) + "\n作业/a.c。",
		wall(28) + "：mazejudge verify 作业三": wall(28) + "：\nmazejudge verify 作业三",
		"墙：" + long:                        "墙：\n" + long,
	} {
		if got := Wrap(text, ""); got != want+"\n" {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestWrappingLosesNothingAndFitsAScreen(t *testing.T) {
	parts := rapid.SampledFrom([]string{"迷", "最短路径", "墙，", "步。", "（空地）", " queue ", " a.c：", " 2×3 "})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(parts, 1, 120).Draw(t, "parts"), "")
		got := Wrap(text, "  ")
		squeezed := strings.NewReplacer(" ", "", "\n", "")
		if squeezed.Replace(got) != squeezed.Replace(text) || strings.Count(got, "queue") != strings.Count(text, "queue") {
			t.Fatal(got)
		}
		for line := range strings.Lines(got) {
			first, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
			if Width(line) >= screenWidth || strings.ContainsRune(closingMarks, first) {
				t.Fatal(got)
			}
		}
	})
}

func TestALineIsCutByItsWidth(t *testing.T) {
	for line, want := range map[string]string{"abcdef": "abcdef", "abcdefg": "abcde…", "最短路径": "最短…"} {
		if got := cut(line, 6); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
