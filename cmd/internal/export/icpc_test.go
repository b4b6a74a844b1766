package export

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

// variants are the built-in problems, and two with the settings that those leave out.
var variants = map[string][]string{
	"grid": {"grid"}, "maze": {"maze"}, "labyrinth": {"labyrinth"},
	"counted": {"steps", `other_text = "reject"`, "other_text = \"ignore\"\nno_path = [\"-1\"]"},
	"ordered": {"corners", `["cells"]`, "[\"cells\", \"length\", \"moves\"]\nalphabetical = true\nseparator = \"->\"", `"(r,c)"`, `"c,r"`},
}

var debris = []string{
	" ", "\n", "\r\n", "\r", "\ufeff", "\u3000", "0", "1", "-", "-1", "(", ")", ",", "->", "（1，2）", "(1,1)", "no path", "NO", "yes", "D", "R", "x", "Done\n",
	"\x00", "\xff", "99999999999999999999", "\xce\xde\xb7\xa8\xb4\xd3\xc6\xf0\xb5\xe3\xd7\xdf\xb5\xbd\xd6\xd5\xb5\xe3",
}

func damage(dice *rand.Rand, format *reference.Format, best *reference.Path) []byte {
	if best != nil && len(best.Moves) > 1 && dice.IntN(3) == 0 { // often another shortest path
		other := &reference.Path{Start: best.Start, Moves: slices.Clone(best.Moves)}
		i := dice.IntN(len(best.Moves) - 1)
		other.Moves[i], other.Moves[i+1] = other.Moves[i+1], other.Moves[i]
		best = other
	}
	output := format.Answer(best)
	for range dice.IntN(3) {
		from := dice.IntN(len(output) + 1)
		output = slices.Replace(output, from, min(len(output), from+[]int{0, 0, 1, 4, 99}[dice.IntN(5)]), []byte(debris[dice.IntN(len(debris))])...)
	}
	return output
}

func TestTheExportedProgramsAgreeWithTheJudge(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs g++")
	}
	for name, variant := range variants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files, _ := problems.Open(variant[0])
			settings, _ := fs.ReadFile(files, "problem.toml")
			p, err := judge.Load(fstest.MapFS{"problem.toml": {Data: []byte(strings.NewReplacer(variant[1:]...).Replace(string(settings)))}}, name)
			if err != nil {
				t.Fatal(err)
			}
			folder := t.TempDir()
			check, input := compile(t, folder, p, "check"), filepath.Join(folder, "maze.in")
			solve, validate := "", ""
			if name == "grid" || name == "ordered" {
				solve, validate = compile(t, folder, p, "solve"), compile(t, folder, p, "input")
			}
			dice, accepted, tried := rand.New(rand.NewPCG(1, 2)), 0, 0
			for n := range 40 {
				recipe := reference.Recipe{Kind: []reference.Kind{"scatter", "open", "walled"}[n%3], Rows: 1 + dice.IntN(4), Cols: 1 + dice.IntN(4), Ends: []reference.Placement{"far", "random", "far", "same", "far"}[n%5]}
				g, err := recipe.Generate(p.Format, fmt.Sprint(n))
				if err != nil || os.WriteFile(input, p.Format.Text(g), 0o600) != nil {
					continue
				}
				if solve != "" {
					answer, _ := run(p.Format.Text(g), solve)
					_, clean := run(p.Format.Text(g), validate)
					_, padded := run(append(p.Format.Text(g), '\n'), validate)
					if result, _ := p.Check(g, bytes.NewReader(answer)); result.Verdict != judge.Accepted || clean != 42 || padded != 43 {
						t.Fatalf("%s: solved as %q; validated %d, and %d with a blank line", p.Format.Text(g), answer, clean, padded)
					}
				}
				for range 20 {
					output, want := damage(dice, p.Format, g.ShortestPath()), 43
					result, err := p.Check(g, bytes.NewReader(output))
					if tried++; result.Verdict == judge.Accepted {
						want, accepted = 42, accepted+1
					}
					if _, got := run(output, check, input, input, folder+"/"); got != want || err != nil {
						t.Fatalf("%q for\n%s: exit %d, but the judge says %+v", output, p.Format.Text(g), got, result)
					}
				}
			}
			if accepted < 100 || tried-accepted < 100 {
				t.Errorf("%d of %d outputs were right, which tests one side too little", accepted, tried)
			}
		})
	}
}

func compile(t *testing.T, folder string, p *judge.Problem, name string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if said, code := run(program(p.Format, name), "g++", "-std=c++11", "-Wall", "-Werror", "-x", "c++", "-", "-o", path); code != 0 {
		t.Fatalf("%s", said)
	}
	return path
}

func run(input []byte, args ...string) ([]byte, int) {
	command := exec.Command(args[0], args[1:]...)
	command.Stdin = bytes.NewReader(input)
	said, _ := command.CombinedOutput()
	return said, command.ProcessState.ExitCode()
}

func TestStatementsBecomeLaTeX(t *testing.T) {
	got := string(latex("A & B", "# Title\n\n## In\n\n- `#` is **50%** of 2×2\n\n```\na_b\n```\n"))
	for _, want := range []string{`\problemname{A \& B}`, `\section*{In}`, `\item{} \texttt{\#} is \textbf{50\%} of 2$\times$2`, "\\begin{verbatim}\na_b\n"} {
		if !strings.Contains(got, want) || strings.Contains(got, "Title") {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}
