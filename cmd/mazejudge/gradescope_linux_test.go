package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestGradescopeAutograder(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "bash")
	for _, level := range []string{"namespaces", "limits"} {
		if level == "limits" && !isRoot() {
			lacking(t, "root, as on Gradescope")
		}
		d := newDesk(t)
		d.expect(0, "Wrote", "export", "small", "--to", "gradescope", "-o", "auto.zip", "--binary", binary)
		d.unzip("auto.zip", "source")
		const start = "steps[er][ec] = 1;"
		peek := fmt.Sprintf(`if (fopen(%q, "r") || fopen(%q, "w")) return 1;`,
			d.path("source/problem/problem.toml"), d.path("results/planted"))
		peeker := changed(t, example(t, "maze/accepted/bfs.c"), start, peek+start)
		d.autograderGives(level, peeker, 100)
		d.autograderGives(level, example(t, "maze/wrong_answer/stack.c"), 40)
	}
}

// autograderGives checks the score of a source, and that the hidden group waits for the grades to be published.
func (d *desk) autograderGives(level, source string, score int) {
	d.Helper()
	d.write("submission/maze.c", source)
	results := d.autograde(level)
	scored := strings.HasPrefix(results, fmt.Sprintf(`{ "score": %d,`, score))
	if !scored || strings.Count(results, `"visibility": "after_published"`) != 1 {
		d.Errorf("%s: %s", level, results)
	}
}

// autograde runs the unpacked autograder, and returns its results on one line.
func (d *desk) autograde(level string) string {
	d.Helper()
	command := exec.Command("bash", d.path("source/run_autograder"))
	command.Env = append(os.Environ(), "MAZEJUDGE_MAX_ISOLATION="+level)
	said, err := command.CombinedOutput()
	if err != nil {
		d.Errorf("%s: %v %s", level, err, said)
	}
	return squeeze(d.read("results/results.json"))
}

// The function is right only where the start is the exit, as it is in one of the three inputs of "shared".
const (
	stayingFunction = "int steps(int row, int col) { return 0; }\n"
	stayingProblem  = `format_version = 2
hints = "none"
[limits]
time = "1s"
memory = "256MiB"
rows = 5
cols = 5
[input]
mazes = "count"
size = "rows cols"
cells = "packed"
wall = "#"
free = "."
ends = "before-grid"
file = "maze.in"
[output]
parts = ["length"]
file = "maze.out"
[[group]]
name = "shared"
points = 60
scoring = "each"
generate = [
  { kind = "open", rows = 2, cols = 2, mazes = 2, count = 2 },
  { kind = "open", rows = 3, cols = 3, mazes = 2, ends = "same" },
]
`
	fileDriver = `#include <stdio.h>
int steps(int row, int col);
int main(void) {
    FILE *in = fopen("maze.in", "r"), *out = fopen("maze.out", "w");
    int mazes, rows, row, col;
    for (fscanf(in, "%d", &mazes); mazes > 0; mazes--) {
        fscanf(in, "%d %*d %d %d %*d %*d", &rows, &row, &col);
        while (rows-- > 0) fscanf(in, "%*s");
        fprintf(out, "%d\n", steps(row, col));
    }
    return 0;
}
`
)

func TestGradescopeGivesSharesOfPointsWithFilesAndADriver(t *testing.T) {
	t.Parallel()
	d := autograderWithDriver(t)
	for _, level := range []string{"namespaces", "limits"} {
		if level == "limits" && !isRoot() {
			lacking(t, "root, as on Gradescope")
		}
		results := d.autograde(level)
		for _, want := range []string{
			`{ "score": 20,`,
			`"score": 20, "max_score": 60, "status": "failed"`,
			"shared/open-2x2: WA wrong-length in maze 1 of 2",
			"shared/open-3x3: AC",
		} {
			if !strings.Contains(results, want) {
				t.Errorf("%s: there is no %s in\n%s", level, want, results)
			}
		}
	}
}
