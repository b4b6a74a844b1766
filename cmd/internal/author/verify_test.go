package author

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

const auditedSettings = `format_version = 1
seed = "a secret"
[limits]
time = "1s"
memory = "64MiB"
output = "1MiB"
rows = 4
cols = 4
[input]
size = "rows cols"
cells = "packed"
wall = "#"
free = "."
ends = "marked"
start = "S"
exit = "E"
[output]
parts = ["length"]
other_text = "reject"
[[group]]
name = "sample"
points = 0
[[group]]
name = "basic"
points = 50
[[group]]
name = "other"
points = 50
hidden = true
`

// weakProblem has a detour among its samples, and only corridors among its graded cases.
func weakProblem() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"problem.toml":            auditedSettings,
		"cases/sample/detour.in":  "2 3\nS#E\n...\n",
		"cases/sample/detour.ans": "4\n",
		"cases/basic/right.in":    "1 2\nSE\n",
		"cases/basic/right.ans":   "1\n",
		"cases/other/left.in":     "1 2\nES\n",
		"cases/other/left.ans":    "1\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func loaded(t *testing.T, files fs.FS) *judge.Problem {
	t.Helper()
	p, err := judge.Load(files, "hw")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func audited(t *testing.T, files fs.FS) *Audit {
	t.Helper()
	audit, err := Verify(t.Context(), loaded(t, files), files)
	if err != nil {
		t.Fatal(err)
	}
	return audit
}

func onDisk(t *testing.T, files fs.FS) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

// faultsOfFiles leaves out the faults that say how weak the cases are.
func faultsOfFiles(audit *Audit) []Fault {
	return slices.DeleteFunc(slices.Clone(audit.Faults), func(f Fault) bool { return f.Code == UncaughtMistake })
}

func TestEachFaultOfAProblemsFilesIsFound(t *testing.T) {
	for _, test := range []struct {
		file, text string // no text removes the file
		code       FaultCode
		says       string
	}{
		{"problem.toml", auditedSettings + "[[group]]\nname = 'x'\npoints = 1", EmptyGroup, "the group x has no case"},
		{"cases/lost/a.in", "1 2\nSE\n", StrayCase, "cases/lost/a.in is no case"},
		{"cases/basic/right.in", "1 2\nSS\n", InvalidInput, "hw/cases/basic/right.in: line 2"},
		{"cases/other/left.in", "1  2\nSE", DuplicateInput, "other/left is the same maze as basic/right"},
		{"cases/basic/right.ans", "", MissingAnswer, "basic/right has no answer; write it with: mazejudge gen hw"},
		{"cases/basic/right.ans", "2\n", StaleAnswer, "(the output gives the length 2"},
		{"cases/basic/gone.ans", "1\n", OrphanAnswer, "cases/basic/gone.ans has no .in"},
	} {
		files := weakProblem()
		files[test.file] = &fstest.MapFile{Data: []byte(test.text)}
		if test.text == "" {
			delete(files, test.file)
		}
		got := faultsOfFiles(audited(t, files))
		if len(got) != 1 || got[0].Code != test.code || !strings.Contains(got[0].Message.String(), test.says) {
			t.Errorf("got %v, want %s with %q", got, test.code, test.says)
		}
	}
}

func TestAnAnswerOverTheOutputLimitIsAFault(t *testing.T) {
	files := weakProblem()
	p := loaded(t, files)
	p.Limits.Output = 1
	audit, err := Verify(t.Context(), p, files)
	if err != nil {
		t.Fatal(err)
	}
	if got := faultsOfFiles(audit); len(got) != 3 || got[0].Code != OutputLimit {
		t.Errorf("got %v, want each case's answer to be too long", got)
	}
}

