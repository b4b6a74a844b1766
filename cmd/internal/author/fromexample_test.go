package author

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/mazejudge/cmd/internal/anyformat"
	"example.com/mazejudge/cmd/internal/infer"
	"example.com/mazejudge/judge"
)

func init() {
	// These are defaults: the command line is read later.
	_ = flag.Set("rapid.seed", "13")
	_ = flag.Set("rapid.checks", "15")
	_ = flag.Set("rapid.nofailfile", "true")
}

func TestAdviceEndsInASoundProblem(t *testing.T) {
	scratch := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		f := anyformat.Format(t)
		mazes := anyformat.Mazes(t, f)
		if !(&infer.Reading{Mazes: mazes}).HasSteps() {
			t.Skip("the example shows no path")
		}
		example := infer.Example{Input: string(f.TextOf(mazes)), Output: string(f.AnswerTo(mazes))}
		limits := infer.Settings{infer.Rows: "12", infer.Cols: "12"}
		if f.Input.Size == "none" {
			limits = nil
		}
		result, err := infer.Find(t.Context(), example, limits)
		if err != nil || len(result.Choices) == 0 {
			t.Fatalf("nothing fits %q: %v", example, err)
		}
		choice := rapid.SampledFrom(result.Choices).Draw(t, "choice")
		folder, err := os.MkdirTemp(scratch, "")
		if err != nil {
			t.Fatal(err)
		}
		handout := Handout{Format: choice.Format, Mazes: choice.Mazes, Answer: example.Output}
		if err := FromExample(t.Context(), folder, handout); err != nil {
			t.Fatal(err)
		}
		p, err := judge.Load(os.DirFS(folder), "hw")
		if err != nil {
			t.Fatal(err)
		}
		audit, err := Verify(t.Context(), p, os.DirFS(folder))
		if err != nil || len(audit.Faults)+len(audit.Warnings) > 0 || p.MaxScore() != 100 {
			t.Fatalf("%q: %v, %v, %v points", example, audit, err, p.MaxScore())
		}
		grids, err := p.Format.ReadGrids(strings.NewReader(example.Input))
		if err != nil {
			t.Fatal(err)
		}
		read, _ := p.Format.SolveAll(grids)
		trial, err := p.CheckAnswers(read, strings.NewReader(example.Output))
		if err != nil || trial.Verdict != judge.Accepted {
			t.Fatalf("%q is not accepted: %v, %v", example, trial.Message, err)
		}
	})
}

func handoutOf(t *testing.T, input, output string, given infer.Settings) Handout {
	t.Helper()
	result, err := infer.Find(t.Context(), infer.Example{Input: input, Output: output}, given)
	if err != nil || result.Settled() == nil {
		t.Fatalf("not settled: %v", err)
	}
	return Handout{Format: result.Settled().Format, Mazes: result.Settled().Mazes, Answer: output}
}

func TestFromExampleKeepsTheHandoutsAnswer(t *testing.T) {
	// The reference goes down first.
	handout := handoutOf(t, "2 3\nS..\n..E\n", "RRD  \n", infer.Settings{infer.Rows: "9", infer.Cols: "9"})
	var seeds []string
	for range 2 {
		folder := filepath.Join(t.TempDir(), "hw")
		if err := FromExample(t.Context(), folder, handout); err != nil {
			t.Fatal(err)
		}
		answer, _ := os.ReadFile(filepath.Join(folder, FirstSample+".ans"))
		settings, _ := os.ReadFile(filepath.Join(folder, "problem.toml"))
		if string(answer) != "RRD\n" || !strings.HasPrefix(string(settings), "format_version = 1\n") {
			t.Fatalf("the answer is %q, in\n%s", answer, settings)
		}
		p, err := judge.Load(os.DirFS(folder), "hw")
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(p.Groups, func(g *judge.Group) bool { return g.Hidden != (g.Points > 0) }) {
			t.Errorf("the graded groups should be the hidden ones in\n%s", settings)
		}
		seeds = append(seeds, p.Seed)
	}
	if seeds[0] == seeds[1] {
		t.Error("two problems share a seed")
	}
}

func TestInterruptedFromExampleLeavesNothing(t *testing.T) {
	handout := handoutOf(t, "1 3\nS.E\n", "2\n", nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	parent := t.TempDir()
	err := FromExample(ctx, filepath.Join(parent, "hw"), handout)
	left, _ := os.ReadDir(parent)
	if err == nil || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}
