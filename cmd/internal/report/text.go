package report

import (
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	notGraded  = message.Define("report.not-graded", "Not graded: {cause}.")
	runHeading = message.Define("report.heading", "{problem} · {file} ({language}) · isolation: {isolation}")
	scoreLine  = message.Define("report.score", "Score: {score}/{most}")
	slipCosts  = message.Define("report.slip-costs",
		"The printing slip is the only fault, so it costs {points} points, not all.")
	tryAgainTitle = message.Define("report.try-again", "Try it again:")

	firstFailure       = message.Define("report.first-failure", "First failure: {case}.")
	firstHiddenFailure = message.Define("report.first-hidden-failure", "First failure: {case}, which is hidden.")
	smallestMaze       = message.Define("report.smallest-maze", "The smallest failing maze found is {size}.")
	smallestInput      = message.Define("report.smallest-input",
		"The smallest failing input found has {mazes:maze/mazes}.")
	givenMaze  = message.Define("report.given-maze", "Your maze is {size}.")
	givenMazes = message.Define("report.given-input", "Your input has {mazes:maze/mazes}.")
)

// Text returns one screen: a line a group, the first failure, and the score.
// again is the command that runs the program on the counterexample, or nil.
func Text(l locale.Locale, a *grading.Attempt, again []string) string {
	r := a.Result
	if r == nil {
		why := l.WithSystemWords(l.Say(notGraded.Part("cause", a.Obstacle.Message)))
		return Line(l.Say(a.Problem.Label)) + "\n\n" + Wrap(why, "")
	}
	heading := runHeading.Part("problem", a.Problem.Label).Text("file", r.Build.Main).
		Text("language", r.Language).Text("isolation", string(r.Isolation))
	text := Line(l.Say(heading)) + "\n\n"
	switch {
	case r.Verdict == judge.CompileError:
		text += compileText(l, r) + otherProblemText(l, a) + "\n"
	case a.Given != nil:
		text += groupLines(l, r) + "\n" + givenText(l, a) + "\n"
	case r.FirstFailure() == nil:
		text += groupLines(l, r) + "\n"
	default:
		text += groupLines(l, r) + "\n" + failureText(l, a) + tryAgain(l, again) + "\n"
	}
	return text + scoreText(l, r) + notesText(l, a)
}

func otherProblemText(l locale.Locale, a *grading.Attempt) string {
	advice := a.Advice()
	if advice == nil || advice.Problem == "" {
		return ""
	}
	return "\n" + Wrap(l.Say(advice.Message), "")
}

// notesOf returns what bears on no score, and is worth knowing beside it.
func notesOf(a *grading.Attempt) []message.Message {
	note := PracticeNote(a.Problem.Practice, a.Result.MaxScore)
	if note.IsZero() {
		return a.Result.Notes
	}
	return append([]message.Message{note}, a.Result.Notes...)
}

func notesText(l locale.Locale, a *grading.Attempt) (text string) {
	for _, note := range notesOf(a) {
		text += Wrap(l.Say(note), "")
	}
	return text
}

func scoreText(l locale.Locale, r *judge.Result) string {
	if r.MaxScore == 0 {
		return verdictLine(l, r.Verdict) + "\n"
	}
	score := scoreLine.Text("score", Points(r.Score)).Text("most", Points(r.MaxScore))
	text := l.Say(score) + "  " + verdictLine(l, r.Verdict) + "\n"
	if r.SlipDeduction != nil {
		text += l.Say(slipCosts.Text("points", Points(*r.SlipDeduction))) + "\n"
	}
	return text
}

func compileText(l locale.Locale, r *judge.Result) string {
	cure := Wrap(l.Say(r.Cure), "")
	if strings.TrimSpace(r.CompilerText) == "" {
		return cure
	}
	return cure + "\n" + excerpt(r.CompilerText, "    ", 14, l.Wording())
}

func failureText(l locale.Locale, a *grading.Attempt) string {
	first := a.Result.FirstFailure()
	shown := clearestRunOf(a)
	heading := firstFailure
	if first.Hidden {
		heading = firstHiddenFailure
	}
	heading = heading.Text("case", first.Name)
	if a.Counterexample != nil {
		heading = message.Join(heading, shown.choose(smallestMaze, smallestInput))
	}
	return Wrap(l.Say(heading), "") + shown.text(a, l.Wording())
}

func givenText(l locale.Locale, a *grading.Attempt) string {
	shown := clearestRunOf(a)
	heading := l.Say(shown.choose(givenMaze, givenMazes)) + "\n"
	if shown.Message.IsZero() {
		heading += "\n"
	}
	return heading + shown.text(a, l.Wording())
}

func tryAgain(l locale.Locale, command []string) string {
	if command == nil {
		return ""
	}
	return "\n  " + l.Say(tryAgainTitle) + "\n    " + Command(command...) + "\n"
}
