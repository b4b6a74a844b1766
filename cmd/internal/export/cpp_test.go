package export

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

// The exit codes of an ICPC validator.
const (
	exitValid   = 42
	exitInvalid = 43
)

// variants are the built-in problems, and two with the settings that those leave out.
var variants = map[string]struct {
	builtIn string
	changes []string
	// allPrograms adds the solution and the input validator, which take time to compile.
	allPrograms bool
}{
	"grid":      {builtIn: "grid", allPrograms: true},
	"maze":      {builtIn: "maze"},
	"labyrinth": {builtIn: "labyrinth"},
	"counted": {
		builtIn: "steps",
		changes: []string{`other_text = "reject"`, "other_text = 'ignore'\nno_path = ['-1']"},
	},
	"ordered": {
		builtIn: "corners",
		changes: []string{
			`["cells"]`, "['cells', 'length', 'moves']\nalphabetical = true\nseparator = '->'",
			`"(r,c)"`, `"c,r"`,
		},
		allPrograms: true,
	},
}

func TestTheExportedProgramsAgreeWithTheJudge(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs g++")
	}
	for name, variant := range variants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files, _ := problems.Open(variant.builtIn)
			settings, err := fs.ReadFile(files, "problem.toml")
			must(t, err)
			p := sourceOf(t, strings.NewReplacer(variant.changes...).Replace(string(settings)), nil).Problem
			dice := rand.New(rand.NewPCG(1, 2))
			mazes := smallMazes(dice, p.Format)
			compareOutputValidator(t, p, mazes, dice)
			if variant.allPrograms {
				trySolutionAndInputValidator(t, p, mazes)
			}
		})
	}
}

func smallMazes(dice *rand.Rand, format *reference.Format) []*reference.Grid {
	kinds := []reference.Kind{"scatter", "open", "walled"}
	ends := []reference.Placement{"far", "random", "far", "same", "far"}
	var mazes []*reference.Grid
	for n := range 40 {
		recipe := reference.Recipe{
			Kind: kinds[n%len(kinds)],
			Ends: ends[n%len(ends)],
			Rows: 1 + dice.IntN(4),
			Cols: 1 + dice.IntN(4),
		}
		g, err := recipe.Generate(format, strconv.Itoa(n))
		if err == nil { // else the format rules the recipe out
			mazes = append(mazes, g)
		}
	}
	return mazes
}

func trySolutionAndInputValidator(t *testing.T, p *judge.Problem, mazes []*reference.Grid) {
	solve := compile(t, p, solution)
	validate := compile(t, p, inputValidator)
	for _, g := range mazes {
		input := p.Format.Text(g)
		answer, _ := run(input, solve)
		result, err := p.Check(g, bytes.NewReader(answer))
		if err != nil || result.Verdict != judge.Accepted {
			t.Fatalf("%s is solved as %q (%v)", input, answer, err)
		}
		_, clean := run(input, validate)
		_, padded := run(append(input, '\n'), validate)
		if clean != exitValid || padded != exitInvalid {
			t.Fatalf("%s is validated with %d, and with %d after a blank line", input, clean, padded)
		}
	}
}

func compareOutputValidator(t *testing.T, p *judge.Problem, mazes []*reference.Grid, dice *rand.Rand) {
	validate := compile(t, p, outputValidator)
	feedback := t.TempDir()
	input := filepath.Join(feedback, "maze.in")
	seen := map[int]int{}
	for _, g := range mazes {
		must(t, os.WriteFile(input, p.Format.Text(g), 0o600))
		for range 20 {
			output := damage(dice, p.Format, g.ShortestPath())
			result, err := p.Check(g, bytes.NewReader(output))
			must(t, err)
			want := exitInvalid
			if result.Verdict == judge.Accepted {
				want = exitValid
			}
			seen[want]++
			_, got := run(output, validate, input, input, feedback+"/")
			if got != want {
				t.Fatalf("%q for\n%s: exit %d, but the judge says %+v", output, p.Format.Text(g), got, result)
			}
			told, _ := os.ReadFile(filepath.Join(feedback, "teammessage.txt"))
			if bytes.ContainsAny(told, "0123456789") {
				t.Fatalf("the team learns a number of a secret maze: %s", told)
			}
		}
	}
	if seen[exitValid] < 100 || seen[exitInvalid] < 100 {
		t.Errorf("the exit codes %v test one side too little", seen)
	}
}

var debris = []string{
	" ", "\n", "\r\n", "\r", "\ufeff", "\u3000", "0", "1", "-", "-1", "(", ")", ",", "->", "（1，2）", "(1,1)",
	"no path", "NO", "yes", "D", "R", "x", "Done\n", "\x00", "\xff", "99999999999999999999",
	"\xce\xde\xb7\xa8\xb4\xd3\xc6\xf0\xb5\xe3\xd7\xdf\xb5\xbd\xd6\xd5\xb5\xe3", // grid's "no path", in GBK
}

// damage returns the answer for a path with up to three changes, which may leave it right.
func damage(dice *rand.Rand, format *reference.Format, path *reference.Path) []byte {
	if path != nil && len(path.Moves) > 1 && dice.IntN(3) == 0 { // often another shortest path
		path = &reference.Path{Start: path.Start, Moves: slices.Clone(path.Moves)}
		i := dice.IntN(len(path.Moves) - 1)
		slices.Reverse(path.Moves[i : i+2])
	}
	output := format.Answer(path)
	for range dice.IntN(3) {
		from := dice.IntN(len(output) + 1)
		to := min(len(output), from+pick(dice, []int{0, 0, 1, 4, 99}))
		output = slices.Replace(output, from, to, []byte(pick(dice, debris))...)
	}
	return output
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

func compile(t *testing.T, p *judge.Problem, main string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	said, code := run(program(p.Format, main), "g++", "-std=c++11", "-Wall", "-Werror", "-x", "c++", "-", "-o", path)
	if code != 0 {
		t.Fatalf("%s", said)
	}
	return path
}

func run(input []byte, args ...string) (said []byte, code int) {
	command := exec.Command(args[0], args[1:]...)
	command.Stdin = bytes.NewReader(input)
	said, _ = command.CombinedOutput()
	return said, command.ProcessState.ExitCode()
}
