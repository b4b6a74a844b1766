package catalog

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/problems"
)

func contentOf(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	content := map[string]string{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		content[name] = string(data)
		return err
	}))
	return content
}

func TestInChineseOnlyTheTitleAndTheStatementDiffer(t *testing.T) {
	all, err := BuiltIn()
	must(t, err)
	for _, english := range all {
		digest := english.Digest()
		chinese := english.In(locale.Chinese)
		must(t, chinese.Validate())
		if locale.OfText(chinese.Title) != locale.Chinese || !strings.HasPrefix(chinese.Statement, "# "+chinese.Title+"\n") {
			t.Errorf("%s has the title %q", english.Name, chinese.Title)
		}
		want := contentOf(t, english.Files)
		want["statement.md"] = chinese.Statement
		want["problem.toml"] = strings.Replace(want["problem.toml"], english.Title, chinese.Title, 1)
		if !reflect.DeepEqual(contentOf(t, chinese.Files), want) {
			t.Errorf("%s has other files in Chinese", english.Name)
		}
		for i, c := range english.Cases() {
			if chinese.Cases()[i].Fingerprint() != c.Fingerprint() {
				t.Errorf("%s has another %s in Chinese", english.Name, c.Name)
			}
		}
		if english.In(locale.English) != english || open(t, english.Name).Digest() != digest {
			t.Errorf("%s has changed in English", english.Name)
		}
	}
}

func TestOnlyAWholeBuiltInProblemIsTranslated(t *testing.T) {
	t.Chdir(t.TempDir())
	copyOfSteps(t, "steps")
	builtIn := open(t, problems.Names()[0])
	ruled, err := builtIn.WithRuleOf("basic")
	must(t, err)
	mazes, err := builtIn.Cases()[0].Mazes()
	must(t, err)
	for _, p := range []*Problem{open(t, "steps"), ruled, builtIn.WithOnly("mine", mazes)} {
		if p.In(locale.Chinese) != p {
			t.Errorf("%s is translated", p.Label)
		}
	}
	if builtIn.In(locale.Chinese).Title == builtIn.Title {
		t.Errorf("%s is not translated", builtIn.Label)
	}
}
