package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
)

var folderVerdicts = map[string]judge.Verdict{
	"accepted":              "AC",
	"wrong_answer":          "WA",
	"time_limit_exceeded":   "TLE",
	"memory_limit_exceeded": "MLE",
	"output_limit_exceeded": "OLE",
	"run_time_error":        "RE",
	"compile_error":         "CE",
}

// A lesson is what a faulty example must be told.
type lesson struct {
	code  string // of its diagnosis; empty for none
	cells int    // the most that its counterexample may have; 0 for none
}

var lessons = map[string]lesson{
	"origin":           {"origin", 12},
	"swapped":          {"swapped", 12},
	"reversed":         {"reversed", 12},
	"start_missing":    {"start-missing", 12},
	"start_extra":      {"start-extra", 12},
	"exit_missing":     {"exit-missing", 12},
	"counts_cells":     {"start-extra", 12},
	"stale_state":      {"stale-state", 4},
	"first_maze_only":  {"first-maze-only", 4},
	"prompts":          {"extra-text", 12},
	"other_format":     {"other-format", 12},
	"walls_swapped":    {"walls-swapped", 12},
	"ignores_walls":    {"ignores-walls", 12},
	"diagonal":         {"diagonal", 12},
	"wraps":            {"wraps", 12},
	"depth_first":      {"not-shortest", 12},
	"stack":            {"not-shortest", 12},
	"greedy":           {"not-shortest", 12},
	"down_and_right":   {"missing-direction", 12},
	"rows_and_columns": {"rows-and-columns", 12},
	"no_path":          {"no-path", 12},
	"start_is_exit":    {"start-is-exit", 12},
	"hard_coded":       {"same-output", 12},
	"own_files":        {"own-files", 12},
	"prints_instead":   {"answer-file", 12},
	"never_flushes":    {"answer-file", 12},
	"read_write":       {"read-only-input", 12},
	"exit_status":      {"", 12},
	"index_error":      {"crash", 12},
	"endless_path":     {"endless-loop", 12},
	"lost_header":      {"", 0},
	"wrong_signature":  {"", 0},
	"marks_late":       {"blow-up", 20 * 20},
	"every_path":       {"blow-up", 20 * 20},
	"small_array":      {"fixed-size", 101},
	"small_queue":      {"fixed-size", 90 * 90},
	"short_distance":   {"short-distance", 260 * 260},
}

func TestExamples(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(os.DirFS(filepath.Join(repository, "submissions")), "*/*/*")
	if len(names) < len(lessons) {
		t.Fatalf("only %d examples were found", len(names))
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, name)
			newDesk(t).checkExample(name)
		})
	}
}

// checkExample takes a name of the form PROBLEM/VERDICT/FILE.
func (d *desk) checkExample(name string) {
	parts := strings.Split(name, "/")
	problem, folder, file := parts[0], parts[1], parts[2]
	extension := path.Ext(file)
	if extension == ".py" {
		d.preferSystemPython()
	}
	isSlow := extension != ".c" || strings.HasSuffix(folder, "_exceeded")
	if isSlow {
		problem = d.lightCopy(problem)
	} else {
		problem = d.copyOf(problem)
	}
	d.setHints(problem, "none") // the search for a line is slow, and has its own tests
	source := filepath.Join(repository, "submissions", name)
	report := d.judge(problem, source)
	d.wants(report, folderVerdicts[folder], "")

	want, hasLesson := lessons[strings.TrimSuffix(file, extension)]
	isFaulty := report.Verdict != judge.Accepted
	if hasLesson != isFaulty {
		d.Fatal("only faulty examples, and all of them, have a lesson")
	}
	d.wantsLesson(problem, report, want)
	if report.Counterexample != nil && want.code != "blow-up" {
		again := d.judge(problem, source, "--quick", "--input", report.Counterexample.File)
		d.wants(again, report.Verdict, "")
	}
}

// preferSystemPython saves time, since that one starts sooner than one with many packages.
func (d *desk) preferSystemPython() {
	d.env = []string{"PATH=/usr/bin" + string(os.PathListSeparator) + os.Getenv("PATH")}
}

func (d *desk) wantsLesson(problem string, report *judge.Report, want lesson) {
	d.Helper()
	var code string
	if report.Diagnosis != nil {
		code = report.Diagnosis.Code
	}
	cells := 0
	if report.Counterexample != nil {
		cells = d.cellsIn(problem, report.Counterexample.Input)
	}
	foundAsWanted := (cells > 0) == (want.cells > 0)
	if code != want.code || !foundAsWanted || cells > want.cells {
		d.Errorf("diagnosis %q on %d cells; want %q on at most %d", code, cells, want.code, want.cells)
	}
	if want.code == "same-output" && report.Score != 0 {
		d.Errorf("ignoring the input scores %g", report.Score)
	}
}

func (d *desk) cellsIn(problem, input string) (cells int) {
	p, err := judge.Load(os.DirFS(d.path(problem)), problem)
	must(d.T, err)
	grids, err := p.Format.ReadGrids(strings.NewReader(input))
	must(d.T, err)
	for _, g := range grids {
		cells += g.Rows() * g.Cols()
	}
	return cells
}

var (
	hugeRecipe  = regexp.MustCompile(`(?m)^.*kind = .*rows = 1000.*\n`)
	timeSetting = regexp.MustCompile(`time = "\w+"`)
)

// lightCopy is a built-in problem with tighter limits and without its biggest mazes, which take
// slow programs minutes. ".ci/run all" judges every example on the whole problem too.
func (d *desk) lightCopy(name string) string {
	settings := d.copyOf(name) + "/problem.toml"
	d.write(settings, hugeRecipe.ReplaceAllString(d.read(settings), ""))
	d.edit(settings, `"1s"`, `"400ms"`)
	d.edit(settings, `"256MiB"`, `"96MiB"`)
	d.edit(settings, `"32MiB"`, `"2MiB"`)
	return path.Dir(settings)
}

// copyOf puts a built-in problem on the desk, and returns its folder.
func (d *desk) copyOf(name string) string {
	const copied = "light"
	folder, _ := problems.Open(name)
	must(d.T, os.CopyFS(d.path(copied), folder))
	return copied
}
