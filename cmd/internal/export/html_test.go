package export

import (
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/locale"
)

func TestStatementsBecomePages(t *testing.T) {
	for markdown, want := range map[string]string{
		"":                        "</style>\n<h1>A &amp; B</h1>\n",
		"# Own\r\n\r\none\r\ntwo": "</style>\n<h1>Own</h1>\n<p>one\ntwo</p>",
		"`<b>` 10<sup>3</sup>":    "<code>&lt;b&gt;</code> 10<sup>3</sup>",
		"| a |\n|---|\n| 1 |":     "<td>1</td>",
		"走出\n迷宫，\n用\nBFS\n即可":     "<p>走出迷宫，用\nBFS\n即可</p>",
		"- **墙。**\n  空地":          "<strong>墙。</strong>空地",
		"**注意：**不要走**`#`**格子":     "<strong>注意：</strong>不要走<strong><code>#</code></strong>格子",
		"2 ** 3 个，4 ** 5 个":       "2 ** 3 个，4 ** 5 个",
	} {
		got := string(htmlPage("A & B", markdown, locale.Chinese))
		if !strings.Contains(got, want) {
			t.Errorf("%q becomes\n%s\nwant %q", markdown, got, want)
		}
	}
}
