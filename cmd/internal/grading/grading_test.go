package grading_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

const repository = "../../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A course is a folder with a problem, a source, and the judge's cache.
type course struct {
	*testing.T
	folder string
}

func newCourse(t *testing.T, example string) *course {
	if _, err := exec.LookPath("gcc"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs gcc")
	}
	c := &course{T: t, folder: t.TempDir()}
	t.Setenv("MAZEJUDGE_CACHE", c.path("cache"))
	t.Setenv("MAZEJUDGE_LANGUAGES", c.path("languages.toml"))
	must(t, os.WriteFile(c.path("languages.toml"), []byte("format_version = 1"), 0o600))
	must(t, os.CopyFS(c.path("hw"), os.DirFS(filepath.Join(repository, "testdata/small"))))
	source, err := os.ReadFile(filepath.Join(repository, "submissions/maze", example))
	must(t, err)
	must(t, os.WriteFile(c.path("main.c"), source, 0o600))
	return c
}

func (c *course) path(name string) string { return filepath.Join(c.folder, name) }

func (c *course) edit(name, old, replacement string) {
	text, err := os.ReadFile(c.path(name))
	must(c.T, err)
	must(c.T, os.WriteFile(c.path(name), []byte(strings.Replace(string(text), old, replacement, 1)), 0o600))
}

// begin shares nothing in memory with an earlier call, as if in another process.
func (c *course) begin() (grading.Grader, grading.Work) {
	p, err := catalog.Open(c.path("hw"))
	must(c.T, err)
	j, err := judge.New(c.Context(), judge.Options{})
	must(c.T, err)
	c.Cleanup(j.Close)
	grader := grading.Grader{Judge: j, Problem: p}
	return grader, grader.ReadPath(c.path("main.c"), grading.Reading{})
}

func (c *course) score() *grading.Attempt {
	grader, work := c.begin()
	attempt, err := grader.Score(c.Context(), work, judge.RunOptions{})
	must(c.T, err)
	return attempt
}

func (c *course) explain(attempt *grading.Attempt) {
	grader, work := c.begin()
	must(c.T, grader.Explain(c.Context(), attempt, work, judge.RunOptions{}))
}

func encode[T any](t *testing.T, value T) string {
	stored, err := json.Marshal(value)
	must(t, err)
	return string(stored)
}

func decode(t *testing.T, stored string) (attempt *grading.Attempt) {
	must(t, json.Unmarshal([]byte(stored), &attempt))
	return attempt
}

// shown returns the text, the page and the JSON of an attempt.
func shown(t *testing.T, attempt *grading.Attempt) string {
	var page strings.Builder
	must(t, report.Page{Attempt: attempt}.Write(&page))
	return report.Text(locale.English, attempt, nil) + page.String() + encode(t, attempt.Report(nil))
}

func TestAStoredAttemptShowsAfterItsProblemAndSourceHaveGone(t *testing.T) {
	for example, says := range map[string]string{
		"accepted/bfs.c":              "Score: 100/100",
		"wrong_answer/diagonal.c":     "X first fault",
		"wrong_answer/stack.c":        "This case is hidden",
		"compile_error/lost_header.c": "queue.h is not among the submitted files",
	} {
		t.Run(example, func(t *testing.T) {
			c := newCourse(t, example)
			grader, work := c.begin()
			attempt, err := grader.Grade(t.Context(), work, judge.RunOptions{})
			must(t, err)
			before := shown(t, attempt)
			stored := encode(t, attempt)
			must(t, errors.Join(os.RemoveAll(c.path("hw")), os.Remove(c.path("main.c"))))

			after := shown(t, decode(t, stored))
			if after != before || !strings.Contains(after, says) || !strings.Contains(after, "#include") {
				t.Errorf("before:\n%s\nafter:\n%s", before, after)
			}
			if strings.Contains(stored, strings.TrimSuffix(says, " is hidden")) {
				t.Errorf("the English %q is stored", says)
			}
		})
	}
}

