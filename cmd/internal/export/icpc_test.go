package export

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge/message"
)

func TestNothingInTheICPCSettingsFollowsFromTheSeed(t *testing.T) {
	settings := strings.Replace(sampleSettings(t, "one"), `title = "One"`, "", 1)
	files, _ := packed(t, ICPC, sourceOf(t, settings, nil))
	others, _ := packed(t, ICPC, sourceOf(t, strings.ReplaceAll(settings, "hush", "other"), nil))
	wantNoSecret(t, files)
	if !bytes.Equal(files["problem.yaml"].Data, others["problem.yaml"].Data) {
		t.Errorf("two seeds give\n%s\nand\n%s", files["problem.yaml"].Data, others["problem.yaml"].Data)
	}
}

func TestOnlyShownGroupsWithoutPointsAreSamples(t *testing.T) {
	top, _, _ := strings.Cut(sampleSettings(t, "one"), "[[group]]")
	group := func(name, setting string) string {
		return "[[group]]\nname = '" + name + "'\n" + setting +
			"\ngenerate = [{ kind = 'open', rows = 2, cols = 2, name = 'x' }]\n"
	}
	for _, test := range []struct {
		groups  string
		samples []string
	}{
		{group("a", "hidden = true") + group("b", "points = 1") + group("c", ""), []string{"data/sample/3-c-x.in"}},
		{group("a", "") + group("b", ""), []string{"data/sample/1-a-x.in"}}, // one must be secret
	} {
		files, _ := packed(t, ICPC, sourceOf(t, top+test.groups, nil))
		samples, _ := fs.Glob(files, "data/sample/*.in")
		if !slices.Equal(samples, test.samples) {
			t.Errorf("the samples are %v, want %v", samples, test.samples)
		}
	}
}

func TestTheICPCExportNamesWhatItCannotExpress(t *testing.T) {
	keys := []string{"input.file", "input.argument", "output.file", "driver/"}
	with := func(table, setting string) Source {
		settings := strings.NewReplacer("format_version = 1", "format_version = 2", table, table+"\n"+setting)
		return sourceOf(t, settings.Replace(sampleSettings(t, "one")), nil)
	}
	for _, test := range []struct {
		source Source
		named  []string
	}{
		{with("[input]", "file = 'a.txt'"), keys[:1]},
		{with("[input]", "argument = true"), keys[1:2]},
		{with("[output]", "file = 'a.txt'"), keys[2:3]},
		{sourceOf(t, sampleSettings(t, "later"), filesBeside("later")), keys},
	} {
		folder := t.TempDir()
		_, err := Write(t.Context(), filepath.Join(folder, "new/hw.zip"), ICPC, test.source)
		left, _ := os.ReadDir(folder)
		if message.KindOf(err) != message.BadInput || len(left) > 0 {
			t.Fatalf("%v: got %v, and left %v", test.named, err, left)
		}
		for _, key := range keys {
			if strings.Contains(err.Error(), key) != slices.Contains(test.named, key) {
				t.Errorf("%v: got %v", test.named, err)
			}
		}
	}
}

// The exit codes of an ICPC validator.
const (
	exitValid   = 42
	exitInvalid = 43
)

const mixedRules = `format_version = 2
limits = { time = "1s", memory = "64MiB", rows = 9, cols = 9 }
input = { mazes = "count", size = "rows cols", cells = "packed", wall = "#", free = ".", ends = "marked", ` +
	`start = "S", exit = "E" }
output = { parts = ["moves"], label = "Case {n}:" }
group = [{ name = "any", points = 1, shortest = false, scoring = "each" }, { name = "best", points = 1 }]
`

