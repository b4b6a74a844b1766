package main

import (
	"fmt"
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
	"accepted": "AC", "wrong_answer": "WA", "time_limit_exceeded": "TLE", "memory_limit_exceeded": "MLE",
	"output_limit_exceeded": "OLE", "run_time_error": "RE", "compile_error": "CE",
}

// lessons gives each faulty example's diagnosis, and the most cells that its counterexample may have.
var lessons = map[string]struct {
	code  string
	cells int
}{
	"origin": {"origin", 12}, "swapped": {"swapped", 12}, "reversed": {"reversed", 12}, "start_missing": {"start-missing", 12},
	"start_extra": {"start-extra", 12}, "exit_missing": {"exit-missing", 12}, "prompts": {"extra-text", 12}, "other_format": {"other-format", 12},
	"walls_swapped": {"walls-swapped", 12}, "ignores_walls": {"ignores-walls", 12}, "diagonal": {"diagonal", 12}, "wraps": {"wraps", 12},
	"depth_first": {"not-shortest", 12}, "stack": {"not-shortest", 12}, "greedy": {"not-shortest", 12}, "down_and_right": {"missing-direction", 12},
	"rows_and_columns": {"rows-and-columns", 12}, "no_path": {"no-path", 12}, "start_is_exit": {"start-is-exit", 12}, "hard_coded": {"same-output", 12},
	"own_files": {"own-files", 12}, "exit_status": {"", 12}, "index_error": {"", 12}, "endless_path": {"", 12}, "conio": {"", 0},
	"marks_late": {"blow-up", 20 * 20}, "every_path": {"blow-up", 20 * 20},
	"small_array": {"fixed-size", 101}, "small_queue": {"fixed-size", 90 * 90}, "short_distance": {"short-distance", 260 * 260},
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
			d, parts := newDesk(t), strings.Split(name, "/")
			if strings.HasSuffix(name, ".py") { // the system's Python starts sooner than one with many packages
				d.env = []string{"PATH=/usr/bin" + string(os.PathListSeparator) + os.Getenv("PATH")}
			}
			problem, source := parts[0], filepath.Join(repository, "submissions", name)
			if !strings.HasSuffix(name, ".c") || strings.HasSuffix(parts[1], "_exceeded") {
				problem = d.lightCopy(problem)
			}
			report := d.judge(problem, source)
			d.wants(report, folderVerdicts[parts[1]], "")
			lesson, known := lessons[strings.TrimSuffix(parts[2], path.Ext(name))]
			if known == (report.Verdict == judge.Accepted) {
				t.Fatal("only faulty examples, and all of them, have a lesson")
			}
			code, rows, cols := "", 0, 0
			if report.Diagnosis != nil {
				code = report.Diagnosis.Code
			}
			if report.Counterexample != nil {
				_, _ = fmt.Sscan(report.Counterexample.Input, &rows, &cols)
			}
			if code != lesson.code || rows*cols > lesson.cells || (rows == 0) != (lesson.cells == 0) {
				t.Errorf("diagnosis %q on %d×%d; want %q on at most %d cells", code, rows, cols, lesson.code, lesson.cells)
			}
			if lesson.code == "same-output" && report.Score != 0 {
				t.Errorf("ignoring the input scores %g", report.Score)
			}
			if rows > 0 && lesson.code != "blow-up" {
				d.wants(d.judge(problem, source, "--quick", "--input", report.Counterexample.File), report.Verdict, "")
			}
		})
	}
}

var hugeRecipe = regexp.MustCompile(`(?m)^.*kind = .*rows = 1000.*\n`)

// lightCopy is a built-in problem with tighter limits and without its biggest mazes, which take
// slow programs minutes. CI judges every example on the whole problem too.
func (d *desk) lightCopy(name string) string {
	folder, _ := problems.Open(name)
	must(d.T, os.CopyFS(d.path("light"), folder))
	d.write("light/problem.toml", hugeRecipe.ReplaceAllString(d.read("light/problem.toml"), ""))
	d.edit("light/problem.toml", `"1s"`, `"400ms"`, `"256MiB"`, `"96MiB"`, `"32MiB"`, `"2MiB"`)
	return "light"
}