func TestExplainingLaterFindsTheSameAndChangesNoScore(t *testing.T) {
	for example, code := range map[string]string{"stack.c": "not-shortest", "origin.c": "origin", "wraps.c": "wraps"} {
		t.Run(example, func(t *testing.T) {
			c := newCourse(t, "wrong_answer/"+example)
			c.edit("hw/problem.toml", `"perfect"`, `"scatter", walls = 30, ends = "random"`)
			c.edit("hw/problem.toml", `count = 2`, `count = 12`)
			grader, work := c.begin()
			atOnce, err := grader.Grade(t.Context(), work, judge.RunOptions{})
			must(t, err)

			later := decode(t, encode(t, c.score()))
			scored := encode(t, later.Result)
			c.explain(later)
			if later.Advice() == nil || later.Advice().Code != code || later.Explanation.Input != atOnce.Explanation.Input {
				t.Errorf("later: %+v\nat once: %+v", later.Explanation, atOnce.Explanation)
			}
			if encode(t, later.Result) != scored {
				t.Error("explaining changed the result")
			}
		})
	}
}

func TestExplainingLaterReadsTheFilesAsScoringDid(t *testing.T) {
	c := newCourse(t, "wrong_answer/stack.c")
	must(t, os.Rename(c.path("main.c"), c.path("main.txt")))
	grader, _ := c.begin()
	work := grader.ReadPath(c.path("main.txt"), grading.Reading{Language: "c"})
	scored, err := grader.Score(t.Context(), work, judge.RunOptions{})
	must(t, err)

	later := decode(t, encode(t, scored))
	work = grader.ReadPath(c.path("main.txt"), grading.Reading{})
	must(t, grader.Explain(t.Context(), later, work, judge.RunOptions{}))
	if later.Counterexample == nil {
		t.Error(later.Unexplained)
	}
}

func TestAScoreOutlivesWhateverStopsItsExplaining(t *testing.T) {
	for says, change := range map[string]func(*course){
		"the problem has changed": func(c *course) { c.edit("hw/problem.toml", "points = 40", "points = 41") },
		"are not those":           func(c *course) { c.edit("main.c", "int", " int") },
		"needs no-such-cc": func(c *course) {
			c.edit("languages.toml", "1", "1\n[language.c]\ntool = ['no-such-cc']")
		},
	} {
		t.Run(says, func(t *testing.T) {
			c := newCourse(t, "wrong_answer/stack.c")
			attempt := c.score()
			change(c)
			c.explain(attempt)
			isScored := attempt.Status() == grading.Graded && attempt.Result.Score == 40
			if !isScored || attempt.Counterexample != nil || !strings.Contains(shown(t, attempt), says) {
				t.Error(shown(t, attempt))
			}
		})
	}
}

func TestCancelledExplainingLeavesTheAttemptAsItWas(t *testing.T) {
	c := newCourse(t, "wrong_answer/stack.c")
	attempt := c.score()
	before := encode(t, attempt)
	grader, work := c.begin()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := grader.Explain(ctx, attempt, work, judge.RunOptions{})
	if !errors.Is(err, context.Canceled) || encode(t, attempt) != before {
		t.Errorf("got %v, and %s", err, encode(t, attempt))
	}
}

func TestLocatingNeverLosesTheScoreOrTheExplanation(t *testing.T) {
	c := newCourse(t, "wrong_answer/stack.c")
	attempt := c.score()
	c.explain(attempt)
	before := encode(t, attempt)

	grader, work := c.begin()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := grader.Locate(ctx, attempt, work, judge.RunOptions{})
	if !errors.Is(err, context.Canceled) || encode(t, attempt) != before {
		t.Errorf("got %v, and %s", err, encode(t, attempt))
	}

	c.edit("main.c", "int", " int")
	grader, work = c.begin()
	must(t, grader.Locate(t.Context(), attempt, work, judge.RunOptions{}))
	if attempt.Unexplained.IsZero() {
		t.Error("other files gave no warning")
	}
	attempt.Unexplained = message.Message{}
	if encode(t, attempt) != before {
		t.Errorf("got %s", encode(t, attempt))
	}
}

