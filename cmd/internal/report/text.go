package report

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// Text returns one screen: a line a group, the first failure, and the score.
// again is the command that runs the program on the counterexample, or nil.
func Text(a *grading.Attempt, again []string) string {
	r := a.Result
	label := Line(locale.English.Say(a.Problem.Label))
	if r == nil {
		return label + "\n\n" + Wrap("Not graded: "+locale.English.Say(a.Obstacle.Message)+".", "")
	}
	text := fmt.Sprintf("%s · %s (%s) · isolation: %s\n\n", label, Line(r.Build.Main), r.Language, r.Isolation)
	switch {
	case r.Verdict == judge.CompileError:
		text += compileText(r) + "\n"
	case a.Given != nil:
		text += groupLines(r) + "\n" + givenText(a) + "\n"
	case r.FirstFailure() == nil:
		text += groupLines(r) + "\n"
	default:
		text += groupLines(r) + "\n" + failureText(a) + tryAgain(again) + "\n"
	}
	return text + scoreText(r)
}

func scoreText(r *judge.Result) string {
	if r.MaxScore == 0 {
		return verdictLine(r.Verdict) + "\n"
	}
	text := fmt.Sprintf("Score: %s/%s  %s\n", Points(r.Score), Points(r.MaxScore), verdictLine(r.Verdict))
	if r.SlipDeduction != nil {
		text += fmt.Sprintf("The printing slip is the only fault, so it costs %s points, not all.\n",
			Points(*r.SlipDeduction))
	}
	return text
}

func compileText(r *judge.Result) string {
	cure := Wrap(locale.English.Say(r.Cure), "")
	if strings.TrimSpace(r.CompilerText) == "" {
		return cure
	}
	return cure + "\n" + excerpt(r.CompilerText, "    ", 14)
}

func failureText(a *grading.Attempt) string {
	first := a.Result.FirstFailure()
	shown := clearestRunOf(a)
	heading := "First failure: " + first.Name
	if first.Hidden {
		heading += ", which is hidden"
	}
	if a.Counterexample != nil {
		heading += ". " + shown.smallestFound()
	}
	return Wrap(heading+".", "") + shown.text(a, locale.English.Wording())
}

func givenText(a *grading.Attempt) string {
	shown := clearestRunOf(a)
	heading := fmt.Sprintf("Your %s %s.\n", shown.Noun(), shown.measure())
	if shown.Message.IsZero() {
		heading += "\n"
	}
	return heading + shown.text(a, locale.English.Wording())
}

func tryAgain(command []string) string {
	if command == nil {
		return ""
	}
	return "\n  Try it again:\n    " + Command(command...) + "\n"
}

// Stress returns the text of a stress test. again is as for [Text].
func Stress(test *grading.StressTest, again []string) string {
	a, r := test.Attempt, test.Result
	label := Line(locale.English.Say(a.Problem.Label))
	text := fmt.Sprintf("%s · %s · isolation: %s · seed %d\n\n", label, r.Language, r.Isolation, test.Seed)
	shown := counterexampleOf(a)
	switch {
	case r.Verdict == judge.CompileError:
		text += compileText(r)
	case r.Verdict == judge.Accepted:
		rate := float64(test.Mazes) / max(test.Seconds, 0.001)
		text += fmt.Sprintf("No failure in %s (%.0f a second).\n", Count(test.Mazes, "fresh maze"), rate)
	case shown == nil:
		text += "A fresh maze failed once, but not when it was run again. Is a variable used before it is set?\n"
	default:
		text += fmt.Sprintf("A fresh %s fails. %s.\n", shown.Noun(), shown.smallestFound())
		text += shown.text(a, locale.English.Wording()) + tryAgain(again)
	}
	return text + "\n" + verdictLine(r.Verdict) + "\n"
}

// Check returns the text for a saved output.
func Check(format *reference.Format, mazes []reference.Maze, t *judge.Trial) string {
	if t.Verdict == judge.Accepted {
		return verdictLine(t.Verdict) + "\n"
	}
	const rows = 15
	why := Wrap(sentence(locale.English.Say(t.Message)), "  ")
	return fmt.Sprintf("%s: %s\n%s\n%s", verdictLine(t.Verdict), t.Reason, why,
		drawing.Text(drawing.NewScenes(format, mazes, t), rows))
}

// Mazes describes each of a case's first mazes in a line, and draws it with a shortest path.
func Mazes(name string, format *reference.Format, mazes []reference.Maze) string {
	const most = 20
	if len(mazes) == 1 {
		return describe(Line(name), format, mazes[0])
	}
	text := fmt.Sprintf("%s: %s\n", Line(name), Count(len(mazes), "maze"))
	for i, maze := range mazes[:min(most, len(mazes))] {
		text += "\n" + describe(fmt.Sprint("Maze ", i+1), format, maze)
	}
	if len(mazes) > most {
		text += fmt.Sprintf("\nOnly the first %d are drawn.\n", most)
	}
	return text
}

func describe(name string, format *reference.Format, maze reference.Maze) string {
	const rows = 40
	way := "no path"
	if maze.Best != nil {
		way = "shortest path " + Count(maze.Steps(), "step")
	}
	if maze.Best != nil && format.Output.LengthIn == reference.InCells {
		way += ", " + Count(maze.Steps()+1, "cell")
	}
	drawn := drawing.NewScene(format, maze.Grid, maze.Best, nil).Text(rows)
	return fmt.Sprintf("%s: %d×%d, %s\n\n%s", name, maze.Grid.Rows(), maze.Grid.Cols(), way, drawn)
}
