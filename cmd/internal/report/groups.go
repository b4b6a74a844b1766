package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"example.com/mazejudge/judge"
)

var verdictWords = map[judge.Verdict]string{
	judge.Accepted:            "accepted",
	judge.WrongAnswer:         "wrong answer",
	judge.TimeLimitExceeded:   "time limit exceeded",
	judge.MemoryLimitExceeded: "memory limit exceeded",
	judge.OutputLimitExceeded: "output limit exceeded",
	judge.RunTimeError:        "run-time error",
	judge.CompileError:        "compile error",
	judge.Skipped:             "skipped",
}

// VerdictWords returns a verdict in words, such as "wrong answer".
func VerdictWords(verdict judge.Verdict) string { return verdictWords[verdict] }

func paint(verdict judge.Verdict, text string) string {
	switch verdict {
	case judge.Accepted:
		return color.GreenString("%s", text)
	case judge.Skipped:
		return text
	}
	return color.RedString("%s", text)
}

func verdictLine(verdict judge.Verdict) string {
	return paint(verdict, fmt.Sprintf("%s (%s)", verdict, verdictWords[verdict]))
}

// A group is a group's score, as a line of text or a part of a table shows it.
type group struct{ judge.GroupScore }

func groupsOf(result *judge.Result) (groups []group) {
	for _, score := range result.Groups {
		groups = append(groups, group{score})
	}
	return groups
}

func (g group) count(verdict judge.Verdict) (n int) {
	for _, t := range g.Trials {
		if t.Verdict == verdict {
			n++
		}
	}
	return n
}

func (g group) firstFailure() *judge.Trial {
	for i := range g.Trials {
		if g.Trials[i].Failed() {
			return &g.Trials[i]
		}
	}
	return nil
}

// Verdict returns that of the group's first failure.
func (g group) Verdict() judge.Verdict {
	failure := g.firstFailure()
	switch {
	case failure != nil:
		return failure.Verdict
	case g.count(judge.Skipped) > 0:
		return judge.Skipped
	}
	return judge.Accepted
}

func groupLines(result *judge.Result) string {
	nameWidth := 0
	for _, g := range result.Groups {
		nameWidth = max(nameWidth, Width(g.Name))
	}
	var text strings.Builder
	for _, g := range groupsOf(result) {
		points := Points(g.Score) + "/" + Points(g.MaxScore)
		if g.MaxScore == 0 {
			points = ""
		}
		verdict := paint(g.Verdict(), fmt.Sprintf("%-3s", g.Verdict()))
		fmt.Fprintf(&text, "  %s  %s %7s  %s\n", terminal.FillRight(g.Name, nameWidth), verdict, points, g.detail())
	}
	return text.String()
}

func (g group) detail() string {
	detail := g.cost()
	if failure := g.firstFailure(); failure != nil {
		detail = g.failing(failure)
	}
	if slices.ContainsFunc(g.Trials, func(t judge.Trial) bool { return t.NearLimit }) {
		detail += "; near a limit"
	}
	if g.Hidden {
		detail += "; hidden"
	}
	return detail
}

func (g group) cost() string {
	var ms float64
	var kib int64
	for _, t := range g.Trials {
		ms = max(ms, t.CPUMS)
		kib = max(kib, t.MemoryKiB)
	}
	return fmt.Sprintf("%s, at most %s and %s", Count(len(g.Trials), "case"), duration(ms), memory(kib))
}

func (g group) failing(failure *judge.Trial) string {
	detail := "fails " + Line(strings.TrimPrefix(failure.Name, g.Name+"/"))
	if failure.Reason != "" {
		detail += ": " + string(failure.Reason)
	}
	ranSeveral := len(g.Trials) > 1 && g.count(judge.Skipped) == 0
	if ranSeveral {
		detail += fmt.Sprintf(" (passes %d of %d)", g.count(judge.Accepted), len(g.Trials))
	}
	return detail
}
