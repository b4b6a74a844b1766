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

// autograderGives checks the score of a source, and that the hidden group stays hidden.
func (d *desk) autograderGives(level, source string, score int) {
	d.Helper()
	d.write("submission/maze.c", source)
	command := exec.Command("bash", d.path("source/run_autograder"))
	command.Env = append(os.Environ(), "MAZEJUDGE_MAX_ISOLATION="+level)
	said, err := command.CombinedOutput()
	results := squeeze(d.read("results/results.json"))
	scored := strings.HasPrefix(results, fmt.Sprintf(`{ "score": %d,`, score))
	if err != nil || !scored || strings.Count(results, `"visibility": "hidden"`) != 1 {
		d.Errorf("%s: %v %s\n%s", level, err, said, results)
	}
}
