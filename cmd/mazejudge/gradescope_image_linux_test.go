package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// autograderWithDriver unpacks an autograder that takes only C.
func autograderWithDriver(t *testing.T) *desk {
	need(t, "gcc", "bash")
	d := newDesk(t)
	d.write("hw/problem.toml", stayingProblem)
	d.write("hw/driver/c/main.c", fileDriver)
	d.write("hw/starter/c/solution.c", "int steps(int row, int col) { return -1; }\n")
	d.write("submission/mine.c", stayingFunction)
	d.expect(0, "Wrote", "export", "hw", "--to", "gradescope", "-o", "auto.zip", "--binary", binary)
	d.unzip("auto.zip", "source")
	return d
}

func TestGradescopeSetupReadsTheRealCheckup(t *testing.T) {
	t.Parallel()
	d := autograderWithDriver(t)
	// The stand-in installs nothing, and the others keep the checkup short.
	for _, name := range []string{"apt-get", "go", "javac", "rustc"} {
		d.write("stand-ins/"+name, "#!/bin/sh\n")
		must(t, os.Chmod(d.path("stand-ins/"+name), 0o755))
	}
	setUp := func() (string, error) {
		command := exec.Command("bash", d.path("source/setup.sh"))
		command.Env = append(os.Environ(), "PATH="+d.path("stand-ins")+":/usr/sbin:/usr/bin:/sbin:/bin")
		said, err := command.CombinedOutput()
		return string(said), err
	}
	said, err := setUp()
	if err != nil {
		t.Errorf("%v: %s", err, said)
	}
	d.edit("source/setup.sh", "languages=('c')", "languages=(c java)")
	said, err = setUp()
	if err == nil || !strings.Contains(said, "setup.sh: java does not work") {
		t.Errorf("%v: %s", err, said)
	}
}

func TestGradescopeGetsNoScoreWhenTheJudgeFails(t *testing.T) {
	t.Parallel()
	d := autograderWithDriver(t)
	d.write("source/problem/problem.toml", "damaged")
	err := exec.Command("bash", d.path("source/run_autograder")).Run()
	text := d.read("results/results.json")
	var results struct {
		Output string
		Tests  []struct{ Status string }
	}
	must(t, json.Unmarshal([]byte(text), &results))
	saysSo := strings.HasPrefix(results.Output, "This is not a grade.") && len(results.Tests) == 1
	if err == nil || !saysSo || strings.Contains(text, `score"`) {
		t.Errorf("%v: %s", err, text)
	}
}