func TestOnlyAGradedGroupsCatchCounts(t *testing.T) {
	audit := audited(t, weakProblem())
	strengthOf := map[string]Strength{}
	for _, s := range audit.Strength {
		strengthOf[s.Mistake] = s
	}
	for _, want := range []Strength{
		{Mistake: "down-and-right", Variants: 1, Caught: map[string]int{"sample": 1, "other": 1}},
		{Mistake: "ignores-walls", Variants: 1, Caught: map[string]int{"sample": 1}, Missed: 1},
		{Mistake: "rows-and-columns", Variants: 2, Caught: map[string]int{"sample": 1, "basic": 1}, Missed: 1},
		{Mistake: "short-distance"}, // no maze of 4×4 could catch it
	} {
		got := strengthOf[want.Mistake]
		if got.Variants != want.Variants || got.Missed != want.Missed || !maps.Equal(got.Caught, want.Caught) {
			t.Errorf("%s: %d variants, %d missed, caught by %v", want.Mistake, got.Variants, got.Missed, got.Caught)
		}
	}
	for _, want := range []string{
		"                    | public          | hidden\n  Mistake           | sample  basic   | other\n",
		"  ignores-walls     | yes     -       | -       NOT CAUGHT\n",
		"uncaught-mistake: no graded case catches ignoring walls; add one with: mazejudge verify hw --fix\n",
		"catches mixing up rows and columns in 1 of its 2 variants;",
	} {
		if text := audit.Text(locale.English, message.Verbatim("hw")); !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestAnAuditsJSONHasEnglishAndItsWarnings(t *testing.T) {
	files := weakProblem()
	settings := strings.Replace(auditedSettings, "a secret", "public", 1)
	files["problem.toml"].Data = []byte(settings + "generate = [{ kind = 'perfect', rows = 4, cols = 4 }]")
	audit := audited(t, files)
	data, err := json.Marshal(audit)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"code":"uncaught-mistake","message":"no graded case catches `,
		`"warnings":["hw has the seed \"public\", `,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("want %s in %s", want, data)
		}
	}
	if faults := faultsOfFiles(audit); len(faults) > 0 {
		t.Errorf("a warning made the faults %v", faults)
	}
}

func TestStrengthenLeavesNoFault(t *testing.T) {
	folder := onDisk(t, weakProblem())
	added, err := Strengthen(t.Context(), folder, loaded(t, os.DirFS(folder)))
	if err != nil {
		t.Fatal(err)
	}
	// The problem has no group "shortest", so that case goes into the last one.
	if len(added) == 0 || added[0] != "other/depth-first" {
		t.Errorf("added %v", added)
	}
	if audit := audited(t, os.DirFS(folder)); len(audit.Faults) > 0 || audit.Cases != 3+len(added) {
		t.Errorf("after adding %v there are %d cases, and the faults %v", added, audit.Cases, audit.Faults)
	}
}

// A sharedCountdown is a countdown that several goroutines may ask.
type sharedCountdown struct {
	context.Context
	left atomic.Int64
}

func endingAfter(t *testing.T, questions int64) *sharedCountdown {
	ctx := &sharedCountdown{Context: t.Context()}
	ctx.left.Store(questions)
	return ctx
}

func (c *sharedCountdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestVerifyStopsWhenItsContextEnds(t *testing.T) {
	files := weakProblem()
	// These fall among the files, the cases, the making of candidates, and the trying of them.
	for _, moment := range []int64{0, 2, 10, 1000, 5000} {
		ctx := endingAfter(t, moment)
		audit, err := Verify(ctx, loaded(t, files), files)
		// Each mistake that is being tried may ask once more.
		askedAfterwards := -ctx.left.Load()
		if audit != nil || !errors.Is(err, context.Canceled) || askedAfterwards > 20 {
			t.Errorf("ended at %d, it gave %v, after asking %d times more", moment, err, askedAfterwards)
		}
	}
}

// A tripwire is a context that ends once a file exists.
type tripwire struct {
	context.Context
	file string
}

func (c tripwire) Err() error {
	if _, err := os.Stat(c.file); err == nil {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedStrengthenLeavesOnlyWholeCases(t *testing.T) {
	folder := onDisk(t, weakProblem())
	// The answer is the first of a case's two files to be written.
	ctx := tripwire{Context: t.Context(), file: filepath.Join(folder, "cases/other/depth-first.ans")}
	added, err := Strengthen(ctx, folder, loaded(t, os.DirFS(folder)))
	if !errors.Is(err, context.Canceled) || len(added) != 1 {
		t.Errorf("it added %v, and gave %v", added, err)
	}
	if audit := audited(t, os.DirFS(folder)); audit.Cases != 4 || len(faultsOfFiles(audit)) > 0 {
		t.Errorf("it left %d cases, and the faults %v", audit.Cases, faultsOfFiles(audit))
	}
}

func TestCatchesCountsVariantsUnlessItCatchesThemAll(t *testing.T) {
	p := loaded(t, weakProblem())
	c := drawnCase(t, p, "", "E.S\n")
	want := []string{"down-and-right", "rows-and-columns (1 of 2 variants)", "hard-coded"}
	if got := Catches(p, p.Groups[0], c.Mazes); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