func TestThePackagesProgramsJudgeEachGroupByItsRule(t *testing.T) {
	needCompiler(t)
	t.Parallel()
	const inBoth = "1\n2 2\nSE\n..\n"
	files, advice := packed(t, ICPC, sourceOf(t, mixedRules, fstest.MapFS{
		"cases/any/a.in":  {Data: []byte("2\n1 2\nES\n2 2\nSE\n..\n")},
		"cases/any/b.in":  {Data: []byte(inBoth)},
		"cases/best/a.in": {Data: []byte(inBoth)},
		"cases/best/b.in": {Data: []byte("2\n1 2\nSE\n2 2\nSE\n..\n")},
	}))
	if !strings.Contains(advice.String(), `scoring = "each"`) {
		t.Errorf("the advice is %q", advice)
	}
	folder := t.TempDir()
	must(t, os.CopyFS(folder, files))
	validate := compile(t, files["input_validators/validate_input.cpp"].Data)
	check := compile(t, files["output_validators/check_path/check_path.cpp"].Data)
	solve := compile(t, files["submissions/accepted/bfs.cpp"].Data)
	for _, test := range []struct {
		name, detour string
		want         int
	}{
		{"1-any-a", "Case 1: L\nCase 2: DRU\n", exitValid},
		{"2-any-b", "Case 1: DRU\n", exitInvalid},
		{"3-best-a", "Case 1: DRU\n", exitInvalid},
		{"4-best-b", "Case 1: R\nCase 2: DRU\n", exitInvalid},
	} {
		stem := "data/secret/" + test.name
		input := files[stem+".in"].Data
		arguments := []string{check, filepath.Join(folder, stem+".in"), filepath.Join(folder, stem+".ans"), folder + "/"}
		answer, _ := run(input, solve)
		_, clean := run(input, validate)
		_, padded := run(slices.Concat(input, []byte("\n")), validate)
		_, right := run(answer, arguments...)
		_, detoured := run([]byte(test.detour), arguments...)
		got := []int{clean, padded, right, detoured}
		if !slices.Equal(got, []int{exitValid, exitInvalid, exitValid, test.want}) {
			t.Errorf("%s: the exit codes are %v, and the answer is %q", test.name, got, answer)
		}
	}
	for name, want := range map[string]string{
		"teammessage.txt":  "the path is legal but not shortest\n",
		"judgemessage.txt": "the path is legal but not shortest (maze 2)\n",
	} {
		got, _ := os.ReadFile(filepath.Join(folder, name))
		if string(got) != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}

func TestAGroupMayWantTheShortestPathWhereTheProblemDoesNot(t *testing.T) {
	source := sourceOf(t, sampleSettings(t, "later"), nil)
	got, err := otherRules(t.Context(), source.Problem)
	must(t, err)
	mazes, err := source.Groups[1].Cases[0].Mazes()
	must(t, err)
	want := []setting{{"other_rule", strconv.FormatUint(digestOf(source.Format.TextOf(mazes)), 10)}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThePackageHasAStatementForEachJudgeInTheProblemsLanguage(t *testing.T) {
	for _, test := range []struct{ code, story, says string }{
		{"en", "Find the way.", "Read from standard input."},
		{"zh", "走出迷宫。", "从标准输入读入数据。"},
	} {
		written := fstest.MapFS{"statement.md": {Data: []byte(test.story + "\n\n{{input}}\n")}}
		files, _ := packed(t, ICPC, sourceOf(t, sampleSettings(t, "one"), written))
		names, _ := fs.Glob(files, "problem_statement/*")
		tex, page := "problem_statement/problem."+test.code+".tex", "problem_statement/problem.html"
		if len(names) != 2 || files[tex] == nil || files[page] == nil {
			t.Fatalf("%s: the statements are %v", test.code, names)
		}
		for _, name := range names {
			if !bytes.Contains(files[name].Data, []byte(test.says)) {
				t.Errorf("%s is\n%s", name, files[name].Data)
			}
		}
		isMarked := bytes.Contains(files[page].Data, []byte(`lang="`+test.code+`"`))
		choosesFont := bytes.Contains(files[tex].Data, []byte(hanFont))
		if !isMarked || test.code == "zh" && !choosesFont {
			t.Errorf("%s: the page's language is marked: %t; a font is chosen: %t", test.code, isMarked, choosesFont)
		}
	}
}

func TestTheTimeLimitFollowsTheLanguagesSettings(t *testing.T) {
	for _, test := range []struct{ languages, seconds, factors string }{
		{"", "5", "to 4 and 2.4."},
		{"[language.cpp]\ntime_factor = 6.5", "7", "to 2.9 and 1.8."},
		{"[language.c]\ntime_factor = 15", "15", "to 1.4 and 1."},
	} {
		file := filepath.Join(t.TempDir(), "languages.toml")
		must(t, os.WriteFile(file, []byte("format_version = 1\n"+test.languages), 0o600))
		t.Setenv("MAZEJUDGE_LANGUAGES", file)
		files, advice := packed(t, ICPC, sourceOf(t, mixedRules, fstest.MapFS{
			"cases/any/a.in":  {Data: []byte("1\n1 2\nES\n")},
			"cases/best/a.in": {Data: []byte("1\n1 2\nSE\n")},
		}))
		got := string(files[".timelimit"].Data)
		if got != test.seconds+"\n" || !strings.Contains(advice.String(), test.factors) {
			t.Errorf("%q gives %q, and %s", test.languages, got, advice)
		}
	}
}