func TestABigFailingMazeIsKeptAsAZipUpToALimit(t *testing.T) {
	for recipe, fits := range map[string]bool{
		`"open", rows = 300, cols = 300`:                  true,
		`"scatter", rows = 1000, cols = 1000, walls = 25`: false,
	} {
		c := newCourse(t, "accepted/bfs.c")
		c.edit("main.c", "    steps[er][ec] = 1;", "if (rows > 99) return 0;\nsteps[er][ec] = 1;")
		c.edit("hw/problem.toml", `"perfect", rows = 4, cols = 6, count = 2`, recipe)
		attempt := decode(t, encode(t, c.score()))
		page := shown(t, attempt)
		if strings.Contains(page, "data:application/zip") != fits || strings.Contains(page, "mazejudge gen") == fits {
			t.Errorf("%s: %.9000s", recipe, page)
		}
		if fits {
			c.wantsInputOfFirstFailure(attempt)
		}
	}
}

func (c *course) wantsInputOfFirstFailure(attempt *grading.Attempt) {
	packed := attempt.FirstFailure.Zip
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(c.T, err)
	got, err := fs.ReadFile(archive, grading.ZippedName)
	must(c.T, err)
	grader, _ := c.begin()
	grid, _, err := grader.Problem.Cases()[1].Maze()
	must(c.T, err)
	if !bytes.Equal(got, grader.Problem.Format.Text(grid)) {
		c.Errorf("the zip holds %.100q", got)
	}
}

func TestCreditForASlipNeedsNoExplaining(t *testing.T) {
	c := newCourse(t, "wrong_answer/origin.c")
	c.edit("hw/problem.toml", "slip_credit = 0", "slip_credit = 75")
	if result := c.score().Result; result.Score != 75 || result.Verdict != judge.WrongAnswer {
		t.Errorf("%s %g", result.Verdict, result.Score)
	}
}

func TestAnObstacleIsStoredAndShownToo(t *testing.T) {
	c := newCourse(t, "accepted/bfs.c")
	c.edit("languages.toml", "1", "1\n[language.c]\ntool = ['no-such-cc']")
	attempt := decode(t, encode(t, c.score()))
	if attempt.Status() != grading.Error || !strings.Contains(shown(t, attempt), "Not graded: C needs no-such-cc") {
		t.Error(shown(t, attempt))
	}
}

func TestAScoreThatIsPausedAfterEachCaseEndsAsAnUnbrokenOne(t *testing.T) {
	for _, example := range []string{"accepted/bfs.c", "wrong_answer/stack.c"} {
		c := newCourse(t, example)
		want := c.score()
		grader, work := c.begin()
		stored := "{}"
		var got *grading.Attempt
		turns := 0
		for got == nil && turns <= 2*len(grader.Problem.Cases()) {
			var memo judge.Memo
			must(t, json.Unmarshal([]byte(stored), &memo))
			var err error
			got, err = grader.Score(c.Context(), work, judge.RunOptions{Memo: &memo, Until: time.Now()})
			if !errors.Is(err, judge.ErrPaused) {
				must(t, err)
			}
			stored = encode(t, &memo)
			turns++
		}
		if got == nil || turns < 2 {
			t.Fatalf("%s: after %d turns the attempt is %v", example, turns, got)
		}
		if got.Result.Score != want.Result.Score || got.Result.Verdict != want.Result.Verdict {
			t.Errorf("%s: got %+v, want %+v", example, got.Result.Groups, want.Result.Groups)
		}
	}
}

func TestAPausedScoreGetsPastKilledRunsAndDoesNotKeepThem(t *testing.T) {
	c := newCourse(t, "accepted/bfs.c")
	must(t, os.WriteFile(c.path("main.c"), []byte("#include <signal.h>\nint main(void) { raise(SIGKILL); }"), 0o600))
	grader, work := c.begin()
	var memo judge.Memo
	var attempt *grading.Attempt
	for turn := 0; attempt == nil && turn <= len(grader.Problem.Cases()); turn++ {
		attempt, _ = grader.Score(c.Context(), work, judge.RunOptions{Memo: &memo, Until: time.Now()})
	}
	if attempt == nil || len(attempt.Concerns()) == 0 || strings.Contains(encode(t, &memo), `"killed"`) {
		t.Errorf("the attempt is %+v, and the memo %s", attempt, encode(t, &memo))
	}
}
