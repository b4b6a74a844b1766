package export

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
)

func TestAHiddenGroupShowsLateAndNamesNoCase(t *testing.T) {
	attempt := &grading.Attempt{Result: &judge.Result{Groups: []judge.GroupScore{{
		GroupResult: judge.GroupResult{Name: "large", Hidden: true},
		Trials:      []judge.Trial{{Name: "large/open-9x9", Hidden: true, Verdict: judge.Accepted}},
	}}}}
	for l, want := range map[locale.Locale]string{locale.English: "case 1: AC\n", locale.Chinese: "测试点 1：AC\n"} {
		results, err := Results(attempt, l)
		must(t, err)
		test := results.Tests[0]
		if test.Visibility != "after_published" || test.Output != want {
			t.Errorf("%s: got %+v", l, test)
		}
	}
}

// autograderOf returns the files of an autograder whose binary does nothing.
func autograderOf(t *testing.T, source Source) fstest.MapFS {
	t.Helper()
	source.Binary = filepath.Join(t.TempDir(), "mazejudge")
	must(t, os.WriteFile(source.Binary, emptyELF(), 0o600))
	files, _ := packed(t, Gradescope, source)
	return files
}

func TestTheAutograderKeepsTheProblemsLanguage(t *testing.T) {
	chinese := fstest.MapFS{"statement.md": {Data: []byte("走出迷宫。")}}
	files := autograderOf(t, sourceOf(t, sampleSettings(t, "one"), chinese))
	folder, err := files.Sub("problem")
	must(t, err)
	p, err := judge.Load(folder, "problem")
	must(t, err)
	fallback := string(files["no-grade.json"].Data)
	if statement.LocaleOf(p) != locale.Chinese || !strings.Contains(fallback, "这不是成绩") {
		t.Errorf("the problem is in %q, and a failure gives %s", statement.LocaleOf(p), fallback)
	}
}
