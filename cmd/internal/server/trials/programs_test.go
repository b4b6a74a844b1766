//go:build trials && linux

package trials

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"example.com/mazejudge/judge"
)

const problem = "testdata/problem"

// A result is what must be the same on the server as in run.
type result struct {
	Verdict judge.Verdict
	Score   float64
}

// A program is sent many times, so that it is built only once.
type program struct {
	source []byte
	want   result
}

func example(t *testing.T, name string) []byte {
	source, err := os.ReadFile(filepath.Join(repository, "submissions/maze", name))
	must(t, err)
	return source
}

// newProgram asks run for its result.
func newProgram(t *testing.T, source []byte) program {
	home := t.TempDir()
	file := filepath.Join(home, "main.c")
	must(t, os.WriteFile(file, source, 0o644))
	run := exec.Command(filepath.Join(scratch, "mazejudge"), "run", problem, file, "--json")
	run.Env = environment(t, home)
	report, err := output(run) // a wrong program gives an error too
	p := program{source: source}
	if json.Unmarshal(report, &p.want) != nil {
		t.Fatalf("run gave no report: %v", err)
	}
	return p
}

// A repertoire has the right program first. No two have the same result, so a result that goes astray is seen.
type repertoire []program

var known struct {
	sync.Mutex
	programs repertoire
}

func programs(t *testing.T) repertoire {
	known.Lock()
	defer known.Unlock()
	if known.programs == nil {
		known.programs = newRepertoire(t)
	}
	return known.programs
}

func newRepertoire(t *testing.T) (all repertoire) {
	isTaken := map[result]bool{}
	for _, name := range []string{
		"accepted/bfs.c", "wrong_answer/stack.c", "wrong_answer/reversed.c", "run_time_error/exit_status.c",
		"compile_error/lost_header.c",
	} {
		p := newProgram(t, example(t, name))
		if isTaken[p.want] {
			t.Fatalf("%s is not the only one that gets %v", name, p.want)
		}
		isTaken[p.want] = true
		all = append(all, p)
	}
	return all
}

// draw gives mostly the right program, since explaining a wrong one takes several times as long.
func (r repertoire) draw(random *rand.Rand) program {
	if random.IntN(4) > 0 {
		return r[0]
	}
	return r[random.IntN(len(r))]
}

// slowProgram is right, and sleeps for a second on each maze.
func slowProgram(t *testing.T) program {
	const nap = "#include <unistd.h>\n__attribute__((constructor)) static void nap(void) { sleep(1); }\n"
	return newProgram(t, append([]byte(nap), example(t, "accepted/bfs.c")...))
}
