package statement

import (
	"strings"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
)

func forWeb(t *testing.T, written string) Web {
	files, _ := problems.Open("maze")
	p, err := judge.Load(files, "maze")
	if err != nil {
		t.Fatal(err)
	}
	p.Statement = written
	web, err := ForWeb(p, files)
	if err != nil {
		t.Fatal(err)
	}
	return web
}

func TestAStatementOnTheWebRunsAndLoadsNothing(t *testing.T) {
	for written, want := range map[string]string{
		"a <img src=x onerror=b()> c":           "<p>a &lt;img src=x onerror=b()&gt; c</p>",
		"<script>\nb()\n</script>":              `<pre tabindex="0">&lt;script&gt;` + "\nb()\n&lt;/script&gt;</pre>",
		"a vector<int> v":                       "<p>a vector&lt;int&gt; v</p>",
		"10<sup>3</sup> <sup onclick=b()>":      "<p>10<sup>3</sup> &lt;sup onclick=b()&gt;</p>",
		"![a map](https://example.org/m.png)":   "<p>[a map]</p>",
		"[a](javascript:b())":                   `<p><a href="">a</a></p>`,
		"<!-- a note -->\n\nb<!-- c -->":        "<p>b</p>",
		"a <!-- b\n\nc --> `<!-- d -->` <!-- e": "<p>a  <code>&lt;!-- d --&gt;</code></p>",
		"\ufeff# a\r\n":                         "<h3>a</h3>",
	} {
		got := strings.TrimSpace(string(forWeb(t, written).Parts[0]))
		if got != want {
			t.Errorf("%q gives %q, want %q", written, got, want)
		}
	}
}

func TestTheExamplesOfAStatementOnTheWebStandAtTheirPlaceholder(t *testing.T) {
	for written, parts := range map[string]int{"a\n{{examples}}\nb": 2, "my own examples": 1, "": 2} {
		web := forWeb(t, written)
		if len(web.Parts) != parts || len(web.Examples) != 2 || web.Examples[0].Input != "2 3\n3 0 4\n1 1 1\n" {
			t.Errorf("%q gives %+v", written, web)
		}
	}
}
