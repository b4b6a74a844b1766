package statement_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"pgregory.net/rapid"

	"example.com/mazejudge/cmd/internal/anyformat"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/problems"
)

const chineseStory = "走出迷宫。\n\n"

func TestAProblemHasTheLanguageOfItsStatementOrElseOfItsTitle(t *testing.T) {
	for _, test := range []struct {
		title, text string
		want        locale.Locale
	}{
		{"A maze", chineseStory + allFour, locale.Chinese},
		{"迷宫", "Find the way.\n\n" + allFour, locale.English},
		{"迷宫", allFour, locale.Chinese},
		{"迷宫", "", locale.Chinese},
		{"", allFour, locale.English},
	} {
		p := small(test.text).changed(t, "[limits]", "title = '"+test.title+"'\n[limits]").load(t)
		if got := statement.LocaleOf(p); got != test.want {
			t.Errorf("%+v is in %q", test, got)
		}
	}
	untitled := small(allFour).load(t)
	untitled.Name, untitled.Title = "第三次作业", "第三次作业"
	if got := statement.LocaleOf(untitled); got != locale.English {
		t.Errorf("a folder's name gives %q", got)
	}
}

var (
	codeOrTag = regexp.MustCompile(`(?s)<pre>.*?</pre>|</?(strong|p|ul|li|h\d)>`)
	codeSpan  = regexp.MustCompile(`<code>.*?</code>`)
	// blemish is English, a narrow mark, Markdown that was not read, or a space too many or too few.
	blemish = regexp.MustCompile(`[a-z]{2}|[,;:*]|\.\s|[\p{Han}。，：；、] +[\p{Han}。，：；、]|[。，：；、] |\p{Han}\w|\w\p{Han}`)
)

func mustReadAsChinese(t failer, markdown string) {
	t.Helper()
	var html strings.Builder
	if err := goldmark.Convert([]byte(markdown), &html); err != nil {
		t.Fatalf("%v", err)
	}
	// A line break within a block is rendered as a space.
	rendered := strings.ReplaceAll(strings.ReplaceAll(html.String(), ">\n", ">|"), "\n", " ")
	prose := codeSpan.ReplaceAllString(codeOrTag.ReplaceAllString(rendered, ""), "X")
	if found := blemish.FindString(prose); found != "" {
		t.Fatalf("%q is in:\n%s", found, prose)
	}
}

func TestChineseIsFilledInWithNoEnglishAndNoStraySpace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mustReadAsChinese(t, folderOf(t, anyformat.Format(t), chineseStory+allFour).filled(t))
	})
	varied := small(chineseStory+allFour).changed(t,
		`"length"`, `"moves"`, "points = 40", "points = 40\nhidden = true\nshortest = false\nscoring = 'each'",
		"[limits]", "slip_credit = 75\nhints = 'fix'\n[limits]\noutput = '100001B'")
	mustReadAsChinese(t, varied.filled(t))
	mustSay(t, varied.filled(t), "测试组 `shortest`、`large` 的迷宫", "但在测试组 `shortest` 中")
	withDriver := builtIn(t, "function")
	withDriver["statement.md"] = chineseStory + allFour
	mustReadAsChinese(t, withDriver.filled(t))
}

// fact is a line of an example, a span of code, a placeholder, a number, or the mark of bold text.
var fact = regexp.MustCompile("(?m)^    .*$|`[^`]+`|\\{\\{\\w+\\}\\}|\\d+|\\*\\*")

func TestABuiltInHasTheSameFactsInChinese(t *testing.T) {
	for _, name := range problems.Names() {
		chinese := builtInChinese(t, name)
		got := fact.FindAllString(chinese["statement.md"], -1)
		want := fact.FindAllString(builtIn(t, name)["statement.md"], -1)
		if !slices.Equal(got, want) {
			t.Errorf("%s has\n%q, and in English\n%q", name, got, want)
		}
		languageNames := strings.NewReplacer("JavaScript", "J", "Java", "J", "Python", "P", "Rust", "R", "Go", "G")
		mustReadAsChinese(t, languageNames.Replace(chinese.filled(t)))
	}
}

func TestACopyOfAChineseBuiltInIsChinese(t *testing.T) {
	for _, name := range released {
		files := builtInChinese(t, name)
		story, _, _ := strings.Cut(files["statement.md"], "## 输入格式")
		files["statement.md"] = statement.ForCopy(files.load(t))
		mustSay(t, files["statement.md"], story+"## 输入格式\n\n{{input}}\n", "## 数据范围与计分\n\n{{limits}}\n")
		mustSay(t, files.filled(t), "- `basic`（20 分）：迷宫不超过 10×10。每个迷宫恰有一条通路。\n")
	}
}

func TestAFreshStatementMayBeChinese(t *testing.T) {
	titled := small("").changed(t, "[limits]", "title = '迷宫'\n[limits]")
	mustSay(t, statement.Fresh(titled.load(t)), "# 迷宫\n\n## 题目描述\n\n", "## 样例\n\n{{examples}}")
	chosen := small(statement.FreshIn(small("").load(t), locale.Chinese))
	mustSay(t, chosen.filled(t), "# hw\n", "从标准输入读入数据。")
}

func TestAPhraseWithWideMarksIsNoFault(t *testing.T) {
	files := small(chineseStory+allFour).changed(t, `"-1"`, `"无解，请检查（迷宫）"`)
	files["statement.md"] = files.filled(t)
	mustNotSay(t, files.faults(t), "line")
}
