package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	groupCost        = message.Define("report.group-cost", "{count:case/cases}, at most {time} and {memory}")
	groupFails       = message.Define("report.group-fails", "fails {case}")
	groupFailsBy     = message.Define("report.group-fails-by", "fails {case}: {reason}")
	groupPasses      = message.Define("report.group-passes", "{failure} (passes {passed} of {count})")
	groupIsNearLimit = message.Define("report.group-near-limit", "near a limit")
	groupIsHidden    = message.Define("report.group-hidden", "hidden")
)

func paint(verdict judge.Verdict, text string) string {
	switch verdict {
	case judge.Accepted:
		return color.GreenString("%s", text)
	case judge.Skipped:
		return text
	}
	return color.RedString("%s", text)
}

func verdictLine(l locale.Locale, verdict judge.Verdict) string {
	return paint(verdict, l.Say(fullVerdict(verdict)))
}

// A group is a group's score, as a line of text or a part of a table shows it.
type group struct {
	judge.GroupScore
	namesHidden bool
}

func groupsOf(result *judge.Result) (groups []group) {
	for _, score := range result.Groups {
		groups = append(groups, group{GroupScore: score})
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
func (g group) Verdict() judge.Verdict { return grading.VerdictOf(g.GroupScore) }

func groupLines(l locale.Locale, result *judge.Result) string {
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
		fmt.Fprintf(&text, "  %s  %s %7s  %s\n", PadRight(g.Name, nameWidth), verdict, points, l.Say(g.detail()))
	}
	return text.String()
}

func (g group) detail() message.Message {
	if grading.IsSummedUp(g.GroupScore) {
		return groupIsHidden
	}
	clauses := []message.Message{g.cost()}
	if failure := g.firstFailure(); failure != nil {
		clauses[0] = g.failing(failure)
	}
	if slices.ContainsFunc(g.Trials, func(t judge.Trial) bool { return t.NearLimit }) {
		clauses = append(clauses, groupIsNearLimit)
	}
	if g.Hidden {
		clauses = append(clauses, groupIsHidden)
	}
	return locale.Clauses(clauses...)
}

func (g group) cost() message.Message {
	var ms float64
	var kib int64
	for _, t := range g.Trials {
		ms = max(ms, t.CPUMS)
		kib = max(kib, t.MemoryKiB)
	}
	return groupCost.Int("count", len(g.Trials)).Text("time", duration(ms)).Text("memory", memory(kib))
}

func (g group) failing(failure *judge.Trial) message.Message {
	name := Line(strings.TrimPrefix(failure.Name, g.Name+"/"))
	detail := groupFails.Text("case", name)
	if failure.Reason != "" {
		detail = groupFailsBy.Text("case", name).Text("reason", string(failure.Reason))
	}
	ranSeveral := len(g.Trials) > 1 && g.count(judge.Skipped) == 0
	if ranSeveral {
		return groupPasses.Part("failure", detail).Int("passed", g.count(judge.Accepted)).Int("count", len(g.Trials))
	}
	return detail
}
