package report

import (
	"fmt"
	"strconv"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	stressHeading = message.Define("report.stress-heading",
		"{problem} · {language} · isolation: {isolation} · seed {seed}")
	noFailure = message.Define("report.no-failure",
		"No failure in {count:fresh maze/fresh mazes} ({rate} a second).")
	failedOnce = message.Define("report.failed-once",
		"A fresh maze failed once, but not when it was run again. Is a variable used before it is set?")
	freshMazeFails  = message.Define("report.fresh-maze-fails", "A fresh maze fails.")
	freshInputFails = message.Define("report.fresh-input-fails", "A fresh input fails.")
)

// Stress returns the text of a stress test. again is as for [Text].
func Stress(l locale.Locale, test *grading.StressTest, again []string) string {
	a, r := test.Attempt, test.Result
	heading := stressHeading.Part("problem", a.Problem.Label).Text("language", r.Language).
		Text("isolation", string(r.Isolation)).Text("seed", strconv.FormatInt(test.Seed, 10))
	text := Line(l.Say(heading)) + "\n\n"
	shown := counterexampleOf(a)
	switch {
	case r.Verdict == judge.CompileError:
		text += compileText(l, r)
	case r.Verdict == judge.Accepted:
		rate := float64(test.Mazes) / max(test.Seconds, 0.001)
		text += l.Say(noFailure.Int("count", test.Mazes).Text("rate", fmt.Sprintf("%.0f", rate))) + "\n"
	case shown == nil:
		text += l.Say(failedOnce) + "\n"
	default:
		found := message.Join(shown.choose(freshMazeFails, freshInputFails), shown.choose(smallestMaze, smallestInput))
		text += l.Say(found) + "\n" + shown.text(a, l.Wording()) + tryAgain(l, again)
	}
	return text + "\n" + verdictLine(l, r.Verdict) + "\n"
}
