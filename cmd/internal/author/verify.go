package author

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// An Audit is the result of verifying a problem.
type Audit struct {
	FormatVersion int        `json:"format_version"`
	Problem       string     `json:"problem"`
	Cases         int        `json:"cases"`
	Faults        []Fault    `json:"faults"`
	Strength      []Strength `json:"strength"`
	Examples      []Example  `json:"submissions,omitempty"`
	// Isolation is the level at which the submissions ran.
	Isolation judge.Isolation `json:"isolation,omitempty"`

	groups []*judge.Group
}

// A Fault is something that must be mended before a problem is used.
type Fault struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Mistake string `json:"mistake,omitempty"`
}

func (a *Audit) fault(code, format string, args ...any) {
	a.Faults = append(a.Faults, Fault{Code: code, Message: fmt.Sprintf(format, args...)})
}

// Verify checks a problem's files, and plays the known mistakes against its cases.
func Verify(p *judge.Problem, files fs.FS) *Audit {
	a := &Audit{FormatVersion: 1, Problem: p.Name, Cases: len(p.Cases()), Faults: []Fault{}, groups: p.Groups}
	for _, group := range p.Groups {
		if len(group.Cases) == 0 {
			a.fault("empty-group", "the group %s has no case; add one, or remove the group", group.Name)
		}
	}
	for _, name := range p.Strays {
		a.fault("stray-case", "%s is no case of any group; a case is cases/GROUP/NAME.in, with a GROUP from problem.toml", name)
	}
	a.checkCases(p, files)
	a.Strength = play(p)
	for _, s := range a.Strength {
		if s.Missed == 0 {
			continue
		}
		some := ""
		if s.Missed < s.Variants {
			some = fmt.Sprintf(" in %d of its %d variants", s.Missed, s.Variants)
		}
		a.Faults = append(a.Faults, Fault{"uncaught-mistake", fmt.Sprintf("no graded case catches %s%s; add one with: %s",
			s.mistake.words, some, report.Command("mazejudge", "verify", p.Name, "--fix")), s.Mistake})
	}
	return a
}

func (a *Audit) checkCases(p *judge.Problem, files fs.FS) {
	gen := report.Command("mazejudge", "gen", p.Name)
	first, answered := map[[sha256.Size]byte]string{}, map[string]bool{}
	for _, c := range p.Cases() {
		answerFile := "cases/" + c.Name + ".ans"
		answered[answerFile] = c.Recipe == nil
		g, best, err := c.Maze()
		if err != nil {
			a.fault("invalid-input", "%v", err)
			continue
		}
		if sum := sha256.Sum256(p.Format.Text(g)); first[sum] == "" {
			first[sum] = c.Name
		} else {
			a.fault("duplicate-input", "%s is the same maze as %s; remove or change one", c.Name, first[sum])
		}
		if size := int64(len(p.Format.Answer(best))); size > p.Limits.Output {
			a.fault("output-limit", "the answer to %s has %d bytes, which is over the output limit; raise it", c.Name, size)
		}
		if c.Recipe != nil {
			continue
		}
		answer, err := files.Open(answerFile)
		if err != nil {
			a.fault("missing-answer", "%s has no answer; write it with: %s", c.Name, gen)
			continue
		}
		result, err := p.Check(g, answer)
		if errors.Join(err, answer.Close()) != nil || result.Verdict != judge.Accepted {
			a.fault("stale-answer", "%s is not a right answer (%s); rewrite it with: %s", answerFile, result.Message, gen)
		}
	}
	answers, _ := fs.Glob(files, "cases/*/*.ans") // the pattern is well formed
	for _, name := range answers {
		if !answered[name] && !strings.Contains(name, "/.") && !slices.Contains(p.Strays, strings.TrimSuffix(name, ".ans")+".in") {
			a.fault("orphan-answer", "%s has no .in beside it; remove it, or restore the input", name)
		}
	}
}

// Text returns the table of mistakes against groups, then the faults.
func (a *Audit) Text(label string) string {
	text := fmt.Sprintf("%s · %s\n\n", report.Line(label), report.Count(a.Cases, "case")) + a.table() + a.examplesText() + "\n"
	if len(a.Faults) == 0 {
		return text + "No faults.\n"
	}
	for _, fault := range a.Faults {
		text += fmt.Sprintf("%s: %s\n", fault.Code, report.Line(fault.Message))
	}
	return text + "\n" + report.Count(len(a.Faults), "fault") + ".\n"
}

func (a *Audit) table() string {
	const nameWidth = 18
	lines := []string{strings.Repeat(" ", nameWidth+2), fmt.Sprintf("  %-*s", nameWidth, "Mistake")}
	for _, s := range a.Strength {
		lines = append(lines, fmt.Sprintf("  %-*s", nameWidth, s.Mistake))
	}
	for _, side := range []string{"public", "hidden"} {
		title := side
		for _, group := range a.groups {
			if group.Hidden != (side == "hidden") {
				continue
			}
			column := []string{title, group.Name}
			for _, s := range a.Strength {
				column = append(column, s.mark(group.Name))
			}
			for i := range lines {
				if title != "" {
					lines[i] += "| "
				}
				lines[i] += column[i] + strings.Repeat(" ", max(report.Width(group.Name), 6)+2-report.Width(column[i]))
			}
			title = ""
		}
	}
	for i, s := range a.Strength {
		if s.Missed > 0 {
			lines[i+2] += "NOT CAUGHT"
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n") + "\n\n  yes: the group catches every variant; 5/48: some; -: none; n/a: no maze could\n"
}

func (s Strength) mark(group string) string {
	switch caught := s.Caught[group]; {
	case s.Variants == 0:
		return "n/a"
	case caught == 0:
		return "-"
	case caught >= s.Variants:
		return "yes"
	default:
		return fmt.Sprintf("%d/%d", caught, s.Variants)
	}
}
